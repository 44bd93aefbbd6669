import subprocess
import sys

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.affect.vocabulary import EMOTIONS
from greenroom.plugins import Reading, Setting, Utterance

NAMES = ["Lisa", "Mayid", "Dave", "Mrs Parton"]
PIECES = st.sampled_from(
    [*NAMES, "ur", "not", "so", "sad", "idiot", "thanks", "but", "and", "*", ",", "@", "'s", ":("]
)
TEXTS = st.lists(PIECES | st.text(max_size=6), max_size=10).map(" ".join)


@given(st.lists(st.tuples(st.sampled_from(NAMES), TEXTS), min_size=1, max_size=6), st.booleans())
def test_any_scene_gives_valid_readings(play, bullying, lines, has_cast):
    setting = bullying if has_cast else Setting()
    readings = play(*(f"{speaker}: {text}" for speaker, text in lines), setting=setting)
    for (speaker, _), reading in zip(lines, readings, strict=True):
        assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading
        assert set(reading.scores) == set(EMOTIONS)
        assert sum(reading.scores.values()) == pytest.approx(1, abs=1e-3)
        assert set(reading.addressees) <= {*NAMES, "Elise"} - {speaker}
        assert reading.reason


@given(st.lists(TEXTS, max_size=5))
def test_a_line_reads_the_same_in_any_batch(channel, bullying, texts):
    utterances = [Utterance("Lisa", text, setting=bullying) for text in texts]
    singly = [channel.read([utterance])[0] for utterance in reversed(utterances)]
    assert channel.read(utterances) == singly[::-1]


def test_declaring_the_plugin_loads_no_model():
    code = (
        "import sys, greenroom.channels.chat as chat; chat.greenroom_channels();"
        "assert not {'spacy', 'gensim', 'sklearn', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
