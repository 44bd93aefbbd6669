import asyncio
import threading

import pytest
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import Clock
from twisted.internet.threads import blockingCallFromThread

from greenroom.room import commands as do
from greenroom.stage import forms
from greenroom.stage.client import Client
from greenroom.stage.clock import HEARTBEAT
from greenroom.stage.network import Network
from greenroom.stage.server import listen
from greenroom.stage.theatre import Theatre
from tests import props


class Stage:
    """A real server on loopback, in this process, whose clocks move only when told to."""

    def __init__(self, folder, company, tls=None):
        self.folder, self.company = folder, company
        self.network = Network(0, tls=tls)
        self.wall = 1_800_000_000.0

    def call(self, function, *arguments):
        return blockingCallFromThread(reactor, function, *arguments)

    def start(self):
        def start():
            self.timers = Clock()
            self.theatre = Theatre(
                self.folder, self.company, reactor, timers=self.timers, wall_clock=lambda: self.wall
            )
            self._port = listen(self.theatre, self.network, reactor)

        self.call(start)
        self.url = f"{'https' if self.network.tls else 'http'}://127.0.0.1:{self.network.port}"

    def stop(self):
        self.call(self._port.stopListening)
        self.call(lambda: Deferred.fromCoroutine(self.theatre.close()))
        for transport in self.call(reactor.getReaders):
            if getattr(transport, "server", None) is self._port:
                self.call(transport.abortConnection)

    def settle(self):
        """Wait for the plugins and the store to finish what they have begun."""

        def unsettled():
            rooms = self.theatre.rooms
            return any(
                live.room.busy or live.sensors.busy or live.head != live.room.state.seq
                for live in rooms
            )

        while self.call(unsettled):
            pass

    def tick(self):
        """Half a second, within which waiting frames are read."""
        self.settle()
        self.call(self.timers.pump, [HEARTBEAT] * 2)
        self.settle()

    def wait(self, seconds):
        for _ in range(int(seconds)):
            self.settle()
            self.call(self.timers.pump, [HEARTBEAT] * round(1 / HEARTBEAT))
        self.settle()


class Lesson:
    """A running `trio` in each room, with the AI as Cat."""

    async def begin(self, director, pupils, head_count, scenario="trio"):
        self.director, self.client = director, pupils
        self.session = await director.create_session(scenario, head_count, ai_roles=("Cat",))
        self.room = self.session.rooms[0].id
        self.pupils = [await pupils.join(self.session.code) for _ in range(head_count)]
        self.desk = await director.connect(self.room)
        await self.direct(do.Start())
        return self

    async def order(self, order):
        return await self.director.order(self.session.id, order)

    async def direct(self, command):
        return await self.order(forms.Direct(command))

    async def summaries(self):
        return [card.summary for card in (await self.director.overview(self.session.id)).rooms]


@pytest.fixture(scope="session")
def running_reactor():
    thread = threading.Thread(target=reactor.run, args=[False], daemon=True)
    thread.start()
    yield
    reactor.callFromThread(reactor.stop)
    thread.join()


@pytest.fixture(scope="session")
def company():
    return props.company()


@pytest.fixture
def stage(running_reactor, tmp_path, company):
    stage = Stage(tmp_path / "data", company)
    stage.start()
    yield stage
    stage.stop()


@pytest.fixture
async def director(stage):
    async with Client(stage.url) as client:
        await client.log_in(stage.theatre.keys.director)
        yield client


@pytest.fixture
async def pupils(stage):
    """A client without the director's cookie."""
    async with Client(stage.url) as client:
        yield client


@pytest.fixture
async def lesson(director, pupils):
    """One room."""
    return await asyncio.wait_for(Lesson().begin(director, pupils, 2), 30)


@pytest.fixture
async def whole_class(director, pupils):
    """Five pupils in three rooms."""
    return await asyncio.wait_for(Lesson().begin(director, pupils, 5), 30)
