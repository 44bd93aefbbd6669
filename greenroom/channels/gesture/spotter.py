"""Decides when a gesture begins and ends, from what each posture was recognised as."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from greenroom.channels.gesture.motion import Motion
from greenroom.channels.gesture.posture import Array
from greenroom.channels.gesture.repertoire import OTHER, REST, Sighting, gesture_of

CLAPPING = "clapping"
REPEAT = 0.5
RELEASE, CLAP_RELEASE = 0.7, 1.3
"""A gesture is over when it has not been seen for this many seconds."""

_CLAP_CONFIDENCE = 0.75
_LONGEST_STEP = 0.2


class Hold(NamedTuple):
    """What makes a pose a gesture."""

    seconds: float
    speed: float = inf
    """The most that the higher hand may move meanwhile, in arm's lengths a second."""
    confidence: float = 0.7
    cut_short: float = 0.6
    """The share of `seconds` that will do at the end of a recording."""


# The more often a hand passes through a pose on its way elsewhere, the longer it must stay.
HOLDS: Mapping[str, Hold] = {
    "folded_arms": Hold(0.3, confidence=0),
    "folded_arms/tucked": Hold(0.4, 1.2),
    "hand_on_elbow": Hold(0.9, 0.8),
    "scratching_head": Hold(0.9, 1.2),
    "hands_on_hips": Hold(0.7),
    "hands_on_hips/one": Hold(1.0, 1.0),
    "hands_on_forehead": Hold(0.3, 1.5),
    "hands_on_forehead/temples": Hold(0.55, 1.0),
    "checking_watch": Hold(0.38, 1.1, cut_short=0.5),
    "checking_watch/low": Hold(0.9, 0.8),
    "checking_watch/cuff": Hold(0.4, 1.0),
    "touching_neck": Hold(0.9, 0.8),
}
TAUGHT_HOLD = Hold(0.4, 1.2)


@dataclass(slots=True)
class Spell:
    """A stretch of time in one gesture."""

    name: str
    start: float
    end: float
    confidence: float
    evidence: float = 0.0
    """How much of its hold a candidate has served."""
    told: float = -inf
    """Its `end` when it was last reported."""

    def is_over(self, t: float) -> bool:
        return t - self.end > (CLAP_RELEASE if self.name == CLAPPING else RELEASE)


class Spotter:
    def __init__(self) -> None:
        self._motion = Motion()
        self._now: float | None = None
        self._candidates: dict[str, Spell] = {}
        self._current: Spell | None = None
        self._palms = 0.5

    def see(self, t: float, posture: Array, sighting: Sighting | None) -> list[Spell]:
        """The spells to report: one that has begun, has lasted another while, or has ended."""
        step = 0.0 if self._now is None else min(t - self._now, _LONGEST_STEP)
        self._now = t
        self._motion.add(t, posture)
        sighting = sighting or Sighting(OTHER, 0.0)
        ended = self.close() if self._current and self._current.is_over(t) else []
        return ended + self._clapping(t, sighting) + self._holding(t, step, sighting)

    def finish(self) -> list[Spell]:
        """A recording may stop before its last gesture has been held for long."""
        for spell in sorted(self._candidates.values(), key=lambda spell: -spell.evidence):
            if spell.evidence >= HOLDS.get(spell.name, TAUGHT_HOLD).cut_short:
                return self._affirm(spell) + self.close()
        clapped = self._motion.unfinished_clap()
        if clapped is not None and self._now is not None:
            return self._affirm(Spell(CLAPPING, clapped, self._now, self._palms)) + self.close()
        return self.close()

    def _clapping(self, t: float, sighting: Sighting) -> list[Spell]:
        name = gesture_of(sighting.name)
        # A tracker confuses hands that touch, so palms together may look like crossed wrists.
        crossing = name == "folded_arms" and not (self._current and self._current.name == name)
        hands_meet = (name == CLAPPING or crossing) and sighting.confidence >= _CLAP_CONFIDENCE
        if hands_meet:
            self._palms = sighting.confidence
        clapped = self._motion.clap(hands_meet, palms=name == CLAPPING)
        if clapped is None:
            return []
        self._candidates.clear()
        return self._affirm(Spell(CLAPPING, clapped, t, self._palms))

    def _holding(self, t: float, step: float, sighting: Sighting) -> list[Spell]:
        hold = HOLDS.get(sighting.name, TAUGHT_HOLD)
        seen = Spell(gesture_of(sighting.name), t, t, sighting.confidence)
        posed = seen.name not in (REST, OTHER, CLAPPING)
        held = posed and seen.confidence >= hold.confidence and self._motion.speed() <= hold.speed
        self._fade(step, but=seen.name if held else None)
        if posed and self._current and seen.name == self._current.name:
            return self._affirm(seen)
        if held:
            spell = self._candidates.setdefault(seen.name, seen)
            spell.end, spell.evidence = t, spell.evidence + step / hold.seconds
            if spell.evidence >= 1:
                self._motion.forget_contact()
                return self._affirm(spell)
        return []

    def _fade(self, step: float, but: str | None) -> None:
        """A jumping joint only sets a candidate back."""
        for name, spell in list(self._candidates.items()):
            if name != but:
                spell.evidence -= step
                if spell.evidence <= 0:
                    del self._candidates[name]

    def _affirm(self, spell: Spell) -> list[Spell]:
        current = self._current
        if current and current.name == spell.name:
            current.end = spell.end
            current.confidence += (spell.confidence - current.confidence) / 4
            return _tell(current) if current.end - current.told > REPEAT - 0.01 else []
        due = self.close()
        self._candidates.clear()
        self._current = spell
        return due + _tell(spell)

    def close(self) -> list[Spell]:
        ended, self._current = self._current, None
        return _tell(ended) if ended and ended.end > ended.told else []


def _tell(spell: Spell) -> list[Spell]:
    spell.told = spell.end
    return [spell]
