"""The rooms that are in memory. They load on demand, and leave when idle."""

from collections.abc import Iterator
from dataclasses import replace
from weakref import WeakValueDictionary

from twisted.internet.defer import DeferredLock

from greenroom.room.prompter import Pipeline
from greenroom.room.room import Checkpoint
from greenroom.room.rules import Refused
from greenroom.room.views import Summary
from greenroom.scenarios.schema import Scenario
from greenroom.stage.clock import AwakeClock
from greenroom.stage.database import StoreError
from greenroom.stage.keys import Keys
from greenroom.stage.live_room import LiveRoom
from greenroom.stage.room_sensors import SensorDesk
from greenroom.stage.store import Store

IDLE_SECONDS = 60.0
GONE = "This session no longer exists."


class Rooms:
    def __init__(
        self,
        store: Store,
        clock: AwakeClock,
        keys: Keys,
        pipeline: Pipeline | None,
        sensors: SensorDesk,
    ) -> None:
        self._store, self._clock, self._keys, self._pipeline = store, clock, keys, pipeline
        self._sensors = sensors
        self._live: dict[str, LiveRoom] = {}
        self._loading: WeakValueDictionary[str, DeferredLock] = WeakValueDictionary()
        self._scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()

    def __iter__(self) -> Iterator[LiveRoom]:
        return iter([live for live in self._live.values() if not live.closed])

    def loaded(self, room_id: str) -> LiveRoom | None:
        live = self._live.get(room_id)
        if live is None or live.closed:
            return None
        live.last_used = self._clock.now()
        return live

    async def get(self, room_id: str) -> LiveRoom:
        async with self._loading.setdefault(room_id, DeferredLock()):
            return self.loaded(room_id) or await self._load(room_id)

    async def summary(self, room_id: str) -> Summary:
        if live := self.loaded(room_id):
            return live.summary()
        stored = await self._store.summary(room_id)
        # Lines are too frequent to store a summary for each, so a running room's may be behind.
        # And a room with unread lines must be woken, or their flags would never be raised.
        wake = stored.status == "running" or stored.unread
        return (await self.get(room_id)).summary() if wake else stored

    def create(self, room_id: str, scenario: Scenario, ai_roles: tuple[str, ...]) -> LiveRoom:
        """Stage a room whose session is being saved in this same turn."""
        live = self._open(room_id, 0, Checkpoint(), scenario)
        live.room.stage(scenario, ai_roles)
        return live

    def retire_idle(self) -> None:
        for room_id, live in list(self._live.items()):
            if not live.closed and live.idle and self._clock.now() - live.last_used > IDLE_SECONDS:
                # The log is whole without this last checkpoint, and the store logs its failures.
                live.retire().addErrback(lambda failure: failure.trap(StoreError))
            if live.closed:
                del self._live[room_id]

    async def _load(self, room_id: str) -> LiveRoom:
        taken = await self._store.take_room(room_id)
        if taken is None:
            raise Refused("closed", GONE)
        epoch, checkpoint = taken
        digest = checkpoint.state.scene.scenario
        scenario = self._scenarios.get(digest) or await self._store.scenario(digest)
        live = self._open(room_id, epoch, checkpoint, self._scenarios.setdefault(digest, scenario))
        live.room.wake()
        return live

    def _open(
        self, room_id: str, epoch: int, checkpoint: Checkpoint, scenario: Scenario
    ) -> LiveRoom:
        live = self._live[room_id] = LiveRoom(
            room_id,
            epoch,
            checkpoint,
            scenario,
            pipeline=self._pipeline and replace(self._pipeline, seed=room_id),
            store=self._store,
            clock=self._clock,
            cursors=self._keys.cursors(room_id),
            sensors=self._sensors,
        )
        return live
