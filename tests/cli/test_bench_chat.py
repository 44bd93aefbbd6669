import sys
from importlib.util import find_spec

import pytest

from tests.requirements import skip_outside_ci

BENCH = ("bench", "chat", "--channel", "keywords")


@pytest.fixture
def tiny_roberta(tmp_path):
    if not all(map(find_spec, ("torch", "transformers", "onnx"))):
        skip_outside_ci("needs the extra train")
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast, RobertaConfig, RobertaModel

    folder = tmp_path / "tiny"
    cutter = Tokenizer(models.WordLevel({"?": 0, "<pad>": 1, "hi": 2}, unk_token="?"))
    cutter.pre_tokenizer = pre_tokenizers.Whitespace()
    cutter.post_processor = processors.RobertaProcessing(("?", 0), ("?", 0))
    PreTrainedTokenizerFast(tokenizer_object=cutter, pad_token="<pad>").save_pretrained(folder)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "max_position_embeddings": 32}
    config = RobertaConfig(vocab_size=3, num_hidden_layers=1, num_attention_heads=1, **sizes)
    RobertaModel(config).save_pretrained(folder)
    return folder


def test_peers_are_timed_on_the_same_lines_however_long_or_empty(greenroom, saved, tiny_roberta):
    file = saved("a.txt", "Ann:\n" + "".join(f"Ben: {'hi ' * n}\n" for n in range(1, 60)))
    (figures,) = greenroom.json(*BENCH, "--lines", file, "--limit", 50, "--peer", tiny_roberta)
    assert figures["lines"] == 50
    for peer in ("pipeline", "onnx_int8"):
        ratio = figures[f"{peer}_ms_per_line"] / figures["annotate_ms_per_line"]
        assert figures[f"{peer}_ratio"] == pytest.approx(ratio, abs=0.1, rel=0.05)
    result = greenroom(*BENCH, "--lines", file, "--peer", file.parent)
    assert (result.exit_code, "could not be loaded" in result.stderr) == (1, True)


def test_without_the_extra_the_channel_can_still_be_timed(greenroom, saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    assert "install the extra `train`, or add --no-peers" in greenroom(*BENCH).stderr
    assert "keywords, through annotate" in greenroom(*BENCH, "--no-peers").stdout
    (figures,) = greenroom.json(*BENCH, "--no-peers", "--lines", saved("a.txt", "hi\n\nhello\n"))
    assert (figures["lines"], figures["pipeline_ratio"]) == (2, None)
