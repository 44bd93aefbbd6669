"""The steps that make the `encoder` channel's weights."""

import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random

import torch

from greenroom.channels.chat.encoder import tuning
from greenroom.channels.chat.encoder.network import FILE
from greenroom.channels.chat.encoder.pieces import Cutter
from greenroom.corpora import public
from greenroom.lab.chat_training.calibration import calibrate
from greenroom.lab.chat_training.examples import (
    classroom_examples,
    public_examples,
    scenario_examples,
)
from greenroom.lab.chat_training.export import export
from greenroom.lab.chat_training.fitting import batches, fit, save_whole, sentence_vectors
from greenroom.lab.chat_training.network import Network, load_base
from greenroom.lab.chat_training.retyping import fill_names

_RANGE_SAMPLES = 2000


def train_chat(
    data: Path, folder: Path, base_name: str, limit: int | None, report: Callable[[str], None]
) -> None:
    """Write the weights into `folder`. Run again, it goes on from its checkpoint there."""
    examples = [*public_examples(data), *classroom_examples(), *scenario_examples()]
    # Calibration reads these, and an hour from now is too late to find one missing.
    next(public.meld(data / "meld", "dev"))
    next(public.goemotions(data / "goemotions", "dev"))
    if limit and limit < len(examples):
        examples = Random(0).sample(examples, limit)
    base, vocabulary = load_base(base_name)
    cutter = Cutter(vocabulary)
    texts = [fill_names(example.text, Random(0)) for example in examples]

    # Work done on other lines or another base must not be taken up.
    work = folder / "checkpoints" / f"{zlib.crc32(repr((base_name, examples)).encode()):08x}"
    work.mkdir(parents=True, exist_ok=True)
    if not (work / "meanings.pt").exists():
        report(f"reading {len(texts):,} lines with the base model")
        save_whole(sentence_vectors(base, cutter, texts), work / "meanings.pt")
    torch.manual_seed(0)
    network = Network(base)
    fit(network, cutter, examples, torch.load(work / "meanings.pt"), work / "network.pt", report)

    report("rounding to int8 and calibrating")
    samples = Random(0).sample(texts, min(_RANGE_SAMPLES, len(texts)))
    export(network, vocabulary, batches(cutter.windows(text)[0] for text in samples), work / FILE)
    calibrate(work, data, limit)
    for name in (FILE, tuning.FILE):
        (work / name).replace(folder / name)
