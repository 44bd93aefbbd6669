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
RELEASE = 0.7
"""A gesture is over when it has not been seen for this many seconds."""

# A tracker confuses hands that touch, so palms together may look like crossed wrists.
_HANDS_MEET = (CLAPPING, "folded_arms")
_CLAP_CONFIDENCE = 0.75
_LONGEST_STEP = 0.2
_CUT_SHORT = 0.6


class Hold(NamedTuple):
    """For how many seconds a pose must be held, and how fast a hand may move meanwhile."""

    seconds: float
    speed: float = inf
    confidence: float = 0.7


# The more often a hand passes through a pose on its way elsewhere, the longer it must stay.
HOLDS: Mapping[str, Hold] = {
    "folded_arms": Hold(0.3, confidence=0),
    "hand_on_elbow": Hold(0.9, 0.8),
    "scratching_head": Hold(0.9, 1.2),
    "hands_on_hips": Hold(0.5),
    "hands_on_hips/one": Hold(1.0, 1.0),
    "hands_on_forehead": Hold(0.35, 1.5),
    "checking_watch": Hold(0.3, 1.1),
    "checking_watch/low": Hold(0.7, 0.8),
    "checking_watch/cuff": Hold(0.5, 1.0),
    "folded_arms/tucked": Hold(0.5, 1.0),
    "hands_on_forehead/temples": Hold(0.6, 1.0),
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
    told: float = -inf
    """Its `end` when it was last reported."""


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
        name, confidence = sighting or (OTHER, 0.0)
        due = self.close() if self._current and t - self._current.end > RELEASE else []
        hands_meet = gesture_of(name) in _HANDS_MEET and confidence >= _CLAP_CONFIDENCE
        if hands_meet:
            self._palms = confidence
        clapped = self._motion.clap(hands_meet)
        if clapped is not None:
            due += self._affirm(Spell(CLAPPING, clapped, t, self._palms))
        hold = HOLDS.get(name, TAUGHT_HOLD)
        name = gesture_of(name)
        held = (
            name not in (REST, OTHER, CLAPPING)
            and confidence >= hold.confidence
            and self._motion.speed() <= hold.speed
        )
        self._fade(step, but=name if held else None)
        if self._current and name == self._current.name != CLAPPING:
            due += self._affirm(Spell(name, t, t, confidence))
        elif held:
            spell = self._candidates.setdefault(name, Spell(name, t, t, confidence))
            spell.end, spell.evidence = t, spell.evidence + step / hold.seconds
            if spell.evidence >= 1:
                self._motion.forget_contact()
                due += self._affirm(spell)
        return due

    def finish(self) -> list[Spell]:
        """A recording may stop before its last gesture has been held for long."""
        for spell in list(self._candidates.values()):
            if spell.evidence >= _CUT_SHORT:
                return self._affirm(spell) + self.close()
        clapped = self._motion.unfinished_clap()
        if clapped is not None and self._now is not None:
            return self._affirm(Spell(CLAPPING, clapped, self._now, self._palms)) + self.close()
        return self.close()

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
            return _tell(current) if current.end - current.told >= REPEAT else []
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
