"""One person's frames on their way to one stream channel. They are only ever in memory."""

from collections import deque
from collections.abc import Callable
from math import ceil, inf
from typing import Literal, Protocol

from greenroom.plugins.company import Shared
from greenroom.plugins.dispatcher import Dispatcher
from greenroom.plugins.guard import Health
from greenroom.plugins.streams import Batch, Frame, StreamReader
from greenroom.room.room import Room
from greenroom.room.rules import Refused
from greenroom.room.visibility import Viewer
from greenroom.stage import sensor_wire
from greenroom.stage.clock import AwakeClock
from greenroom.stage.throttle import Bucket

# Seconds' worth of frames that may arrive at once, and that may wait for the worker.
BURST_SECONDS = 2.0
# Frames are read once they span this many seconds, or the first has waited as long. A trip to the
# worker, and a call of a channel, each cost more than a frame does.
BATCH_SECONDS = 0.4
# A sender counts as live for this long after its last good frame.
LIVE_SECONDS = 2.0
# A stream holds its last frames, so it is dropped when the next is this many seconds overdue.
SILENT_SECONDS = 5.0


class Sender(Protocol):
    """A sensor's socket."""

    viewer: Viewer
    place: Literal["page", "paired"]

    def show_gate(self, gate: sensor_wire.Gate) -> None: ...
    def refuse(self, refusal: Refused) -> None: ...
    def dismiss(self, code: str, message: str) -> None: ...


class Feed:
    """It outlasts its senders, so that reconnecting resets neither its limits nor its guard."""

    def __init__(
        self,
        room: Room,
        seat: int,
        channel: Shared,
        dispatcher: Dispatcher,
        clock: AwakeClock,
        count: Callable[[Batch], None],
    ) -> None:
        self.sender: Sender | None = None
        self.gate: sensor_wire.Gate | None = None
        self.busy = False
        self._room, self._seat, self._dispatcher, self._clock = room, seat, dispatcher, clock
        self._count, self._health = count, Health()
        self._reader = StreamReader(channel, self._health, f"seat {seat}")
        self._kinds = {
            kind.name: (kind, Bucket(kind.max_per_second, 1 + BURST_SECONDS * kind.max_per_second))
            for kind in channel.signals
        }
        self.max_bytes = max(kind.max_bytes for kind in channel.signals)
        self.max_per_second = sum(kind.max_per_second for kind in channel.signals)
        self._patience = SILENT_SECONDS + 1 / self.max_per_second
        self._waiting: deque[Frame] = deque(maxlen=ceil(BURST_SECONDS * self.max_per_second))
        # The frames of the job that is under way, unless its result is no longer wanted.
        self._reading: list[Frame] | None = None
        self._last_t: dict[str, float] = {}
        self._first_at = self._arrived_at = self._read_at = -inf

    @property
    def live(self) -> bool:
        return self._clock.now() - self._read_at < LIVE_SECONDS

    def take(self, message: bytes, now: float) -> None:
        """Queue a frame, in place of the oldest if the worker is behind. Raises `Refused`."""
        gate = self.gate
        assert gate is not None
        if not gate.open:
            raise Refused(gate.code or "", gate.message or "")
        try:
            name, t, payload = sensor_wire.unpack_frame(message)
        except ValueError as error:
            raise Refused("bad_frame", str(error)) from None
        if name not in self._kinds:
            known = " or ".join(self._kinds)
            raise Refused("bad_frame", f"This channel reads {known} frames, and not {name!r}.")
        kind, bucket = self._kinds[name]
        if len(payload) > kind.max_bytes:
            raise Refused("too_big", f"A {name} frame is at most {kind.max_bytes} bytes.")
        if not bucket.take(now):
            raise Refused("too_fast", f"At most {kind.max_per_second:g} {name} frames a second.")
        if t < self._last_t.get(name, t):
            self.forget()
        self._last_t[name], self._arrived_at = t, now
        if not self._waiting:
            self._first_at = now
        self._waiting.append((kind, t, payload))

    def forget(self) -> None:
        """Drop the waiting frames, any result on its way, and what the channel remembers."""
        self._waiting.clear()
        self._last_t.clear()
        self._read_at = -inf
        if self._reading is not None:
            self._reading.clear()
            self._reading = None
        if not self.busy:
            self._reader.guard.discard()

    def tick(self, now: float) -> None:
        self.read(now)
        if self._last_t and not self.busy and now - self._arrived_at > self._patience:
            self.forget()

    def read(self, now: float) -> None:
        """Hand the waiting frames to the worker as one job, if they are due and it is free."""
        if self.busy or not self._waiting:
            return
        if max(self._waiting[-1][1] - self._waiting[0][1], now - self._first_at) < BATCH_SECONDS:
            return
        frames, arrived_at = list(self._waiting), self._arrived_at
        self._waiting.clear()
        self._health.now = now
        if self._reader.guard.resting:
            self._refuse("switched_off", "The channel has failed, and will be tried again later.")
            return
        self.busy, self._reading = True, frames
        self._dispatcher.submit(
            self._reader.read(frames),
            lambda batch: self._done(batch, arrived_at),
            lambda _: self._done(Batch(), arrived_at),
        )

    def _done(self, batch: Batch, arrived_at: float) -> None:
        wanted, self.busy, self._reading = self._reading is not None, False, None
        while self._health.reports:
            self._room.report(self._health.reports.pop())
        if not wanted:
            self._reader.guard.discard()
            return
        now = self._clock.now()
        self._count(batch)
        if batch.decoded:
            self._read_at = now
        if batch.fault:
            self._refuse("bad_frame", batch.fault)
        if batch.glimpse:
            self._room.sense(self._seat, batch.glimpse.later(now - arrived_at))

    def _refuse(self, code: str, message: str) -> None:
        if self.sender:
            self.sender.refuse(Refused(code, message))
