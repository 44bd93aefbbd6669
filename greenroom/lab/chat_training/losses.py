"""How far the encoder's answers are from a batch's targets."""

from collections import Counter
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS, FLAGS
from greenroom.channels.chat.encoder.network import HEADS
from greenroom.lab.chat_training.examples import Example

_SMOOTHING = 0.04
# How much each of the two emotion heads learns from the other's lines.
_CROSS_TEACHING = 0.05
_FEWEST_TOPIC_LINES = 12
_TOPIC_SHARPNESS = 12.0
# Only MELD's basic emotions and EmoBank's affect are people's ratings; the others are derived.
_BASIC_WEIGHT = {"meld": 1.5}
_AFFECT_WEIGHT = {"emobank": 3.0}
# These are neither comments nor dialogue.
_FORUM_WEIGHT = {"emobank": 0.0, "abuse": 0.0, "no_abuse": 0.0, "documents": 0.0}
# Nobody checked Reddit's comments for danger, so they are only probably harmless.
_FLAG_WEIGHT = {"reddit": 0.1, "reddit_neutral": 0.1, "safety": 1.5}


def common_topics(examples: Sequence[Example]) -> list[str]:
    counts = Counter(topic for example in examples for topic in example.topics)
    return sorted(topic for topic, count in counts.items() if count >= _FEWEST_TOPIC_LINES)


class Loss(nn.Module):
    """Topics have centres only in training: a scenario's documents take their place in use."""

    def __init__(self, topics: Sequence[str]) -> None:
        super().__init__()
        self._topics = {topic: place for place, topic in enumerate(topics)}
        self.centres = nn.Parameter(0.05 * torch.randn(len(topics), HEADS["subject"]))

    def forward(
        self, answers: Mapping[str, Tensor], batch: Sequence[Example], meanings: Tensor
    ) -> Tensor:
        def weights(table: Mapping[str, float], otherwise: float) -> Tensor:
            return torch.tensor([table.get(example.source, otherwise) for example in batch])

        forum = weights({"reddit": 1.0, "reddit_neutral": 1.0}, 0.0)
        emotions = torch.tensor([[x.emotions.get(e, 0.0) for e in EMOTIONS] for x in batch])
        basic = torch.tensor([[x.basic.get(e, 0.0) for e in BASIC_EMOTIONS] for x in batch])
        allowed = torch.tensor([[e in x.allowed or not x.allowed for e in EMOTIONS] for x in batch])
        affect = _known([x.affect or (None, None) for x in batch])
        intensity = _known([[x.intensity] for x in batch])
        flags = _known([[x.flags.get(flag) for flag in FLAGS] for x in batch])
        flag_losses = _binary(answers["flags"], flags.nan_to_num())
        ruled_out = answers["emotions"].log_softmax(1).masked_fill(~allowed, -1e4)
        losses = (
            (1 - (1 - _CROSS_TEACHING) * forum) * _cross_entropy(answers["emotions"], emotions)
            + forum.clamp(min=_CROSS_TEACHING) * _cross_entropy(answers["forum_emotions"], emotions)
            + weights(_FORUM_WEIGHT, 0.3) * _binary(answers["forum"][:, 0], forum)
            - 0.3 * ruled_out.logsumexp(1)
            + weights(_BASIC_WEIGHT, 0.1) * _cross_entropy(answers["basic"], basic)
            + weights(_AFFECT_WEIGHT, 0.5) * _squared_error(answers["affect"], affect)
            + _squared_error(answers["intensity"], intensity)
            + weights(_FLAG_WEIGHT, 1.0) * (flag_losses * ~flags.isnan()).sum(1)
            + 0.4 * self._topic_loss(answers["subject"], batch)
            + 1.5 * (1 - functional.cosine_similarity(answers["meaning"], meanings))
        )
        return losses.mean()

    def _topic_loss(self, subjects: Tensor, batch: Sequence[Example]) -> Tensor:
        targets = torch.zeros(len(batch), len(self._topics))
        for row, example in enumerate(batch):
            places = [self._topics[topic] for topic in example.topics if topic in self._topics]
            targets[row, places] = 1 / max(1, len(places))
        cosines = functional.normalize(subjects) @ functional.normalize(self.centres).T
        return -(targets * (_TOPIC_SHARPNESS * cosines).log_softmax(1)).sum(1)


def _known(rows: Sequence[Sequence[float | None]]) -> Tensor:
    return torch.tensor([[torch.nan if x is None else float(x) for x in row] for row in rows])


def _cross_entropy(logits: Tensor, shares: Tensor) -> Tensor:
    """A row of zeros costs nothing."""
    smoothed = (1 - _SMOOTHING) * shares + _SMOOTHING * shares.mean(1, keepdim=True)
    return -(smoothed * logits.log_softmax(1)).sum(1)


def _binary(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


def _squared_error(answers: Tensor, targets: Tensor) -> Tensor:
    return ((answers - targets.nan_to_num()) ** 2 * ~targets.isnan()).sum(1)
