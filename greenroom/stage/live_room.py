"""A room on the server: saves what it records, and only then tells those who follow it."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from typing import Any, Protocol

from twisted.internet.defer import Deferred, fail, succeed
from twisted.python.failure import Failure

from greenroom.room import events as ev
from greenroom.room.prompter import Pipeline
from greenroom.room.room import Checkpoint, Room
from greenroom.room.views import NO_SENSING, Scene, Summary, scene_for, summarise
from greenroom.room.visibility import Viewer
from greenroom.scenarios.schema import Scenario
from greenroom.stage import wire
from greenroom.stage.clock import AwakeClock
from greenroom.stage.database import StoreError
from greenroom.stage.feed import Sender
from greenroom.stage.keys import Cursors
from greenroom.stage.room_sensors import RoomSensors, SensorDesk
from greenroom.stage.store import Append, Store
from greenroom.stage.throttle import Bucket

ENTRIES_PER_CHECKPOINT = 500
NOT_SAVED = "The server could not save. Is its disk full? Trying again."

# These leave an actor's `Scene` as it was, and are too frequent to store a summary for.
_FLOW = (ev.Line, ev.Read, ev.Posed, ev.Corrected, ev.Remembered, ev.Sensed)
# Sending an actor the same `Scene` again after one of these would give away a flag, or
# that someone else has agreed to a sensor.
_DESK = (ev.Alerted, ev.Acknowledged, ev.CheckedLate, ev.Unchecked, ev.ChecksResumed, ev.Consented)
# These come up to once a second from everyone on camera, so not even the director gets a `Scene`.
_MOTION = (ev.Sensed, ev.Posed)


class Listener(Protocol):
    viewer: Viewer

    def saved(self, entries: list[ev.Entry], cursor: str, scene_changed: bool) -> None: ...
    def send_scene(self) -> None: ...
    def send_passing(self, message: wire.Typing) -> None: ...
    def dismiss(self, code: str, message: str) -> None: ...


class LiveRoom:
    def __init__(
        self,
        room_id: str,
        epoch: int,
        checkpoint: Checkpoint,
        scenario: Scenario,
        *,
        pipeline: Pipeline | None,
        store: Store,
        clock: AwakeClock,
        cursors: Cursors,
        sensors: SensorDesk,
    ) -> None:
        self.id, self.store, self.cursors = room_id, store, cursors
        self.head = self._handed_over = self._checkpointed = checkpoint.state.seq
        self.listeners: list[Listener] = []
        self.last_used = clock.now()
        self.closed = False
        # By seat and not by socket, so that reconnecting buys nothing.
        self.command_limits: defaultdict[Viewer, Bucket] = defaultdict(lambda: Bucket(1, 10))
        self.hello_limits: defaultdict[tuple[Viewer, type], Bucket] = defaultdict(
            lambda: Bucket(1, 60)
        )
        self._epoch, self._clock = epoch, clock
        self._offset = checkpoint.state.at - clock.now()
        self._marks = checkpoint.marks
        self._unsaved: list[ev.Entry] = []
        self._waiters: list[tuple[int, Deferred[None]]] = []
        self._timer: Any = None
        self._wake_at = inf
        self.room = Room(self, scenario, pipeline, checkpoint)
        self.sensors = RoomSensors(room_id, self.room, sensors, self._online, self._show_sensors)
        self._sensing = NO_SENSING

    def now(self) -> float:
        return self._clock.now() + self._offset

    def record(self, entry: ev.Entry) -> None:
        if not self._unsaved and not self.closed:
            self._save(self._unsaved)
        self._unsaved.append(entry)
        if not isinstance(entry.event, _FLOW):
            # Stopping must not wait for the disk.
            self.sensors.enforce()

    def wake_by(self, time: float) -> None:
        if time < self._wake_at and not self.closed:
            if self._timer:
                self._timer.cancel()
            self._wake_at = time
            self._timer = self._clock.call_later(max(0.0, time - self.now()), self._wake)

    def show_typing(self, role: str) -> None:
        for listener in self.listeners:
            listener.send_passing(wire.Typing(role))

    def scene_for(self, viewer: Viewer) -> Scene:
        room, sensing = self.room, self.sensors.view()
        return scene_for(viewer, room.state, room.scenario, self.now(), self._online(), sensing)

    def summary(self) -> Summary:
        room, sensing = self.room, self.sensors.view()
        return summarise(room.state, room.scenario, self.now(), self._online(), sensing)

    def saved(self) -> Deferred[None]:
        """Fires once everything recorded so far is on disk."""
        if self.head == self.room.state.seq:
            return succeed(None)
        if self.closed:
            return fail(StoreError("the room could not be saved"))
        waiter: Deferred[None] = Deferred()
        self._waiters.append((self.room.state.seq, waiter))
        return waiter

    def attach(self, listener: Listener) -> None:
        self.listeners.append(listener)
        self._show_presence(listener)

    def detach(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        self.last_used = self._clock.now()
        self._show_presence(listener)

    @property
    def sockets(self) -> list[Listener | Sender]:
        return [*self.sensors.senders, *self.listeners]

    def send_back(self, whom: Callable[[Viewer], bool], message: str) -> None:
        """Close these viewers' sockets. They reconnect, and are checked afresh."""
        for socket in self.sockets:
            if whom(socket.viewer):
                socket.dismiss("unavailable", message)

    @property
    def idle(self) -> bool:
        busy = self.room.busy or self.sensors.busy
        return not self.sockets and not busy and self.head == self.room.state.seq

    def retire(self) -> Deferred[bool]:
        """Close an idle room, leaving a checkpoint and an exact summary."""
        self.close("The room is resting.")
        last = Append(self.id, self._epoch, self.head, [], self.room.checkpoint(), self.summary())
        return self.store.append(lambda: last)

    def close(self, message: str) -> None:
        """Stop for good. Whoever asks for the room next gets it afresh from the log."""
        self.closed = True
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self.send_back(lambda _: True, message)
        waiters, self._waiters = self._waiters, []
        for _, waiter in waiters:
            waiter.errback(StoreError("the room could not be saved"))

    def _online(self) -> set[int | None]:
        return {listener.viewer.seat for listener in self.listeners}

    def _show_sensors(self) -> None:
        """Send a `Scene` to the director, and to each seat whose sensors have changed."""
        if self.closed:
            return
        before, now = self._sensing.seats, self.sensors.view()
        self._sensing = now
        changed = {
            seat for seat in {*before, *now.seats} if before.get(seat) != now.seats.get(seat)
        }
        for listener in self.listeners if changed else ():
            if listener.viewer.director or listener.viewer.seat in changed:
                listener.send_scene()

    def _show_presence(self, changed: Listener) -> None:
        self.sensors.enforce()
        self._show_sensors()
        for listener in self.listeners:
            if listener.viewer.director and changed.viewer.seat is not None:
                listener.send_scene()

    def _wake(self) -> None:
        self._timer, self._wake_at = None, inf
        self.room.wake()

    def _save(self, entries: list[ev.Entry]) -> None:
        """`entries` goes on growing until the store is ready for it."""
        self.store.append(self._hand_over).addBoth(self._after_saving, entries)

    def _hand_over(self) -> Append:
        append = Append(self.id, self._epoch, self._handed_over, self._unsaved)
        self._unsaved, self._handed_over = [], self.room.state.seq
        checkpoint = self.room.checkpoint()
        behind = self._handed_over - self._checkpointed
        if checkpoint.marks is not self._marks or behind >= ENTRIES_PER_CHECKPOINT:
            append.checkpoint = checkpoint
            self._marks, self._checkpointed = checkpoint.marks, self._handed_over
        if append.checkpoint or _any_but(_FLOW, append.entries):
            append.summary = summarise(self.room.state, self.room.scenario, self.now(), ())
        return append

    def _after_saving(self, written: bool | Failure, entries: list[ev.Entry]) -> None:
        if written is not True:
            # The state in memory is now ahead of the log, so it must not be used again.
            self.close(NOT_SAVED)
            return
        self.head = entries[-1].seq
        cursor, scene_changed = self.cursors.make(self.head), _any_but(_FLOW + _DESK, entries)
        desk_changed = _any_but(_MOTION, entries)
        if _any_but(_FLOW, entries):
            self._show_sensors()
        for listener in tuple(self.listeners):
            changed = desk_changed if listener.viewer.director else scene_changed
            listener.saved(entries, cursor, changed)
        while self._waiters and self._waiters[0][0] <= self.head:
            self._waiters.pop(0)[1].callback(None)


def _any_but(kinds: tuple[type, ...], entries: list[ev.Entry]) -> bool:
    return not all(isinstance(entry.event, kinds) for entry in entries)
