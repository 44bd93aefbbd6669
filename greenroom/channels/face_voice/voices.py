"""Cuts sound into the passages of speech that the network reads."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.channels.face_voice.network import LONGEST_SOUND, SHORTEST_SOUND
from greenroom.channels.face_voice.speech import HOP, Samples, find_speech, measure, samples_of

_LONGEST = round(LONGEST_SOUND * SAMPLE_RATE)
_SHORTEST = round(SHORTEST_SOUND * SAMPLE_RATE)
_BLOCK = 20 * SAMPLE_RATE
_FRAMES_REMEMBERED = 200
_LEAST_NEW_FRAMES = 3


class Listener:
    """Follows a live microphone, remembering its last four seconds."""

    def __init__(self) -> None:
        self._samples: Samples = np.empty(0, np.float32)
        self._measures = measure(self._samples)

    def hear(self, samples: Samples) -> Samples | None:
        """The latest passage, if these next samples hold speech."""
        self._samples = np.concatenate([self._samples, samples])
        new = measure(self._samples[len(self._measures) * HOP :])
        self._measures = np.concatenate([self._measures, new])
        old = max(0, len(self._measures) - _FRAMES_REMEMBERED)
        self._samples, self._measures = self._samples[old * HOP :], self._measures[old:]
        stretches = find_speech(self._measures)
        if not stretches or stretches[-1].stop < len(self._measures) - len(new) + _LEAST_NEW_FRAMES:
            return None
        passage = samples_of(stretches[-1], self._samples)[-_LONGEST:]
        return passage if len(passage) >= _SHORTEST else None


def passages(recording: Iterable[Samples]) -> Iterator[Samples]:
    """Overlapping passages that cover a recording's speech."""
    for block in _blocks(recording):
        for stretch in find_speech(measure(block)):
            speech = samples_of(stretch, block)
            # Spread evenly, so that there is no short tail.
            spare = max(0, len(speech) - _LONGEST)
            for start in np.linspace(0, spare, 1 + math.ceil(2 * spare / _LONGEST), dtype=int):
                yield speech[start : start + _LONGEST]


def _blocks(recording: Iterable[Samples]) -> Iterator[Samples]:
    pieces, count = [], 0
    for piece in recording:
        pieces.append(piece)
        count += len(piece)
        if count >= _BLOCK:
            yield np.concatenate(pieces)
            pieces, count = [], 0
    if pieces:
        yield np.concatenate(pieces)
