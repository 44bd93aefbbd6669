"""What a line's emotion says about whom it is for: comfort goes to the hurt, and anger to a foe."""

from collections.abc import Iterator, Mapping, Sequence

from greenroom.affect.records import Utterance
from greenroom.affect.vocabulary import Emotion

_LOOK_BACK = 6
_HURT = ("sad", "worried", "regretful", "shy")
# In log odds, chosen on dev.
_AIMED, _RELATIONSHIP, _COMFORT = 1.0, 1.5, 1.0


def leanings(
    utterance: Utterance, scores: Mapping[Emotion, float], people: Sequence[str]
) -> Iterator[float]:
    """What to add to the odds of everyone, then of each person. Nothing, among strangers."""
    relationships = utterance.relationships
    if not relationships:
        return
    hostile = scores["angry"] + scores["disapproval"]
    warm = scores["caring"] + scores["grateful"] + scores["approval"]
    yield _AIMED * (0.5 - hostile - warm - scores["regretful"])
    shown = {turn.speaker: turn.reading.emotion for turn in utterance.history[-_LOOK_BACK:]}
    for name in people:
        fitting = (warm - hostile) * relationships.get(name, 0)
        yield _RELATIONSHIP * fitting + _COMFORT * scores["caring"] * (shown.get(name) in _HURT)
