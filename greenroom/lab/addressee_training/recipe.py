"""Trains the addressee model on IRC logs and classroom scenes, and scores it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from greenroom.channels.chat.encoder.addressees.features import terms
from greenroom.channels.chat.encoder.addressees.model import AddresseeModel
from greenroom.corpora.irc import read_irc
from greenroom.corpora.labelled import Labelled
from greenroom.lab.addressee_training.calls import ordinary_words, train_calls
from greenroom.lab.addressee_training.ranker import Lesson, Ranker, fit
from greenroom.lab.addressee_training.retyping import Retyper
from greenroom.lab.addressee_training.scenes import (
    Scene,
    classroom_scenes,
    scenes_of,
    television_scenes,
    uncast,
)
from greenroom.lab.addressee_training.scoring import error_rates, play
from greenroom.language.normalise import normalise

# The model reads its own earlier answers, so each round learns from scenes as the model of the
# round before played them. Each is (every nth scene, epochs): drafts need only be rough.
_ROUNDS = ((7, 3), (3, 3), (1, 5))
_TELEVISION_WEIGHT = 1.0
_THREAD_WEIGHT = 0.1
_EVERYONE_WEIGHT = 0.7


def train_addressees(text_folder: Path, destination: Path, seed: int = 0) -> dict[str, float]:
    """Write the weights, and return the error rates of the model and of the rule on dev."""
    random = Random(seed)
    torch.manual_seed(seed)
    classroom = classroom_scenes("train")
    replies = read_irc(text_folder, "train")
    threads = read_irc(text_folder, "train", threads=True)
    vocabulary = _vocabulary(line for scene in classroom for line in scene.lines)
    odds = train_calls(classroom, text_folder, random)
    fixed = {
        "clues": _packed(odds),
        "odds": np.array(list(odds.values()), np.float16),
        "terms": _packed(vocabulary),
        "ordinary": _packed(ordinary_words(text_folder)),
    }
    scenes = [*_irc_weights(replies, threads), *_classroom_weights(classroom, random)]
    scenes += [(s, [_TELEVISION_WEIGHT] * len(s.lines)) for s in television_scenes(text_folder)]
    ranker = Ranker(len(vocabulary))
    with TemporaryDirectory() as folder:
        for stride, epochs in _ROUNDS:
            model = AddresseeModel(_save(Path(folder, "draft.npz"), fixed | ranker.arrays()))
            lessons = [x for scene in scenes[::stride] for x in _lessons(model, *scene)]
            ranker = fit(lessons, len(vocabulary), epochs)
    model = AddresseeModel(_save(destination, fixed | ranker.arrays()))

    dev = classroom_scenes("dev")
    sets = {
        "irc": scenes_of(read_irc(text_folder, "dev")),
        "classroom": dev,
        "classroom_uncast": [uncast(scene) for scene in dev],
    }
    return {
        f"{name}_{figure}": value
        for name, scenes in sets.items()
        for figure, value in error_rates(model, scenes).items()
    }


def _irc_weights(
    replies: Sequence[Labelled], threads: Sequence[Labelled]
) -> Iterator[tuple[Scene, list[float]]]:
    """Labels inferred from a thread count for less than a reply's own."""
    for direct, scene in zip(scenes_of(replies), scenes_of(threads), strict=True):
        yield scene, [1.0 if line.addressees else _THREAD_WEIGHT for line in direct.lines]


def _classroom_weights(
    scenes: Sequence[Scene], random: Random
) -> Iterator[tuple[Scene, list[float]]]:
    retyper = Retyper(scenes, random)
    for written in scenes:
        for scene in retyper.variants(written):
            yield scene, [1.0 if line.addressees else _EVERYONE_WEIGHT for line in scene.lines]


def _lessons(model: AddresseeModel, scene: Scene, weights: Sequence[float]) -> Iterator[Lesson]:
    for at, question, _ in play(model, scene):
        labels = scene.lines[at].addressees
        rows = [row for row, name in enumerate(question.people, 1) if name in (labels or ())]
        if rows or labels == ():
            yield Lesson(question, rows or [0], weights[at])


def _vocabulary(lines: Iterable[Labelled]) -> list[str]:
    """The classroom's common words, less names. IRC would add only the jargon of one trade."""
    uses: Counter[str] = Counter()
    names: set[str] = set()
    for line in lines:
        uses.update(terms(normalise(line.row.text).words))
        names.update(line.row.speaker.lower().split())
    return sorted(term for term, n in uses.items() if n >= 8 and names.isdisjoint(term.split()))


def _packed(strings: Iterable[str]) -> np.ndarray[Any, np.dtype[np.uint8]]:
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def _save(path: Path, arrays: Mapping[str, Any]) -> Path:
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)
    return path
