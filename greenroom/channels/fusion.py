"""The default fusion: a weighted average of the channels' readings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from greenroom.affect.vocabulary import Emotion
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
        scores: defaultdict[Emotion, float] = defaultdict(float)
        for share, reading in shares:
            for emotion, score in (reading.scores or {reading.emotion: 1.0}).items():
                scores[emotion] += share * score
        best = max(scores, key=scores.__getitem__)
        surest = max(readings, key=lambda r: r.scores.get(best, r.emotion == best))
        directed = next((r for r in readings if r.addressees), surest)
        fused = Reading.of(
            scores,
            surest.intensity,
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


@hookimpl
def greenroom_fusions() -> list[Plugin[Fusion]]:
    return [Plugin("weighted", WeightedFusion, Weights)]
