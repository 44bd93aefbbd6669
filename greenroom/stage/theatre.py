"""Puts the server's parts together, and keeps their time."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from twisted.internet.defer import Deferred, DeferredList
from twisted.internet.task import LoopingCall

from greenroom.affect.records import Utterance
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import Job, ThreadDispatcher
from greenroom.plugins.guard import Health
from greenroom.room.prompter import Pipeline
from greenroom.room.reader import Reader
from greenroom.room.rules import Refused
from greenroom.stage.admission import Admission
from greenroom.stage.clock import HEARTBEAT, AwakeClock
from greenroom.stage.database import StoreError
from greenroom.stage.forms import Order, SetDoors
from greenroom.stage.keys import Keys
from greenroom.stage.orders import carry_out
from greenroom.stage.room_sensors import SensorDesk
from greenroom.stage.rooms import Rooms
from greenroom.stage.sessions import Sessions
from greenroom.stage.store import Store

T = TypeVar("T")

SWEEP_SECONDS = 30.0


class Theatre:
    """`timers` and `wall_clock` tell the time; `reactor` only carries input and output."""

    def __init__(
        self,
        folder: Path,
        company: Company,
        reactor: Any,
        *,
        affect: bool = True,
        timers: Any = None,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.company, self._affect = company, affect
        self.store = Store(folder, reactor)
        stored_keys, open_sessions = self.store.start_up(wall_clock())
        self.keys = Keys(**stored_keys)
        self.clock = AwakeClock(timers or reactor)
        self._dispatcher = ThreadDispatcher(reactor.callFromThread, self.clock.now())
        pipeline = Pipeline(company, self._dispatcher) if affect else None
        # A worker of their own, so that no line's reading waits behind a camera.
        self._sensing = ThreadDispatcher(reactor.callFromThread, self.clock.now())
        streams = company.streams if affect else {}
        self.sensors = SensorDesk(
            streams, company.max_streams, self._sensing, self.keys, self.clock
        )
        self.rooms = Rooms(self.store, self.clock, self.keys, pipeline, self.sensors)
        self.sessions = Sessions(
            self.store, self.rooms, company.catalogue, wall_clock, open_sessions
        )
        self.admission = Admission(self.sessions, self.rooms, self.keys, self.clock)
        self._sleeps = 0
        self._loops = [LoopingCall(self._heartbeat), LoopingCall(self._sweep)]
        for loop, interval in zip(self._loops, (HEARTBEAT, SWEEP_SECONDS), strict=True):
            loop.clock = timers or reactor
            loop.start(interval)

    @property
    def flagging_notice(self) -> str | None:
        """Why lines are not being checked for safeguarding, if that holds for every room."""
        flagging = self.company.flagging
        if not self._affect:
            cause = "Greenroom was started with --no-affect"
        elif not flagging:
            cause = "none of the chosen channels does that (see greenroom.toml)"
        elif broken := [channel.choice.label for channel in flagging if channel.broken]:
            cause = f"the {broken[0]} could not be loaded"
        else:
            return None
        return (
            f"Lines are not being checked for safeguarding, because {cause}. "
            "Plain slurs, explicit words and personal details are still held."
        )

    def run(self, job: Job[T]) -> Deferred[T]:
        result: Deferred[T] = Deferred()
        self._dispatcher.submit(job, result.callback, result.errback)
        return result

    async def warm_up(self) -> None:
        """Load the channels in the background, so that the first line's reading is prompt."""
        for scenario in self.company.catalogue.scenarios.values():
            line = Utterance(scenario.roles[0].name, scenario.title, setting=scenario.setting)
            await self.run(Reader(self.company, Health()).read(line))

    async def rotate_key(self) -> None:
        key = secrets.token_urlsafe(24)
        await self.store.save_secret("director", key)
        self.keys.director = key
        for live in self.rooms:
            live.send_back(lambda viewer: viewer.director, "The key has changed.")

    async def close(self) -> None:
        for loop in self._loops:
            loop.stop()
        self._dispatcher.close()
        self._sensing.close()
        rooms = list(self.rooms)
        await DeferredList([live.saved() for live in rooms], consumeErrors=True)
        for live in rooms:
            live.close("The server is stopping.")
        self.store.close()

    def _heartbeat(self) -> None:
        self._dispatcher.check(self.clock.now())
        self._sensing.check(self.clock.now())
        self.sensors.tick()
        if self._sleeps != self.clock.sleeps:
            # The pages' timers ran on meanwhile.
            self._sleeps = self.clock.sleeps
            for live in self.rooms:
                for listener in live.listeners:
                    listener.send_scene()

    def _sweep(self) -> None:
        self.rooms.retire_idle()
        self.admission.throttle.forget_idle()
        self.admission.pairing_throttle.forget_idle()
        for session_id in self.sessions.expired():
            order = Order(secrets.token_hex(8), SetDoors("closed"))
            closing = Deferred.fromCoroutine(carry_out(self.sessions, session_id, order))
            # It was erased meanwhile, or the store failed and has logged why.
            closing.addErrback(lambda failure: failure.trap(Refused, StoreError))
