import pytest

from greenroom.channels.chat.keywords import KeywordChannel
from greenroom.plugins import Setting, Utterance

TOPICS = {"food": ("Pizza and chips today. More pizzas?",), "sport": ("A goal today, a goal!",)}


@pytest.fixture(scope="module")
def read():
    channel = KeywordChannel()
    return lambda text: channel.read([Utterance("Ann", text, setting=Setting(topics=TOPICS))])[0]


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("", "neutral"),
        ("thx sooo much", "grateful"),
        ("sorry to hear that", "caring"),
        ("im not happy", "happy"),
        ("stop it", "disapproval"),
        ("the bus stop", "neutral"),
        ("*slams the door*", "angry"),
        ("the door slams", "neutral"),
        ("nice 😭", "sad"),
    ],
)
def test_the_longest_keyword_counts_and_negation_does_not(read, text, emotion):
    assert read(text).emotion == emotion


def test_topics_and_flags_are_looked_up_too(read):
    assert [read(text).topics for text in ("any pizza left", "today")] == [("food",), ()]
    assert read("ill stab u").flags == ("threat",)
