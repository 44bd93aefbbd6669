"""A mood that lines push and time returns to the role's temperament."""

from math import hypot
from typing import Any

from greenroom.affect.vocabulary import COORDINATES, HOSTILE, Emotion
from greenroom.plugins import Bearing, Character, Feeling, Mood, Plugin, Settings, Turn, hookimpl

# The share of the way to an emotion that one line of full intensity moves the mood.
OWN_LINE = 0.6
ADDRESSED = 0.7
OVERHEARD = 0.35
# The same for a new look or gesture of the person in the role. Faces change often.
OWN_BEARING = 0.1
# Nearer to the centre than this, a mood is neutral.
CALM = 0.18
# Emotions that can last. The others name a mood only when a line has just stirred them.
_LASTING: tuple[Emotion, ...] = ("happy", "approval", "caring", "sad", "worried", "angry", "shy")
# Several emotions lie close together, so the one last stirred wins a near tie.
_STIRRED_BONUS = 0.12
_DIRECTIONS: dict[Emotion, tuple[float, float]] = {
    emotion: (valence / hypot(valence, arousal), arousal / hypot(valence, arousal))
    for emotion, (valence, arousal) in COORDINATES.items()
    if emotion != "neutral"
}


class Drift(Mood):
    """A point in valence and arousal, kept as it was at the last line that moved it."""

    def __init__(self, settings: Settings, character: Character) -> None:
        self._role = character.role
        self._rest = character.role.temperament
        self._valence, self._arousal = self._rest.valence, self._rest.arousal
        self._at = 0.0
        self._stirred: Emotion = "neutral"

    def feel(self, turn: Turn) -> None:
        if turn.reading.emotion == "neutral":
            return
        emotion, weight = self._appraise(turn)
        self._push(emotion, weight * turn.reading.intensity, turn.at)

    def sense(self, bearing: Bearing) -> None:
        if (reading := bearing.reading).emotion != "neutral":
            self._push(reading.emotion, OWN_BEARING * reading.intensity, bearing.since)

    def _push(self, emotion: Emotion, strength: float, at: float) -> None:
        push = min(1.0, strength * self._rest.sensitivity)
        if push <= 0:
            return
        valence, arousal = self._point(at)
        to_valence, to_arousal = COORDINATES[emotion]
        # A passing remark does not rename a strong mood.
        if push >= hypot(valence - self._rest.valence, arousal - self._rest.arousal) / 3:
            self._stirred = emotion
        self._valence = valence + push * (to_valence - valence)
        self._arousal = arousal + push * (to_arousal - arousal)
        self._at = max(self._at, at)

    def current(self, now: float) -> Feeling:
        valence, arousal = self._point(now)
        strength = hypot(valence, arousal)
        if strength < CALM:
            return Feeling("neutral", 0.0, round(valence, 3), round(arousal, 3))
        fits = {emotion: _along(emotion, valence, arousal) for emotion in _LASTING}
        away = hypot(valence - self._rest.valence, arousal - self._rest.arousal)
        if self._stirred != "neutral" and away > CALM / 3:
            along = _along(self._stirred, valence, arousal)
            fits[self._stirred] = along + _STIRRED_BONUS * strength
        nearest = max(fits, key=fits.__getitem__)
        return Feeling(nearest, round(min(1.0, strength), 3), round(valence, 3), round(arousal, 3))

    def get_state(self) -> Any:
        return [self._valence, self._arousal, self._at, self._stirred]

    def set_state(self, state: Any, version: int) -> None:
        self._valence, self._arousal, self._at, self._stirred = state

    def _point(self, now: float) -> tuple[float, float]:
        rest = self._rest
        left = 0.5 ** (max(0.0, now - self._at) / rest.recovery)
        return (
            rest.valence + (self._valence - rest.valence) * left,
            rest.arousal + (self._arousal - rest.arousal) * left,
        )

    def _appraise(self, turn: Turn) -> tuple[Emotion, float]:
        """The emotion that a line stirs in this character, and how much it counts."""
        emotion, addressees = turn.reading.emotion, turn.reading.addressees
        if turn.speaker == self._role.name:
            return emotion, OWN_LINE
        liking = self._role.relationships.get(turn.speaker, 0.0)
        addressed = self._role.name in addressees
        weight = ADDRESSED if addressed else OVERHEARD
        if emotion in HOSTILE:
            if addressed:
                return ("angry" if self._rest.arousal > 0 else "sad"), weight
            return self._take_sides(liking, addressees)
        valence = COORDINATES[emotion][0]
        if addressed and valence > 0.3:
            # Kindness reaches even an enemy, though it counts for less.
            return ("grateful" if emotion == "caring" else emotion), weight * (0.75 + liking / 4)
        if liking < 0 and abs(valence) > 0.3:
            return ("disapproval" if valence > 0 else "happy"), weight * -liking * 0.6
        shared: Emotion = "caring" if emotion in ("regretful", "shy") else emotion
        return shared, weight * (0.25 + 0.75 * max(0.0, liking))

    def _take_sides(self, liking: float, targets: tuple[str, ...]) -> tuple[Emotion, float]:
        for_target = max((self._role.relationships.get(name, 0.0) for name in targets), default=0.0)
        if for_target > 0 and for_target > liking + 0.3:
            return "angry", OVERHEARD * for_target
        if for_target < 0 < liking:
            return "disapproval", OVERHEARD * liking / 2
        return "worried", OVERHEARD / 2


def _along(emotion: Emotion, valence: float, arousal: float) -> float:
    """Direction decides, so that fading anger stays anger until it is nearly gone."""
    towards_valence, towards_arousal = _DIRECTIONS[emotion]
    return valence * towards_valence + arousal * towards_arousal


@hookimpl
def greenroom_moods() -> list[Plugin[Mood]]:
    return [Plugin("drift", Drift)]
