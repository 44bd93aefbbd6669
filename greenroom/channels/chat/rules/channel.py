"""Runs a line through the stages and explains the result."""

from collections.abc import Sequence

from greenroom.affect.records import MAX_NOTE, Reading, Utterance
from greenroom.affect.vocabulary import EMOTIONS, Emotion
from greenroom.channels.chat.casting import with_cast
from greenroom.channels.chat.disclosures import disclosures
from greenroom.channels.chat.rules.audience import find_audience
from greenroom.channels.chat.rules.context import ContextReader
from greenroom.channels.chat.rules.cues import CueRules, Verdict
from greenroom.channels.chat.rules.topics import topic_space
from greenroom.language.names import roll_of
from greenroom.language.normalise import normalise
from greenroom.plugins import Channel

_NO_CUE = Verdict({"neutral": 1.0}, 0.0, "no sign of an emotion")
# Rules are never certain, so every emotion keeps a little weight.
_DOUBT = 0.01


class RulesChannel(Channel):
    """Cue rules first; the context network for lines in which they find nothing."""

    def __init__(self, *, context: bool, topic_threshold: float) -> None:
        self._cues = CueRules()
        self._context = ContextReader() if context else None
        self._topic_threshold = topic_threshold

    def read(self, utterances: Sequence[Utterance]) -> list[Reading]:
        return [self._read(with_cast(utterance)) for utterance in utterances]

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
            named=audience.named,
            flags=disclosures(message),
            reason=f"{emotion.capitalize()}: {verdict.reason}. {audience.reason}."[:MAX_NOTE],
        )
