"""Reads a line that has no cue of its own from what its audience has just shown."""

from collections.abc import Sequence
from statistics import fmean

from greenroom.affect.records import Turn, Utterance
from greenroom.affect.vocabulary import COORDINATES, Emotion
from greenroom.channels.chat.rules.audience import LOOK_BACK, Audience
from greenroom.channels.chat.rules.cues import NEGATORS, Verdict
from greenroom.channels.chat.rules.network import ContextNetwork
from greenroom.channels.chat.rules.topics import Themes
from greenroom.language.everyday import word_set
from greenroom.language.normalise import Message

# An implied emotion is weaker than its cause, and a faint one implies nothing, so a scene without
# fresh cues returns to neutral instead of feeding on its own guesses.
_FADING = 0.7
_FAINTEST = 0.4

_SELF = frozenset(("i", "me", "my", "myself"))
_OTHERS = frozenset(("you", "your", "yourself", "he", "him", "his", "she", "her", "they", "them"))
_QUESTION_WORDS = word_set("what when where which who how do does did can is are have has")
_INWARD: tuple[Emotion, ...] = ("sad", "worried", "regretful")
_OUTWARD: tuple[Emotion, ...] = ("angry", "disapproval", "caring")
_FOCUS_GAIN = 2.0
_INERTIA_GAIN = 1.5


class ContextReader:
    """The network, with the checks that decide when to ask it."""

    def __init__(self) -> None:
        self._network = ContextNetwork()

    def judge(
        self, utterance: Utterance, message: Message, themes: Themes, audience: Audience
    ) -> Verdict | None:
        """The emotion that the context implies, if the line is part of an emotional exchange."""
        recent = utterance.history[-LOOK_BACK:]
        shown = [turn for name in audience.names if (turn := _last_shown(recent, name))]
        same_topic = any(set(themes.topics) & set(turn.reading.topics) for turn in shown)
        if not (same_topic or (shown and audience.answers and _is_personal(message, themes))):
            return None
        relationship = fmean(_relationship(utterance, turn.speaker) for turn in shown)
        weights = self._network.predict([turn.reading.emotion for turn in shown], relationship)

        # The network cannot see the line, so it gives one answer to all who are attacked. Those
        # who speak only of themselves tend to be hurt, and those who point at others to hit back.
        if not _OTHERS.isdisjoint(message.words):
            favoured = _OUTWARD
        else:
            favoured = () if _SELF.isdisjoint(message.words) else _INWARD
        for emotion in favoured:
            weights[emotion] *= _FOCUS_GAIN
        own = _last_shown(recent, utterance.speaker)
        if own and own.reading.emotion in weights:
            weights[own.reading.emotion] *= _INERTIA_GAIN

        guess = max(weights, key=weights.__getitem__)
        # Warmth is too bold a guess about a denial, such as "you never help".
        if guess == "neutral" or (COORDINATES[guess][0] > 0 and NEGATORS & set(message.words)):
            return None
        cause = shown[0]
        terms = "good" if relationship > 0 else "bad" if relationship < 0 else "neutral"
        return Verdict(
            weights,
            _FADING * max(turn.reading.intensity for turn in shown),
            f"a guess from context, as {cause.speaker} came across as {cause.reading.emotion}"
            f" and they are on {terms} terms",
        )


def _is_personal(message: Message, themes: Themes) -> bool:
    """A statement about the people in the scene, not small talk or a change of subject."""
    words = message.words
    about_people = bool(_OTHERS & set(words) or (_SELF & set(words) and not themes.topics))
    return about_people and not (themes.small_talk or message.asks or words[0] in _QUESTION_WORDS)


def _last_shown(recent: Sequence[Turn], name: str) -> Turn | None:
    """The character's latest clear emotion, if it is in one of their last two lines."""
    latest = [turn for turn in reversed(recent) if turn.speaker == name][:2]
    shown = next((turn for turn in latest if turn.reading.emotion != "neutral"), None)
    return shown if shown and shown.reading.intensity >= _FAINTEST else None


def _relationship(utterance: Utterance, other: str) -> int:
    """Friendly, neutral or hostile, as the speaker sees it."""
    warmth = utterance.relationships.get(other, 0.0)
    return (warmth >= 0.25) - (warmth <= -0.25)
