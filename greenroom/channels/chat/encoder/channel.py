"""Turns the encoder's answers for a line into a reading."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from greenroom.affect.records import MAX_NOTE, Reading, Utterance
from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS, FLAGS, Emotion, Flag
from greenroom.channels.chat.casting import with_cast
from greenroom.channels.chat.disclosures import disclosures
from greenroom.channels.chat.encoder import network, tuning
from greenroom.channels.chat.encoder.addressees.model import AddresseeModel
from greenroom.channels.chat.encoder.context import OUTPUTS, Vector, context_inputs
from greenroom.channels.chat.encoder.network import LOGITS, PART, Encoder, Floats
from greenroom.channels.chat.encoder.topics import TopicIndex
from greenroom.channels.chat.topic_cache import once_a_scenario
from greenroom.language.names import roll_of
from greenroom.language.normalise import Message, normalise
from greenroom.plugins import Channel

SHIPPED = Path(__file__).parent
# Log odds of being a comment, chosen on dev, before the line's own style is heard.
_ODDS_ALONE, _ODDS_IN_CONVERSATION = 3.5, -2.0
# Log odds that raise each flag, chosen on dev. A miss costs more than an alert, but a teacher who
# is alerted too often stops looking. `sexual` had few examples, so it is never very sure.
_FLAG_ODDS = np.array([-1.5 if flag == "sexual" else -0.8 for flag in FLAGS])


class EncoderChannel(Channel):
    def __init__(self, folder: Path, *, context: bool, min_confidence: float) -> None:
        self._encoder = Encoder(folder / network.FILE)
        self._tuning = tuning.Tuning.load(folder / tuning.FILE)
        self._topic_index = once_a_scenario(partial(TopicIndex, self._encoder))
        self._addressees = AddresseeModel()
        self._uses_context = context
        self._min_confidence = min_confidence
        self._previewed: Mapping[str, Floats] = {}

    def preview(self, texts: Sequence[str]) -> None:
        self._previewed = dict(zip(texts, self._encoder.encode(texts), strict=True))

    def read(self, utterances: Sequence[Utterance]) -> list[Reading]:
        texts, previewed = [utterance.text for utterance in utterances], self._previewed
        if all(text in previewed for text in texts):
            encodings = [previewed[text] for text in texts]
        else:
            encodings = list(self._encoder.encode(texts))
        return [self._read(u, e) for u, e in zip(utterances, encodings, strict=True)]

    def _read(self, utterance: Utterance, encoding: Floats) -> Reading:
        forum = _forum_share(utterance, encoding)
        utterance, message = with_cast(utterance), normalise(utterance.text)
        index = self._topic_index(utterance.setting)
        topics = index.choose(self._tuning.topics @ index.signs(encoding, message))
        logits = encoding[:LOGITS] * self._tuning.sharpness + self._tuning.bias
        tone = _named(EMOTIONS, _softmax(logits[PART["emotions"]]))
        audience = self._addressees.find(utterance, message, roll_of(utterance.setting.cast), tone)

        if self._uses_context and utterance.history:
            inputs = context_inputs(utterance, audience.names, topics, self._tuning.usual)
            logits[:OUTPUTS] += inputs @ self._tuning.context
        shares = _softmax(logits[PART["emotions"]])
        if forum:
            shares += forum * (_softmax(logits[PART["forum_emotions"]]) - shares)
        scores = _named(EMOTIONS, shares)
        emotion = max(scores, key=scores.__getitem__)
        reason = f"{emotion.capitalize()}, {scores[emotion]:.0%} sure"
        if scores[emotion] < self._min_confidence:
            emotion, reason = "neutral", "Neutral, as no emotion is clear"
        valence, arousal = (_within(-1, 1, x) for x in encoding[PART["affect"]].tolist())
        intensity = _within(0.3, 1, encoding[PART["intensity"]].item())
        return Reading(
            emotion=emotion,
            intensity=0.0 if emotion == "neutral" else round(intensity, 2),
            valence=round(valence, 3),
            arousal=round(arousal, 3),
            scores=scores,
            basic=_named(BASIC_EMOTIONS, _softmax(logits[PART["basic"]])),
            topics=topics,
            addressees=audience.names,
            named=audience.named,
            flags=_flags(message, encoding),
            reason=f"{reason}. {audience.reason}."[:MAX_NOTE],
        )


def _flags(message: Message, encoding: Floats) -> tuple[Flag, ...]:
    margins = (encoding[PART["flags"]] - _FLAG_ODDS).tolist()
    ranked = sorted(zip(margins, FLAGS, strict=True), reverse=True)
    # The plainest disclosures must never depend on a model's opinion.
    return tuple(dict.fromkeys((*disclosures(message), *(f for m, f in ranked if m > 0))))


def _forum_share(utterance: Utterance, encoding: Floats) -> float:
    """How far to read a line as a lone comment, whose raters call much more neutral."""
    if utterance.setting.cast:
        return 0.0
    alone = all(turn.speaker == utterance.speaker for turn in utterance.history)
    odds = encoding[PART["forum"]].item() + (_ODDS_ALONE if alone else _ODDS_IN_CONVERSATION)
    return (1 + math.tanh(odds / 2)) / 2


def _softmax(logits: Vector) -> Vector:
    odds: Vector = np.exp(logits - logits.max())
    return odds / float(odds.sum())


def _named(names: Sequence[Emotion], shares: Vector) -> dict[Emotion, float]:
    return dict(zip(names, shares.round(5).tolist(), strict=True))


def _within(low: float, high: float, value: float) -> float:
    return max(low, min(high, value))
