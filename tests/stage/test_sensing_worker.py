"""A slow, failing or indiscreet stream channel harms neither the chat nor anyone's privacy."""

import logging
import threading
import weakref
from base64 import b64encode

import pytest

from greenroom.plugins import ChannelPlugin
from greenroom.plugins.guard import STRIKES
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import forms
from greenroom.stage.clock import HEARTBEAT
from tests import props
from tests.props import only
from tests.stage.sensing import agree, raw_sensor


class Watched(props.Mime):
    """Notes what its streams are fed. One waits at the word `block`, and raises at `fail`."""

    def __init__(self):
        self.fed, self.streams = [], weakref.WeakSet()
        self.blocked, self.release = threading.Event(), threading.Event()

    def open(self):
        self.streams.add(stream := WatchedStream(self))
        return stream


class WatchedStream(props.Miming):
    def __init__(self, channel):
        self.channel = channel

    def feed(self, signals):
        self.channel.fed.append([" ".join(words) for _, words in signals])
        if any("block" in words for _, words in signals):
            self.channel.blocked.set()
            self.channel.release.wait()
        if any("fail" in words for _, words in signals):
            raise RuntimeError(repr(signals))
        return super().feed(signals)


@pytest.fixture
def channel():
    watched = Watched()
    yield watched
    watched.release.set()


@pytest.fixture
def company(channel):
    plugin = ChannelPlugin("watched", lambda _: channel, biometric=True, signals=(props.MIME,))
    return props.company(props.offering(channels=[plugin]), channels=("literal", "watched"))


@pytest.fixture
async def sensor(lesson):
    await agree(lesson.pupils[0], "watched")
    async with raw_sensor(lesson.client, lesson.pupils[0], "watched") as sensor:
        yield sensor


def beat(stage, times=2):
    """Let time pass without waiting for the worker."""
    stage.call(stage.timers.pump, [HEARTBEAT] * times)


@pytest.fixture
async def blocked(stage, channel, sensor):
    await sensor.send(b"angry block")
    beat(stage)
    channel.blocked.wait()


async def everything(lesson, kind):
    await lesson.desk.do(do.Narrate("Meanwhile"))
    return only(kind, lesson.desk.events)


async def test_lines_are_read_while_a_sensor_is_stuck_and_old_frames_give_way(
    stage, lesson, channel, sensor, blocked
):
    ann, ben = lesson.pupils
    await ann.do(do.Say("sad"))
    await ben.until(lambda: only(ev.Read, ben.events))
    frames = [f"sad frame{number}" for number in range(30)]
    assert await sensor.send(*map(str.encode, frames[:20])) == []
    beat(stage, 4)
    assert await sensor.send(*map(str.encode, frames[20:])) == []
    channel.release.set()
    stage.settle()
    stage.tick()
    assert channel.fed == [["angry block"], frames[10:]]
    house = await lesson.director.request("GET", "house", forms.House)
    assert house.sensor_counts == {"watched": forms.SensorCount(frames=21, readings=21)}


async def test_withdrawing_drops_the_queue_the_result_and_the_stream(
    stage, lesson, channel, sensor, blocked
):
    ann, _ = lesson.pupils
    await sensor.send(b"sad")
    await ann.do(do.Consent("watched", False))
    assert await sensor.codes() == [("bye", "no_consent")]
    await agree(ann, "watched")
    channel.release.set()
    stage.settle()
    stage.tick()
    assert channel.fed == [["angry block"]]
    assert await everything(lesson, ev.Sensed) == []
    assert not channel.streams


async def test_frames_that_wait_behind_someone_elses_are_withdrawn_too(
    stage, lesson, channel, blocked
):
    _, ben = lesson.pupils
    await agree(ben, "watched")
    async with raw_sensor(lesson.client, ben, "watched") as sensor:
        await sensor.send(b"sad")
        beat(stage)
        await ben.do(do.Consent("watched", False))
    channel.release.set()
    stage.settle()
    assert channel.fed == [["angry block"]]


async def test_a_hung_stream_is_abandoned_and_the_others_go_on(stage, lesson, sensor, blocked):
    _, ben = lesson.pupils
    beat(stage, 10)
    (alert,) = await lesson.desk.until(lambda: only(ev.Alerted, lesson.desk.events))
    assert "channel 'watched' of seat 1 is switched off" in alert.text
    await agree(ben, "watched")
    async with raw_sensor(lesson.client, ben, "watched") as other:
        await other.send(b"happy")
        await sensor.send(b"happy")
        stage.tick()
        assert [each.role for each in await everything(lesson, ev.Sensed)] == ["Ben"]
    assert await sensor.codes() == [("error", "switched_off")]


async def test_a_clock_that_runs_backwards_starts_the_stream_afresh(stage, channel, sensor):
    await sensor.send(b"sad")
    stage.tick()
    (first,) = channel.streams
    sensor.t = -5
    await sensor.send(b"sad")
    stage.tick()
    assert set(channel.streams) - {first}


async def test_a_sender_that_falls_silent_leaves_nothing_in_memory(stage, channel, sensor):
    await sensor.send(b"sad")
    stage.tick()
    beat(stage, 8)
    assert channel.streams
    beat(stage, 16)
    assert not channel.streams
    await sensor.send(b"happy")
    stage.tick()
    assert channel.fed == [["sad"], ["happy"]]


async def test_no_frame_reaches_the_disk_or_the_servers_log(stage, lesson, channel, sensor, caplog):
    caplog.set_level(logging.DEBUG)
    ann, _ = lesson.pupils
    marker = b"RAWFRAMEMARK"
    await sensor.send(b"angry clapping " + marker, b"\xff" + marker, marker * 20)
    stage.tick()
    await ann.do(do.Say("happy"))
    for _ in range(STRIKES):
        await sensor.send(b"sad fail " + marker)
        stage.tick()
    (alert,) = await everything(lesson, ev.Alerted)
    assert alert.text.endswith("Cause: RuntimeError")
    assert channel.fed[0] == [f"angry clapping {marker.decode()}"]

    on_disk = b"".join(file.read_bytes() for file in stage.folder.rglob("*") if file.is_file())
    assert b"clapping" in on_disk
    assert "RuntimeError" in caplog.text
    for written in (on_disk, caplog.text.encode()):
        for form in (marker, b64encode(marker), marker.hex().encode()):
            assert form not in written
