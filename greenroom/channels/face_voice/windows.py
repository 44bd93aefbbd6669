"""Sorts a camera's and a microphone's frames into half seconds, however they arrive."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenroom.affect.signals import SAMPLE_RATE, Picture, Sound

WINDOW = 0.5
_PICTURES = 6
_MOST_SAMPLES = 2 * WINDOW * SAMPLE_RATE
_MOST_SOUNDS = 100
# In seconds.
_DISORDER = 0.15
_WAIT_FOR_OTHER_SENSOR = 1.5
_PROOF_OF_JUMP = 1.0
_LARGEST_TIME = 1e12
_FRAMES_TO_PROVE_JUMP = 5


@dataclass
class Window:
    start: float
    pictures: dict[int, Picture] = field(default_factory=dict)
    """One for each sixth of the window, so that a fast camera costs no more than a slow one."""
    sounds: dict[float, Sound] = field(default_factory=dict)


class Windows:
    def __init__(self) -> None:
        self._open: dict[int, Window] = {}
        self._reached: dict[type, float] = {}
        self._first_open = -math.inf
        self._late: list[float] = []

    def add(self, signal: Picture | Sound) -> list[Window]:
        """Return the windows that this completes."""
        if not abs(signal.t) < _LARGEST_TIME:
            return []
        end = signal.t + (len(signal.samples) / SAMPLE_RATE if isinstance(signal, Sound) else 0)
        # Even a late frame shows that its sensor is running, and is worth waiting for.
        self._reached[type(signal)] = max(end, self._reached.get(type(signal), end))
        closed = []
        if end < self._first_open * WINDOW:
            if not self._clock_went_back(signal.t):
                return []
            closed = self.flush()
            self._reached[type(signal)] = end
        self._late.clear()
        if isinstance(signal, Picture):
            number, place = divmod(math.floor(signal.t / WINDOW * _PICTURES), _PICTURES)
            self._window(number).pictures.setdefault(place, signal)
        else:
            for number, piece in _pieces(signal):
                sounds = self._window(number).sounds
                held = sum(len(sound.samples) for sound in sounds.values())
                if held < _MOST_SAMPLES and len(sounds) < _MOST_SOUNDS:
                    sounds[piece.t] = piece
        newest = max(self._reached.values())
        slowest = min(t for t in self._reached.values() if t >= newest - _WAIT_FOR_OTHER_SENSOR)
        return closed + self._close(math.floor((slowest - _DISORDER) / WINDOW))

    def flush(self) -> list[Window]:
        """Return every open window, and start afresh."""
        closed = self._close(math.inf)
        self._reached.clear()
        self._first_open = -math.inf
        return closed

    def _window(self, number: int) -> Window:
        window = Window(number * WINDOW)
        return self._open.setdefault(number, window) if number >= self._first_open else window

    def _close(self, before: float) -> list[Window]:
        self._first_open = max(self._first_open, before)
        return [self._open.pop(number) for number in sorted(self._open) if number < before]

    def _clock_went_back(self, t: float) -> bool:
        """One late frame is dropped, but a second of nothing else means a new clock."""
        if self._late and t < self._late[-1] - WINDOW:
            self._late.clear()
        self._late = [*self._late[: _FRAMES_TO_PROVE_JUMP - 1], t]
        return len(self._late) == _FRAMES_TO_PROVE_JUMP and t - self._late[0] >= _PROOF_OF_JUMP


def _pieces(sound: Sound) -> Iterator[tuple[int, Sound]]:
    number, done = math.floor(sound.t / WINDOW), 0
    while done < len(sound.samples):
        stop = round(((number + 1) * WINDOW - sound.t) * SAMPLE_RATE)
        if stop > done:
            yield number, Sound(sound.t + done / SAMPLE_RATE, sound.samples[done:stop])
        number, done = number + 1, stop
