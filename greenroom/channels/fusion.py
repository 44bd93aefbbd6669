"""The default fusion: a weighted average, except that the negative side wins a contradiction."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from greenroom.affect.vocabulary import COORDINATES, Emotion, fold_to_basic
from greenroom.plugins import Contribution, Fusion, Glimpse, Plugin, Reading, Settings, hookimpl

# A sensor counts for less than words, which tell more emotions apart. Neutral words count for less
# than a clear look or gesture.
SENSOR_WEIGHT = 0.7
NEUTRAL_WORDS_WEIGHT = 0.35
# To contradict another, a reading must be this far from neutral in valence, and this sure.
CLEAR_VALENCE = 0.3
CLEAR_CONFIDENCE = 0.5
# A resting face is often a toss-up between neutral and sad, so this much must lie on its side.
CLEAR_LOOK = 2 / 3


class Weights(Settings, frozen=True):
    """How much each channel counts, by name. The others count 1.

    An impression's confidence halves every `half_life` seconds.
    """

    weights: dict[str, Annotated[float, Meta(gt=0, le=1000)]] = {}
    half_life: Annotated[float, Meta(ge=0.1, le=600)] = 5.0


@dataclass(frozen=True, eq=False)
class _Witness:
    reading: Reading
    account: Contribution
    weight: float
    side: int
    """1 or -1 if it is clearly positive or negative, and otherwise 0."""


class WeightedFusion(Fusion):
    def __init__(self, settings: Weights) -> None:
        self._weights, self._half_life = settings.weights, settings.half_life

    def fuse(self, readings: Sequence[Reading]) -> Reading:
        weights = [self._weights.get(reading.channel, 1.0) for reading in readings]
        return _mix([(w / sum(weights), r) for w, r in zip(weights, readings, strict=True)])

    def blend(self, words: Reading | None, glimpses: Sequence[Glimpse]) -> Reading:
        said = [self._said(words)] if words else []
        seen = [self._seen(glimpse) for glimpse in glimpses]
        everyone = said + seen
        irony = any(line.side * look.side < 0 for line in said for look in seen)
        if irony:
            heeded = [max((w for w in everyone if w.side < 0), key=lambda w: w.weight)]
        else:
            heeded = [witness for witness in everyone if witness.weight > 0]
        blended, shares = _weigh(heeded)
        # A warm line is spread over four emotions, so even a doubtful look could top each of them.
        if not irony and any(w.side and not _lies_on(w.side, blended.emotion) for w in said):
            blended, shares = _weigh(said)
        accounts = (replace(w.account, share=round(shares.get(w, 0.0), 3)) for w in everyone)
        return replace(blended, contributions=tuple(accounts), irony=irony)

    def _said(self, words: Reading) -> _Witness:
        confidence = _agreeing(words)
        weight = self._weights.get(words.channel, 1.0) * max(confidence, 0.01)
        return _Witness(
            words,
            Contribution(words.channel, words.emotion, 0.0, confidence, sources=("words",)),
            weight * (NEUTRAL_WORDS_WEIGHT if words.emotion == "neutral" else 1.0),
            _side(words) if confidence >= CLEAR_CONFIDENCE else 0,
        )

    def _seen(self, glimpse: Glimpse) -> _Witness:
        reading, channel, age = glimpse.reading, glimpse.channel, glimpse.age
        trust = glimpse.confidence * 0.5 ** (age / self._half_life)
        weight = self._weights.get(channel, 1.0) * SENSOR_WEIGHT * trust
        return _Witness(
            reading,
            Contribution(
                channel,
                reading.emotion,
                0.0,
                glimpse.confidence,
                age,
                glimpse.sources,
                glimpse.gesture,
            ),
            # People type with a resting face, whatever they write.
            0.0 if reading.emotion == "neutral" else weight,
            _side(reading) if trust >= CLEAR_CONFIDENCE and _agreeing(reading) >= CLEAR_LOOK else 0,
        )


def _side(reading: Reading) -> int:
    valence = COORDINATES[reading.emotion][0]
    if abs(valence) < CLEAR_VALENCE or valence * reading.valence < 0:
        return 0
    return 1 if valence > 0 else -1


def _lies_on(side: int, emotion: Emotion) -> bool:
    return side * COORDINATES[emotion][0] >= CLEAR_VALENCE


def _agreeing(reading: Reading) -> float:
    """Doubt between grateful and approval is no doubt that a line is warm."""
    side = _side(reading)
    scores = (p for e, p in reading.shares.items() if e == reading.emotion or _lies_on(side, e))
    return round(min(1.0, sum(scores)), 3)


def _weigh(heeded: Sequence[_Witness]) -> tuple[Reading, dict[_Witness, float]]:
    total = sum(witness.weight for witness in heeded)
    shares = {witness: witness.weight / total for witness in heeded}
    return _mix([(s, w.reading) for w, s in shares.items()]) if shares else Reading(), shares


def _mix(shares: Sequence[tuple[float, Reading]]) -> Reading:
    readings = [reading for _, reading in shares]
    if len(readings) == 1:
        return readings[0]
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
