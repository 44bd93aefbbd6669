import re

import pytest

from greenroom.channels.chat.rules.network import ContextNetwork
from greenroom.lab.train_context import train_context
from greenroom.plugins.catalogue import Catalogue

INSULT = "Mayid: lisa ur such a freak!!"


@pytest.mark.parametrize("second_line", [":(", None])
def test_the_papers_bullying_scene(play, shared, second_line):
    paper = (shared / "papers" / "004_ca0510d100b753c8.txt").read_text(encoding="utf-8")
    found = re.findall(r"\((\d+)\)((?:Mrs )?[A-Z]\w+): ([^\[]*)\[", paper)[:11]
    lines = {
        int(number): f"{speaker}: {text.strip() or second_line}"
        for number, speaker, text in found
        if text.strip() or second_line
    }
    readings = dict(zip(lines, play(*lines.values()), strict=True))
    assert [(readings[n].emotion, set(readings[n].addressees)) for n in (4, 10, 11)] == [
        ("sad", {"Mayid"}),
        ("angry", {"Mrs Parton", "Lisa"}),
        ("angry", {"Mayid"}),
    ]


@pytest.mark.parametrize(
    ("text", "emotion"), [("i never did anything", "sad"), ("you would know", "angry")]
)
def test_a_reply_without_a_cue_is_read_from_context(last, text, emotion):
    assert last(f"Lisa: {text}").emotion == "neutral"
    reading = last(INSULT, f"Lisa: {text}")
    assert reading.emotion == emotion
    assert "context" in reading.reason


def test_the_relationship_decides_how_sadness_is_answered(last):
    sadness = "Lisa: i get bullied and im so sad"
    assert last(sadness, "Elise: they pick on you").emotion == "caring"
    assert last(sadness, "Elise: they pick on you and you never tell").emotion == "neutral"
    assert last(sadness, "Mayid: they pick on you").emotion in {"disapproval", "happy", "angry"}


@pytest.mark.parametrize(
    "text",
    ["brb", "ok", "can i borrow a pen", "i have maths next", "i had pasta", "did u see the match"],
)
def test_small_talk_after_an_insult_stays_neutral(last, text):
    assert last(INSULT, f"Lisa: {text}").emotion == "neutral"


def test_guesses_fade_instead_of_feeding_on_each_other(play):
    readings = play(INSULT, *["Lisa: you would know", "Mayid: so would you"] * 4)
    assert readings[2].emotion == "angry"
    assert [reading.emotion for reading in readings[-3:]] == ["neutral"] * 3


def test_context_can_be_switched_off(last):
    plugin = Catalogue().plugins["channel"]["rules"]
    channel = plugin.make(plugin.settings(context=False))
    assert last(INSULT, "Lisa: you would know", channel=channel).emotion == "neutral"


def test_retraining_writes_weights_that_serve(tmp_path):
    figures = train_context(tmp_path / "weights", examples=1500)
    assert figures["table_agreement"] > 0.6
    scores = ContextNetwork(tmp_path / "weights").predict(["happy"], 1)
    assert max(scores, key=scores.get) == "happy"
