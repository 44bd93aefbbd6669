"""Shows a character's line, its player's bearing or its mood, facing whoever it talks with."""

from math import hypot, inf

from greenroom.affect.vocabulary import Emotion
from greenroom.plugins import (
    Act,
    Behaviour,
    Character,
    Express,
    Plugin,
    Settings,
    Turn,
    View,
    Wake,
    hookimpl,
)

# Seconds for which a line holds its speaker's face and its addressee's gaze.
HOLD = 8.0
FADE_EVERY = 10.0
# Every change of pose is an event for the whole room, so intensity moves in steps.
STEP = 0.2
# A mood this near its temperament has nothing left to fade.
AT_REST = 0.02
# Another plugin's mood may never come to rest, so stop following it after this many half-lives.
MAX_HALF_LIVES = 6


class Expression(Behaviour):
    """Works for people's roles and the AI's alike."""

    def __init__(self, settings: Settings, character: Character) -> None:
        self._name = character.role.name
        self._rest = character.role.temperament
        self._others = frozenset(character.cast) - {self._name}
        self._sensed_at = -inf

    def act(self, view: View) -> list[Act]:
        own: Turn | None = None
        partner: Turn | None = None
        for turn in reversed(view.recent):
            if view.now - turn.at >= HOLD:
                break
            if turn.speaker == self._name:
                own = turn
                break
            if partner is None and self._name in turn.reading.addressees:
                partner = turn

        shown = own.reading if own else view.mood
        if bearing := view.bearing:
            self._sensed_at = view.now
        # A line's reading already holds the bearing that it was sent with.
        if (
            bearing
            and bearing.reading.emotion != "neutral"
            and not (own and own.at >= bearing.since)
        ):
            shown = bearing.reading
        towards = (partner.speaker,) if partner else own.reading.addressees if own else ()
        facing = next((name for name in towards if name in self._others), None)
        pose = _pose(shown.emotion, shown.intensity, facing, bearing.gesture if bearing else None)
        if own or partner or self._still_fading(view):
            return [pose, Wake(FADE_EVERY)]
        return [pose]

    def _still_fading(self, view: View) -> bool:
        rest, mood = self._rest, view.mood
        stirred_at = max(self._sensed_at, view.recent[-1].at if view.recent else -inf)
        if view.now - stirred_at > MAX_HALF_LIVES * rest.recovery:
            return False
        if mood.emotion == "neutral" and hypot(rest.valence, rest.arousal) < STEP / 2:
            return False
        return hypot(mood.valence - rest.valence, mood.arousal - rest.arousal) > AT_REST


def _pose(emotion: Emotion, intensity: float, facing: str | None, gesture: str | None) -> Express:
    if emotion == "neutral":
        return Express(emotion, 0.0, facing, gesture)
    return Express(emotion, round(max(1, round(intensity / STEP)) * STEP, 2), facing, gesture)


@hookimpl
def greenroom_behaviours() -> list[Plugin[Behaviour]]:
    return [Plugin("express", Expression)]
