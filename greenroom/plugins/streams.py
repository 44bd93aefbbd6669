"""Takes one person's frames through a stream channel, behind a guard."""

from dataclasses import dataclass

from msgspec.structs import replace

from greenroom.affect.signals import Glimpse, Impression, SignalKind
from greenroom.plugins.company import Shared
from greenroom.plugins.dispatcher import Job
from greenroom.plugins.guard import Guard, Health, checker
from greenroom.plugins.interfaces import Stream

Frame = tuple[SignalKind, float, bytes]

_check_impression = checker(Impression)


@dataclass(slots=True)
class Batch:
    """What came of some frames. `fault` says what was wrong with one, and is for its sender."""

    decoded: int = 0
    impressions: int = 0
    fault: str | None = None
    glimpse: Glimpse | None = None


class StreamReader:
    def __init__(self, channel: Shared, health: Health, whose: str) -> None:
        self._plugin = channel.choice.plugin
        # An exception's message could quote a frame, and a report goes into the log.
        self.guard: Guard[Stream] = Guard(
            channel.choice, lambda: channel.instance().open(), health, whose, discreet=True
        )

    def read(self, frames: list[Frame]) -> Job[Batch]:
        """Emptying `frames` before their turn comes keeps them from the channel."""
        return (yield from self.guard.call(self._feed, frames)) or Batch()

    def _feed(self, stream: Stream, frames: list[Frame]) -> Batch:
        batch, signals, latest = Batch(), [], 0.0
        for kind, t, payload in sorted(frames, key=lambda frame: frame[1]):
            try:
                signals.append(kind.decode(t, payload))
                latest = t
            except Exception as error:
                batch.fault = f"A {kind.name} frame could not be read: {str(error)[:200]}"
        batch.decoded = len(signals)
        if signals and (impressions := stream.feed(signals)):
            batch.impressions = len(impressions)
            last: Impression = _check_impression(impressions[-1])
            if last.reading.scores and not any(last.reading.scores.values()):
                raise ValueError("its scores are all zero")
            batch.glimpse = Glimpse(
                self._plugin.name,
                self._plugin.version,
                replace(last.reading, topics=(), addressees=(), flags=()),
                last.confidence,
                max(0.0, latest - last.end),
                last.gesture,
                last.sources,
            )
        return batch
