"""Runs a line through the stages and explains the result."""

from collections.abc import Sequence

from msgspec.structs import replace

from greenroom.affect.records import Member, Reading, Utterance
from greenroom.affect.vocabulary import EMOTIONS, Emotion
from greenroom.channels.chat.audience import find_audience
from greenroom.channels.chat.context import ContextReader
from greenroom.channels.chat.cues import CueRules, Verdict
from greenroom.channels.chat.disclosures import disclosures
from greenroom.channels.chat.names import roll_of
from greenroom.channels.chat.normalise import normalise
from greenroom.channels.chat.topics import topic_space
from greenroom.plugins import Channel

_NO_CUE = Verdict({"neutral": 1.0}, 0.0, "no sign of an emotion")
# Rules are never certain, so every emotion keeps a little weight.
_DOUBT = 0.01
_MAX_REASON = 500


class RulesChannel(Channel):
    """Cue rules first; the context network for lines in which they find nothing."""

    def __init__(self, *, context: bool, topic_threshold: float) -> None:
        self._cues = CueRules()
        self._context = ContextReader() if context else None
        self._topic_threshold = topic_threshold

    def read(self, utterances: Sequence[Utterance]) -> list[Reading]:
        return [self._read(_with_cast(utterance)) for utterance in utterances]

    def _read(self, utterance: Utterance) -> Reading:
        message = normalise(utterance.text, self._cues.words)
        roll = roll_of(utterance.setting.cast)
        themes = topic_space(utterance.setting).themes(message, self._topic_threshold, roll.words)
        audience = find_audience(utterance, message, themes, roll)
        verdict = self._cues.judge(message, roll.words)
        if not verdict and self._context:
            verdict = self._context.judge(utterance, message, themes, audience)
        verdict = verdict or _NO_CUE

        weights: dict[Emotion, float] = {e: verdict.weights.get(e, 0.0) + _DOUBT for e in EMOTIONS}
        emotion = max(weights, key=weights.__getitem__)
        return Reading.of(
            weights,
            verdict.intensity,
            topics=themes.topics,
            addressees=audience.names,
            flags=disclosures(message),
            reason=f"{emotion.capitalize()}: {verdict.reason}. {audience.reason}."[:_MAX_REASON],
        )


def _with_cast(utterance: Utterance) -> Utterance:
    """Spell speakers as the cast does. Without a cast, the speakers so far stand in for one."""
    setting, history = utterance.setting, utterance.history
    speakers = dict.fromkeys([*(turn.speaker for turn in history), utterance.speaker])
    names = [member.name for member in setting.cast] or list(speakers)
    spellings = {name.casefold(): name for name in reversed(names)}
    if not setting.cast:
        setting = replace(setting, cast=tuple(map(Member, sorted(spellings.values()))))
    respelt = {name: spellings.get(name.casefold(), name) for name in speakers}
    if any(name != spelling for name, spelling in respelt.items()):
        history = tuple(replace(turn, speaker=respelt[turn.speaker]) for turn in history)
    return Utterance(respelt[utterance.speaker], utterance.text, history, setting)
