"""`train chat`, on a tiny untrained base."""

import json
import string
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from greenroom.cli import main
from greenroom.corpora import classroom
from greenroom.language.normalise import normalise
from tests.requirements import skip_outside_ci

LINES = ["i am so happy", "GO AWAY", "what if it hurts 😢", "ok", "thanks for that mate"]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    if not all(map(find_spec, ("torch", "transformers", "onnx"))):
        skip_outside_ci("needs the extra train")
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("base")
    words = {word for line in classroom.read_part("other", "dev") for word in line.row.text.split()}
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words | {*string.punctuation})]
    BertTokenizer({piece: place for place, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 384, "intermediate_size": 16, "num_hidden_layers": 2}
    BertModel(BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(folder)
    return folder


def greenroom(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_the_int8_graph_answers_as_the_network_does(base, tmp_path):
    import torch

    from greenroom.channels.chat.encoder.network import PART, Encoder
    from greenroom.channels.chat.encoder.pieces import Cutter
    from greenroom.lab.chat_training.export import export
    from greenroom.lab.chat_training.fitting import batches
    from greenroom.lab.chat_training.network import Network, load_base

    model, vocabulary = load_base(str(base))
    network, cutter = Network(model).eval(), Cutter(vocabulary)
    windows = [cutter.windows(line)[0] for line in LINES]
    export(network, vocabulary, batches(windows), tmp_path / "a.onnx")
    for window, served in zip(windows, Encoder(tmp_path / "a.onnx").encode(LINES), strict=True):
        for head, trained in network(torch.tensor([window])).items():
            np.testing.assert_allclose(served[PART[head]], trained[0].detach(), atol=0.05)


def test_trained_weights_can_be_served_and_a_second_run_resumes(base, shared, tmp_path):
    command = "train", "chat", shared / "data/text", tmp_path, "--base", base, "--limit", 100
    assert "training: " in greenroom(*command).stderr
    weights = (tmp_path / "encoder.onnx").read_bytes()
    assert "training: " not in greenroom(*command).stderr
    assert (tmp_path / "encoder.onnx").read_bytes() == weights

    (tmp_path / "a.txt").write_text("Ann: hello\nBen: go away\n", encoding="utf-8")
    ours, shipped = (
        greenroom("annotate", tmp_path / "a.txt", "--channel", channel, "--json").stdout
        for channel in (f"encoder:weights={tmp_path}", "encoder")
    )
    assert [len(json.loads(line)["scores"]) for line in ours.splitlines()] == [15, 15]
    assert ours != shipped


def test_a_missing_set_is_named(base, tmp_path):
    result = greenroom("train", "chat", tmp_path, tmp_path / "out", "--base", base)
    assert (result.exit_code, "goemotions" in result.stderr) == (1, True)


def test_retyping_keeps_a_denial():
    from greenroom.lab.chat_training.retyping import retype

    typed = {retype("Lisa, I don't like it.", Random(seed)) for seed in range(200)}
    assert len(typed) > 50
    assert all("not" in normalise(text).words for text in typed)


def test_no_longer_held_out_line_is_also_a_training_line():
    def texts(split, *more):
        parts = (*classroom.SCENES, "contrast", "safety", *more)
        lines = (line.row.text for part in parts for line in classroom.read_part(part, split))
        return {text.casefold() for text in lines if len(text.split()) > 2}

    held_out = texts("dev", "own_topics") | texts("test", "own_topics")
    assert not texts("train", "subjects") & held_out
