"""Adds people with sensors to the stage benchmark's load, and measures the difference."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, dropwhile

import msgspec

from greenroom.affect.records import Record
from greenroom.hw.devices import Frame
from greenroom.lab.stage_bench import Load, StageFigures, seated
from greenroom.plugins.company import DEFAULT_CHANNEL
from greenroom.plugins.guard import PluginFailed
from greenroom.room import commands as do
from greenroom.room.views import OwnSensor
from greenroom.stage import forms
from greenroom.stage.client import Connection
from greenroom.stage.sensor_client import Sensor

TAPE_SECONDS = 600
WARM_UP_SECONDS = 60.0
SETTLE_SECONDS = 1.0
_SEND_SECONDS = 0.05
_IN_FLIGHT_SECONDS = 1.0


class Phase(Record, frozen=True, kw_only=True):
    """Chat, alone or with `people` on one `channel`. Frames and readings are for each person.

    A server that fell behind would look cheap, so it gets no `cpu_percent_per_person`.
    """

    channel: str | None = None
    people: int = 0
    server_cpu_percent: float
    cpu_percent_per_person: float | None = None
    frames_sent_per_second: float | None = None
    frames_read_per_second: float | None = None
    readings_per_second: float | None = None
    lines: int
    lost: int
    unread: int
    line_p50_ms: float | None
    line_p99_ms: float | None
    reading_p50_ms: float | None
    reading_p99_ms: float | None
    server_rss_mb: float


class Tape:
    """Recordings joined end to end, and encoded beforehand so that sending costs little."""

    def __init__(self, recordings: Iterable[Iterable[Frame]]) -> None:
        self._frames: list[Frame] = []
        self.seconds = 0.0
        for recording in recordings:
            self._append(recording)

    def _append(self, recording: Iterable[Frame]) -> None:
        shift, step = None, 0.1
        latest: dict[str, float] = {}
        for frame in recording:
            shift = self.seconds - frame.t if shift is None else shift
            if (t := frame.t + shift) > TAPE_SECONDS:
                break
            step = max(t - latest.get(frame.kind, t - step), 0.01)
            latest[frame.kind] = t
            self._frames.append(frame._replace(t=t))
        self.seconds = max(latest.values(), default=self.seconds) + step

    def looped(self, start: float) -> Iterator[Frame]:
        """Without end, from `start` seconds in, which is timed as 0."""
        frames = (
            frame._replace(t=lap * self.seconds + frame.t - start)
            for lap in count()
            for frame in self._frames
        )
        return dropwhile(lambda frame: frame.t < 0, frames) if self._frames else iter(())


def bench_senses(
    tapes: Mapping[str, Tape],
    people: int,
    rooms: int,
    seconds: float,
    lines: Sequence[str],
    begin: Callable[[str], None],
) -> list[Phase]:
    """One server plays chat alone, and then the same chat with each channel's tape in turn."""
    channels = msgspec.json.encode([DEFAULT_CHANNEL, *tapes]).decode()
    config = f"channels = {channels}\nmax_streams = {2 * people}\n"

    async def run() -> list[Phase]:
        async with seated(rooms, True, lines, config) as load:
            # Loading a model must not count as the cost of chat.
            for channel, tape in tapes.items():
                async with _sensed(load, channel, tape, 1):
                    pass
            begin("Chat alone")
            chat, alone = await load.measure(seconds)
            phases = [_phase(chat, alone)]
            for channel, tape in tapes.items():
                begin(f"Chat and {channel}")
                phases.append(await _measure(load, channel, tape, people, seconds, alone))
            return phases

    return asyncio.run(run())


async def _measure(
    load: Load, channel: str, tape: Tape, people: int, seconds: float, alone: float
) -> Phase:
    """`alone` is the share of a core that the chat took with no sensors."""
    async with _sensed(load, channel, tape, people) as senders:
        await asyncio.sleep(SETTLE_SECONDS)
        before = await _totals(load, channel, senders)
        chat, share = await load.measure(seconds)
        after = await _totals(load, channel, senders)
    elapsed, *counts = (b - a for a, b in zip(before, after, strict=True))
    sent, read, readings = (round(each / elapsed / people, 2) for each in counts)
    kept_up = read >= sent * min(0.9, 1 - _IN_FLIGHT_SECONDS / elapsed)
    each_cpu = round(100 * (share - alone) / people, 2)
    return msgspec.structs.replace(
        _phase(chat, share),
        channel=channel,
        people=people,
        cpu_percent_per_person=each_cpu if kept_up else None,
        frames_sent_per_second=sent,
        frames_read_per_second=read,
        readings_per_second=readings,
    )


def _phase(chat: StageFigures, share: float) -> Phase:
    figures = msgspec.structs.asdict(chat) | {"server_cpu_percent": round(100 * share, 1)}
    kept = {name: figures[name] for name in Phase.__struct_fields__ if name in figures}
    return msgspec.convert(kept, Phase)


@dataclass
class _Sender:
    sensor: Sensor
    sent: int = 0

    async def play(self, frames: Iterable[Frame]) -> None:
        start = time.perf_counter()
        for frame in frames:
            while time.perf_counter() < start + frame.t:
                await asyncio.sleep(_SEND_SECONDS)
            self.sent += self.sensor.send(*frame)


@asynccontextmanager
async def _sensed(
    load: Load, channel: str, tape: Tape, people: int
) -> AsyncIterator[list[_Sender]]:
    """Enter once everyone has agreed, paired and had frames read."""
    actors, senders = load.actors[:people], []
    async with AsyncExitStack() as stack:
        for place, actor in enumerate(actors):
            await actor.do(do.Consent(channel, True))
            stack.push_async_callback(actor.do, do.Consent(channel, False))
            code = await actor.until(partial(_code, actor, channel))
            sender = _Sender(await stack.enter_async_context(Sensor(load.server.url, code)))
            frames = tape.looped(tape.seconds * place / people)
            stack.callback(asyncio.create_task(sender.play(frames)).cancel)
            senders.append(sender)
        try:
            async with asyncio.timeout(WARM_UP_SECONDS):
                for actor in actors:
                    await actor.until(partial(_is_live, actor, channel))
        except TimeoutError:
            raise PluginFailed(f"the {channel} channel read none of the frames") from None
        yield senders


def _own(actor: Connection, channel: str) -> OwnSensor:
    assert actor.scene.you
    return next(sensor for sensor in actor.scene.you.sensors if sensor.channel == channel)


def _code(actor: Connection, channel: str) -> str | None:
    return _own(actor, channel).code


def _is_live(actor: Connection, channel: str) -> bool:
    return _own(actor, channel).state == "live"


async def _totals(load: Load, channel: str, senders: Sequence[_Sender]) -> tuple[float, ...]:
    """The time, and the frames sent, frames read and readings so far."""
    counts = (await load.director.request("GET", "house", forms.House)).sensor_counts[channel]
    sent = sum(sender.sent for sender in senders)
    return time.perf_counter(), sent, counts.frames, counts.readings
