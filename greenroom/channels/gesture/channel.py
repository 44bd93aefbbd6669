"""Skeletons in, impressions out: posture, pattern, ART-2 category, then time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, isfinite
from pathlib import Path

from greenroom.affect.vocabulary import Emotion
from greenroom.channels.gesture import GESTURES, Features, GestureError, GestureSettings
from greenroom.channels.gesture.features import patterns
from greenroom.channels.gesture.posture import Array, Tracker
from greenroom.channels.gesture.repertoire import OTHER, Repertoire, Sighting
from greenroom.channels.gesture.spotter import Spell, Spotter
from greenroom.channels.gesture.taught import Taught, read_taught, taught_repertoire
from greenroom.plugins import Impression, Reading, Skeleton, Stream, StreamChannel

SHIPPED = Path(__file__).parent / "categories"
TICK = 1 / 15
"""Faster frames are thinned to this, which is enough for clapping."""

_BREAK = 1.5
_LATE = 0.5
_UNMOVED = 0.025


@dataclass(frozen=True)
class Recogniser:
    features: Features
    shipped: Repertoire
    taught: Repertoire

    def __call__(self, posture: Array) -> Sighting | None:
        """Taught categories get only what no shipped gesture claims, so none is ever forgotten."""
        pattern = patterns(posture, self.features)
        sighting = self.shipped.recognise(pattern)
        if self.taught.names and (sighting is None or sighting.name == OTHER):
            return self.taught.recognise(pattern)
        return sighting


class GestureChannel(StreamChannel):
    def __init__(self, settings: GestureSettings | None = None) -> None:
        self._settings = settings = settings or GestureSettings()
        folder = Path(settings.categories) if settings.categories else SHIPPED
        self._shipped = Repertoire.load(folder / f"{settings.features}.npz")
        known = self._meanings(self._taught())
        if unknown := settings.emotions.keys() - known:
            raise GestureError(
                f"`emotions` names {min(unknown)!r}, but the gestures are: {', '.join(known)}"
            )

    def open(self) -> Stream:
        # Read afresh, so that teaching and forgetting need no restart.
        taught = self._taught()
        return GestureStream(
            self.recogniser(taught), self._meanings(taught) | self._settings.emotions
        )

    def recogniser(self, taught: list[Taught]) -> Recogniser:
        features = self._settings.features
        return Recogniser(features, self._shipped, taught_repertoire(taught, features))

    def _taught(self) -> list[Taught]:
        return read_taught(Path(self._settings.data)) if self._settings.data else []

    def _meanings(self, taught: list[Taught]) -> dict[str, Emotion]:
        return GESTURES | {gesture.name: gesture.emotion for gesture in taught}


class Pace:
    """Picks a frame for each tick, whatever the sensor's rate."""

    def __init__(self) -> None:
        self._due = -inf

    def takes(self, t: float) -> bool:
        # Recordings round their times to the millisecond.
        if t < self._due - 0.004:
            return False
        self._due = max(self._due + TICK, t + TICK / 2)
        return True


class GestureStream(Stream):
    _known: tuple[Array, Sighting | None] | None
    _last: float | None

    def __init__(self, recognise: Recogniser, emotions: Mapping[str, Emotion]) -> None:
        self._recognise = recognise
        self._emotions = emotions
        self._start_afresh()

    def feed(self, signals: Sequence[Skeleton]) -> Sequence[Impression]:
        impressions: list[Impression] = []
        for skeleton in signals:
            t = skeleton.t
            if not isfinite(t):
                continue
            if self._last is not None and not -_LATE < t - self._last < _BREAK:
                # The clock has jumped, or nobody was there: this may be another person.
                impressions += map(self._impression, self._spotter.close())
                self._start_afresh()
            if self._pace.takes(t) and (posture := self._tracker.posture(skeleton)) is not None:
                self._last = t
                spells = self._spotter.see(t, posture, self._sighting(posture))
                impressions += map(self._impression, spells)
            elif self._last is None:
                self._last = t
        return impressions

    def finish(self) -> Sequence[Impression]:
        return [self._impression(spell) for spell in self._spotter.finish()]

    def _sighting(self, posture: Array) -> Sighting | None:
        """People mostly keep still, and the same posture needs no second search."""
        if self._known is None or abs(posture - self._known[0]).max() > _UNMOVED:
            self._known = posture, self._recognise(posture)
        return self._known[1]

    def _start_afresh(self) -> None:
        self._pace, self._tracker, self._spotter = Pace(), Tracker(), Spotter()
        self._known = self._last = None

    def _impression(self, spell: Spell) -> Impression:
        reading = Reading.of(self._emotions[spell.name], reason=spell.name.replace("_", " "))
        confidence = round(spell.confidence, 2)
        return Impression(spell.start, spell.end, reading, confidence, spell.name, ("body",))
