"""Loads a real server through real sockets on loopback, and measures it."""

import asyncio
import gc
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import msgspec
import psutil
from msgspec.structs import replace

from greenroom.affect.acts import MAX_LINE_LENGTH
from greenroom.affect.records import Record
from greenroom.corpora.transcripts import TranscriptError, read_sample
from greenroom.lab.server_process import ServerProcess
from greenroom.plugins.guard import PluginFailed
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.rules import Refused
from greenroom.scenarios.loader import BUNDLED, load_scenario
from greenroom.scenarios.repertoire import SLOT, authored, listed
from greenroom.scenarios.schema import Scenario
from greenroom.stage import forms
from greenroom.stage.client import Client, Connection
from greenroom.stage.network import raise_socket_limit

PEOPLE = 5
ROOMS_A_CLASS = 6
SECONDS_A_LINE = 10.0
DRAIN_SECONDS = 30.0
AI_ROLE = "Dave"


class StageFigures(Record, frozen=True):
    """Latencies run from a line's scheduled send until the last actor in its room has it."""

    rooms: int
    seconds: float
    lines: int
    ai_lines: int
    refused: int
    held: int
    lost: int
    unread: int
    server_cpu_ms_per_line: float | None
    line_p50_ms: float | None
    line_p99_ms: float | None
    reading_p50_ms: float | None
    reading_p99_ms: float | None
    server_rss_mb: float
    ready_s: float


@dataclass(eq=False)
class _Sent:
    scheduled: float
    shown: list[float] = field(default_factory=list)
    read: list[float] = field(default_factory=list)
    refused: bool = False
    held: bool = False


@dataclass
class _Room:
    """Each actor's lines arrive in the order sent, which is how they are matched up."""

    actors: list[Connection] = field(default_factory=list)
    sent: dict[str, list[_Sent]] = field(default_factory=dict)
    by_number: dict[int, _Sent] = field(default_factory=dict)
    ai_lines: set[int] = field(default_factory=set)
    measuring: bool = False

    def on_event(self, event: ev.Event) -> None:
        if not self.measuring:
            return
        match event:
            case ev.Line(line=number, role=role) if role == AI_ROLE:
                self.ai_lines.add(number)
            case ev.Line(line=number, role=role):
                if number not in self.by_number:
                    self.by_number[number] = self.sent[role].pop(0)
                self.by_number[number].shown.append(time.perf_counter())
            case ev.Read(line=number) if number in self.by_number:
                self.by_number[number].read.append(time.perf_counter())
            case ev.Held(role=role):
                self.sent[role].pop(0).held = True


def bench_stage(rooms: int, seconds: float, affect: bool, lines: Sequence[str]) -> StageFigures:
    """With no `lines`, people speak the lines written for both bundled scenarios."""

    async def run() -> StageFigures:
        async with seated(rooms, affect, lines) as load:
            figures, _ = await load.measure(seconds)
            return figures

    return asyncio.run(run())


@asynccontextmanager
async def seated(
    rooms: int, affect: bool, lines: Sequence[str], config: str = ""
) -> AsyncIterator["Load"]:
    """A new server with `config` as its greenroom.toml, and a scene running in each room."""
    raise_socket_limit()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "scenarios", "bench.yaml")
        file.parent.mkdir()
        file.write_bytes(msgspec.json.encode(_six_role_scenario()))
        Path(folder, "greenroom.toml").write_text(config, encoding="utf-8")
        started = time.perf_counter()
        with ServerProcess(Path(folder), *([] if affect else ["--no-affect"])) as server:
            ready = time.perf_counter() - started
            async with Client(server.url) as client:
                load = Load(server, client, affect, lines or _authored_lines(), ready)
                await load.seat(rooms)
                yield load


def read_lines(file: Path) -> list[str]:
    """A transcript's lines, or the rows of a text file that names no speakers."""
    if lines := [row.text[:MAX_LINE_LENGTH] for row in read_sample(file) if row.text.strip()]:
        return lines
    raise TranscriptError(f"{file}: there are no lines in it")


def _six_role_scenario() -> Scenario:
    bullying = load_scenario(BUNDLED / "bullying")
    classmate = replace(bullying.role("Elise"), name="Classmate", aliases=())
    return replace(bullying, name="bench", minutes=None, roles=(*bullying.roles, classmate))


def _authored_lines() -> list[str]:
    return [
        SLOT.sub(AI_ROLE, wording)
        for name in ("bullying", "crohns")
        for repertoire in load_scenario(BUNDLED / name).lines.values()
        for lines in repertoire.values()
        for line in lines
        for wording in listed(authored(line).say)
    ]


class Load:
    def __init__(
        self,
        server: ServerProcess,
        client: Client,
        affect: bool,
        lines: Sequence[str],
        ready: float,
    ) -> None:
        self.server, self.director = server, client
        self._affect, self._lines, self._ready = affect, lines, ready
        self._process = psutil.Process(server.process.pid)
        self._rooms: list[_Room] = []
        self._sessions: list[str] = []
        self._sent: list[_Sent] = []

    @property
    def actors(self) -> list[Connection]:
        """One from each room, then another from each, and so on."""
        return [room.actors[place] for place in range(PEOPLE) for room in self._rooms]

    async def seat(self, count: int) -> None:
        await self.director.log_in(self.server.key)
        while len(self._rooms) < count:
            await self._seat_class(min(ROOMS_A_CLASS, count - len(self._rooms)))
        for session in self._sessions:
            await self.director.order(session, forms.Direct(do.Start()))
        await self._wait_for_models(self.actors[0])

    async def measure(self, seconds: float) -> tuple[StageFigures, float]:
        """Play the same lines at the same times on each call. Also gives the share of a core."""
        rooms, self._sent = self._rooms, []
        cpu, start = self._cpu(), time.perf_counter()
        for room in rooms:
            room.measuring = True
            room.ai_lines.clear()
        # A pause in this process would be counted as the server's latency.
        gc.disable()
        try:
            await self._play(rooms, start, seconds)
        finally:
            gc.enable()
        cpu, elapsed = self._cpu() - cpu, time.perf_counter() - start
        rss = sum(process.memory_info().rss for process in self._processes())
        # Actors cannot tell a failed reading from a neutral one, and failing is quick.
        overviews = [await self.director.overview(session) for session in self._sessions]
        cards = [card for overview in overviews for card in overview.rooms]
        if any(alert.kind == "unchecked" for card in cards for alert in card.summary.alerts):
            raise PluginFailed("the chat channel failed, so the figures would mean nothing")
        spoken = [sent for sent in self._sent if not sent.refused and not sent.held]
        shown = [sent.shown[-1] - sent.scheduled for sent in spoken if len(sent.shown) == PEOPLE]
        read = [sent.read[-1] - sent.scheduled for sent in spoken if len(sent.read) == PEOPLE]
        figures = StageFigures(
            rooms=len(rooms),
            seconds=seconds,
            lines=len(spoken),
            ai_lines=sum(len(room.ai_lines) for room in rooms),
            refused=sum(sent.refused for sent in self._sent),
            held=sum(sent.held for sent in self._sent),
            lost=len(spoken) - len(shown),
            unread=len(spoken) - len(read) if self._affect else 0,
            server_cpu_ms_per_line=round(1000 * cpu / len(spoken), 3) if spoken else None,
            line_p50_ms=_quantile_ms(shown, 0.5),
            line_p99_ms=_quantile_ms(shown, 0.99),
            reading_p50_ms=_quantile_ms(read, 0.5),
            reading_p99_ms=_quantile_ms(read, 0.99),
            server_rss_mb=round(rss / 2**20, 1),
            ready_s=round(self._ready, 2),
        )
        return figures, cpu / elapsed

    async def _seat_class(self, size: int) -> None:
        client = self.director
        session = await client.create_session("bench", PEOPLE * size, ai_roles=(AI_ROLE,))
        by_id = {card.id: _Room() for card in session.rooms}
        for _ in range(PEOPLE * size):
            ticket = await client.request("POST", "join", forms.Ticket, forms.Join(session.code))
            room = by_id[ticket.room]
            room.actors.append(await client.connect(ticket.room, ticket.token, room.on_event))
        self._rooms += by_id.values()
        self._sessions.append(session.id)

    async def _wait_for_models(self, actor: Connection) -> None:
        """Start-up is not part of the cost of a line, so let one be read first."""
        if self._affect:
            async with Client(self.server.url) as client:
                watcher = await client.connect(actor.room, actor.token)
                await actor.do(do.Say("Are we all here?"))
                await watcher.until(lambda: any(isinstance(e, ev.Read) for e in watcher.events))
            await asyncio.sleep(1)

    async def _play(self, rooms: list[_Room], start: float, seconds: float) -> None:
        sends: list[asyncio.Task[None]] = []
        loop, random = asyncio.get_running_loop(), Random(0)

        def send(room: _Room, actor: Connection, scheduled: float) -> None:
            text = random.choice(self._lines)
            sends.append(asyncio.create_task(self._say(room, actor, text, scheduled)))

        for room in rooms:
            for actor in room.actors:
                at = start
                while (at := at + random.expovariate(1 / SECONDS_A_LINE)) < start + seconds:
                    loop.call_later(at - time.perf_counter(), partial(send, room, actor, at))
        await asyncio.sleep(start + seconds + 0.01 - time.perf_counter())
        while not self._settled() and time.perf_counter() < start + seconds + DRAIN_SECONDS:
            await asyncio.sleep(0.1)
        for task in sends:
            task.cancel()

    async def _say(self, room: _Room, actor: Connection, text: str, scheduled: float) -> None:
        assert actor.scene.you and actor.scene.you.role
        sent, queue = _Sent(scheduled), room.sent.setdefault(actor.scene.you.role, [])
        self._sent.append(sent)
        queue.append(sent)
        try:
            await actor.do(do.Say(text))
        except Refused:
            sent.refused = True
            queue.remove(sent)

    def _settled(self) -> bool:
        return all(
            sent.refused or sent.held or len(sent.read if self._affect else sent.shown) == PEOPLE
            for sent in self._sent
        )

    def _processes(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]

    def _cpu(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._processes())


def _quantile_ms(seconds: list[float], share: float) -> float | None:
    return round(1000 * sorted(seconds)[int(share * len(seconds))], 1) if seconds else None
