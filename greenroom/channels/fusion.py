"""The default fusion: a weighted average of the channels' readings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from greenroom.affect.vocabulary import Emotion, fold_to_basic
from greenroom.plugins import Fusion, Plugin, Reading, Settings, hookimpl


class Weights(Settings, frozen=True):
    """How much each channel counts, by name. The others count 1."""

    weights: dict[str, Annotated[float, Meta(gt=0, le=1000)]] = {}


class WeightedFusion(Fusion):
    def __init__(self, settings: Weights) -> None:
        self._weights = settings.weights

    def fuse(self, readings: Sequence[Reading]) -> Reading:
        if len(readings) == 1:
            return readings[0]
        weights = [self._weights.get(reading.channel, 1.0) for reading in readings]
        shares = [(weight / sum(weights), r) for weight, r in zip(weights, readings, strict=True)]
        scores = _average((share, r.shares) for share, r in shares)
        basic: dict[Emotion, float] = {}
        if any(r.basic for r in readings):
            basic = _average((share, r.basic or fold_to_basic(r.shares)) for share, r in shares)
        best = max(scores, key=scores.__getitem__)
        surest = max(readings, key=lambda r: r.scores.get(best, r.emotion == best))
        directed = next((r for r in readings if r.addressees), surest)
        fused = Reading.of(
            scores,
            surest.intensity,
            basic={emotion: round(min(score, 1.0), 5) for emotion, score in basic.items()},
            topics=next((r.topics for r in readings if r.topics), ()),
            addressees=directed.addressees,
            named=directed.named,
            reason=surest.reason,
        )
        return replace(
            fused,
            valence=round(sum(share * r.valence for share, r in shares), 3),
            arousal=round(sum(share * r.arousal for share, r in shares), 3),
        )


def _average(shares: Iterable[tuple[float, Mapping[Emotion, float]]]) -> dict[Emotion, float]:
    total: defaultdict[Emotion, float] = defaultdict(float)
    for share, scores in shares:
        for emotion, score in scores.items():
            total[emotion] += share * score
    return total


@hookimpl
def greenroom_fusions() -> list[Plugin[Fusion]]:
    return [Plugin("weighted", WeightedFusion, Weights)]
