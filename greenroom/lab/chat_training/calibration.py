"""Fits what comes after the encoder: its confidence, its context and its topic weights."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from greenroom.affect.records import Setting, Turn, Utterance
from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS, Emotion
from greenroom.channels.chat.encoder import network, tuning
from greenroom.channels.chat.encoder.channel import EncoderChannel
from greenroom.channels.chat.encoder.context import INPUTS, OUTPUTS, Vector, context_inputs
from greenroom.channels.chat.encoder.network import LOGITS, PART, Encoder
from greenroom.channels.chat.encoder.tuning import Tuning
from greenroom.corpora import classroom, public
from greenroom.corpora.classroom import Split
from greenroom.corpora.labelled import Labelled
from greenroom.lab.chat_training.topic_weights import fit_topic_weights
from greenroom.plugins.catalogue import Catalogue
from greenroom.room.state import WINDOW

Script = tuple[Setting, Sequence[Labelled]]


class _Played(NamedTuple):
    """For each line: its logits without context, its context, and its label's place."""

    logits: Vector
    inputs: Vector
    labels: Vector


def calibrate(folder: Path, data: Path, limit: int | None = None) -> None:
    """Write the tuning for the encoder in `folder`, from the train and dev splits."""
    encoder = Encoder(folder / network.FILE)
    splits: tuple[Split, Split] = "train", "dev"
    scenes = {split: _classroom(split, limit) for split in splits}
    meld = {split: list(public.meld(data / "meld", split))[:limit] for split in splits}
    heard = [line for _, lines in scenes["dev"] for line in lines]
    comments = list(public.goemotions_10(data / "goemotions", "dev"))[:limit]

    sharpness, bias = np.ones(LOGITS), np.zeros(LOGITS)
    heads = (
        ("emotions", EMOTIONS, heard, None),
        ("basic", BASIC_EMOTIONS, meld["dev"], "weighted"),
        ("forum_emotions", EMOTIONS, comments, "macro"),
    )
    for head, names, lines, average in heads:
        logits = _encode(encoder, lines)[:, PART[head]]
        labels = _places(lines, names)
        sharpness[PART[head]] = scale = _best_scale(0 * logits, logits, labels)
        if average:
            bias[PART[head].start] = _neutral_bias(scale * logits, labels, average)
    usual = np.bincount(_places(heard, EMOTIONS), minlength=len(EMOTIONS)) / len(heard)
    without_context = Tuning(
        sharpness=sharpness,
        bias=bias,
        context=np.zeros((INPUTS, OUTPUTS)),
        usual=usual,
        topics=fit_topic_weights(encoder),
    )
    without_context.save(folder / tuning.FILE)

    channel = EncoderChannel(folder, context=False, min_confidence=0)
    weights = [
        _context_weights(*(_play(channel, scenes[s], EMOTIONS, usual) for s in splits)),
        _context_weights(
            *(_play(channel, [(Setting(), meld[s])], BASIC_EMOTIONS, usual) for s in splits)
        ),
    ]
    without_context._replace(context=np.hstack(weights)).save(folder / tuning.FILE)


def _classroom(split: Split, limit: int | None) -> list[Script]:
    scenarios = Catalogue().scenarios
    topics = Setting(topics=scenarios["bullying"].topics)
    return [
        (scenarios[name].setting if name else topics, classroom.read_part(part, split)[:limit])
        for part, name in classroom.SCENES.items()
    ]


def _encode(encoder: Encoder, lines: Sequence[Labelled]) -> Vector:
    return encoder.encode([line.row.text for line in lines]).astype(float)


def _places(lines: Sequence[Labelled], names: Sequence[Emotion]) -> Vector:
    return np.array([names.index(line.emotion) for line in lines])


def _best_scale(fixed: Vector, scaled: Vector, labels: Vector) -> float:
    """The multiple of `scaled` that, added to `fixed`, makes the labels most likely."""

    def surprise(scale: float) -> float:
        return -float(
            log_softmax(fixed + scale * scaled, axis=1)[range(len(labels)), labels].mean()
        )

    return float(minimize_scalar(surprise, bounds=(0, 3)).x)


def _neutral_bias(logits: Vector, labels: Vector, average: str) -> float:
    """Neutral is so common in public data that its share decides the F1 of all the others."""
    logits = logits[:, : labels.max() + 1]
    neutral = np.eye(logits.shape[1])[0]

    def f1_around(bias: float) -> float:
        guesses = ((logits + (bias + near) * neutral).argmax(1) for near in (-0.2, 0, 0.2))
        return float(sum(f1_score(labels, guess, average=average) for guess in guesses))

    return max((step / 5 for step in range(-4, 5)), key=f1_around)


def _context_weights(train: _Played, dev: _Played) -> Vector:
    """How context shifts the odds of each emotion, scaled by how far dev shows that to help.

    The line itself is left out: the encoder knows its training lines by heart, so beside them
    context would seem useless.
    """
    model = LogisticRegression(C=0.05, max_iter=500).fit(train.inputs, train.labels)
    weights = np.zeros((INPUTS, train.logits.shape[1]))
    weights[:, model.classes_] = model.coef_.T
    return weights * _best_scale(dev.logits, dev.inputs @ weights, dev.labels)


def _play(
    channel: EncoderChannel, scripts: Sequence[Script], names: Sequence[Emotion], usual: Vector
) -> _Played:
    logits, inputs = [], []
    for setting, lines in scripts:
        channel.preview([line.row.text for line in lines])
        for utterance, turn in _turns(channel, setting, lines):
            reading = turn.reading
            scores = reading.scores if names is EMOTIONS else reading.basic
            logits.append(np.log([scores[name] + 1e-6 for name in names]))
            inputs.append(context_inputs(utterance, reading.addressees, reading.topics, usual))
    labels = _places([line for _, lines in scripts for line in lines], names)
    return _Played(np.array(logits), np.array(inputs), labels)


def _turns(
    channel: EncoderChannel, setting: Setting, lines: Sequence[Labelled]
) -> Iterator[tuple[Utterance, Turn]]:
    for _, scene in groupby(lines, lambda line: line.row.scene):
        history: deque[Turn] = deque(maxlen=WINDOW)
        for number, (speaker, text, _) in enumerate(line.row for line in scene):
            utterance = Utterance(speaker, text, tuple(history), setting)
            history.append(Turn(number, speaker, text, reading=channel.read([utterance])[0]))
            yield utterance, history[-1]
