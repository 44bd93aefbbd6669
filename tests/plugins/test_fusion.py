import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from greenroom.affect.vocabulary import COORDINATES, EMOTIONS
from greenroom.channels.fusion import WeightedFusion, Weights
from greenroom.plugins import Glimpse, Reading
from greenroom.plugins.guard import checker

blend = WeightedFusion(Weights()).blend
check = checker(Reading)

POSITIVE = [emotion for emotion in EMOTIONS if COORDINATES[emotion][0] >= 0.3]
NEGATIVE = [emotion for emotion in EMOTIONS if COORDINATES[emotion][0] <= -0.3]


def seen(emotion, confidence=0.9, age=0.0, channel="face"):
    return Glimpse(channel, "1", Reading.of(emotion), confidence, age)


scores = st.dictionaries(st.sampled_from(EMOTIONS), st.floats(0.01, 1), min_size=1, max_size=4)
lines = scores.map(Reading.of)
confidences, ages = st.floats(0, 1), st.floats(0, 10)
glimpses = st.lists(st.builds(seen, scores, confidences, ages), min_size=1, max_size=3)
resting = st.builds(seen, st.just({"neutral": 0.6, "sad": 0.4}), confidences, ages)


def share(reading):
    return reading.contributions[-1].share


@given(st.none() | lines, glimpses)
def test_any_blend_is_valid_and_accounts_for_every_channel(words, glimpses):
    blended = check(blend(words, glimpses))
    accounts = blended.contributions
    assert len(accounts) == len(glimpses) + (words is not None)
    if words or blended.emotion != "neutral":
        assert sum(each.share for each in accounts) == pytest.approx(1, abs=0.01)
    if blended.irony:
        assert words is not None
        assert blended.emotion in NEGATIVE


@given(lines, st.lists(resting, min_size=1, max_size=3))
def test_a_resting_face_leaves_any_line_as_it_was(words, glimpses):
    assert replace(blend(words, glimpses), contributions=()) == words


@given(st.sampled_from(POSITIVE), st.sampled_from(NEGATIVE), st.floats(0.6, 1), st.booleans())
def test_the_negative_reading_wins_a_contradiction(positive, negative, confidence, said_kindly):
    said, shown = (positive, negative) if said_kindly else (negative, positive)
    blended = blend(Reading.of(said), [seen(shown, confidence, age=1)])
    assert (blended.emotion, blended.irony) == (negative, True)


@pytest.mark.parametrize(
    ("words", "glimpse"),
    [
        ("happy", seen("sad", confidence=0.4)),
        ("happy", seen("sad", age=8)),
        ("happy", seen({"sad": 0.55, "neutral": 0.45}, confidence=0.55)),
        ("happy", seen("confused")),
        ("grateful", seen("happy", confidence=1)),
        ("sad", seen("angry")),
    ],
)
def test_a_doubtful_old_or_agreeing_impression_does_not_overrule_a_clear_line(words, glimpse):
    blended = blend(Reading.of(words), [glimpse])
    assert (blended.emotion, blended.irony) == (words, False)
    assert 0 < share(blended) < 0.5


@pytest.mark.parametrize("side", [POSITIVE, NEGATIVE])
@given(glimpses=glimpses)
def test_a_clear_line_changes_sides_only_as_irony_however_its_scores_are_spread(side, glimpses):
    blended = blend(Reading.of(dict.fromkeys(side, 1)), glimpses)
    assert blended.emotion in (NEGATIVE if blended.irony else side)


def test_doubtful_words_contradict_nothing():
    words = Reading.of({"happy": 0.4, "neutral": 0.3, "sad": 0.3})
    assert not blend(words, [seen("angry")]).irony


def test_a_clear_look_colours_a_neutral_line():
    blended = blend(Reading.of("neutral"), [seen("worried")])
    assert (blended.emotion, blended.irony) == ("worried", False)


@given(confidences, confidences, ages, ages)
def test_a_surer_and_fresher_impression_never_counts_for_less(one, other, age, other_age):
    better = seen("angry", max(one, other), min(age, other_age))
    worse = seen("angry", min(one, other), max(age, other_age))
    words = Reading.of("sad")
    assert share(blend(words, [better])) >= share(blend(words, [worse]))


def test_a_channels_weight_decides_between_sensors():
    both = [seen("happy", channel="face"), seen("shy", 0.5, channel="gesture")]
    assert blend(None, both).emotion == "happy"
    assert WeightedFusion(Weights({"gesture": 3})).blend(None, both).emotion == "shy"
