"""What the scene so far says of a line's emotion, before its words are read."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.records import Reading, Turn, Utterance
from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS

Vector = NDArray[np.float64]

LOOK_BACK = 10
SIGNS = ("own", "addressees", "addressees_by_relationship", "same_topic", "previous", "scene")
"""Each sign is a mix of earlier readings. The relationship alone is one more input."""
INPUTS = len(SIGNS) * len(EMOTIONS) + 1
OUTPUTS = len(EMOTIONS) + len(BASIC_EMOTIONS)

_OWN_LINES = 3
_FADING = 0.6


def context_inputs(
    utterance: Utterance, addressees: Sequence[str], topics: Sequence[str], usual: Vector
) -> Vector:
    """How recent readings differ from the `usual` ones. A scene's first line gives zeros."""
    turns = utterance.history[: -LOOK_BACK - 1 : -1]
    inputs = np.zeros(INPUTS)
    if not turns:
        return inputs
    relationship = _relationship(utterance, addressees)
    places = range(len(turns))
    own = islice((p for p in places if turns[p].speaker == utterance.speaker), _OWN_LINES)
    others = [p for p in places if turns[p].speaker != utterance.speaker]
    addressed = [p for p in others if turns[p].speaker in addressees][:2]
    on_topic = [p for p in others if _shares_topic(turns[p], topics)][:2]

    mixes = np.zeros((len(SIGNS), len(turns)))
    for sign, chosen in ((0, own), (1, addressed), (3, on_topic), (4, others[:1])):
        for age, place in enumerate(chosen):
            mixes[sign, place] = _FADING**age
    mixes[2] = relationship * mixes[1]
    mixes[5] = 2 / LOOK_BACK
    inputs[:-1] = (mixes @ (np.array([_scores(turn.reading) for turn in turns]) - usual)).ravel()
    inputs[-1] = relationship
    return inputs


def _scores(reading: Reading) -> list[float]:
    scores = reading.shares
    return [scores.get(emotion, 0.0) for emotion in EMOTIONS]


def _shares_topic(turn: Turn, topics: Sequence[str]) -> bool:
    return any(topic in topics for topic in turn.reading.topics)


def _relationship(utterance: Utterance, addressees: Sequence[str]) -> float:
    relationships = utterance.relationships
    return sum(relationships.get(name, 0) for name in addressees) / max(1, len(addressees))
