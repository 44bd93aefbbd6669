"""Flags over real sockets, with a channel that the test can hold up."""

import threading

import pytest
from twisted.internet.defer import Deferred

from greenroom.plugins import ChannelPlugin
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import forms
from tests import props
from tests.props import only
from tests.stage.raw import raw


def channel(name, make, raises_flags=True):
    plugin = ChannelPlugin(name, make, biometric=False, raises_flags=raises_flags)
    return props.company(props.offering(channels=[plugin]), channels=(name,))


@pytest.fixture
def gate():
    gate = threading.Event()
    gate.set()
    yield gate
    gate.set()


@pytest.fixture
def company(gate):
    class Gated(props.Literal):
        def read_one(self, utterance):
            gate.wait()
            return super().read_one(utterance)

    return channel("gated", lambda _: Gated())


def flagged(summary):
    return [(alert.seats, alert.flags) for alert in summary.alerts if alert.kind == "flagged"]


async def notice(director):
    return (await director.request("GET", "house", forms.House)).flagging_notice


async def test_a_flag_leaves_no_trace_on_a_pupils_socket(stage, lesson):
    ann, _ = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.next("events")
        stage.settle()
        client.received.clear()
        await client.say("a menace")
        await lesson.desk.until(lambda: only(ev.Alerted, lesson.desk.events))
        await client.socket.send_json({"type": "ping"})
        await client.next("pong")
        assert "scene" not in [message["type"] for message in client.received]
        await client.say("ring 07700 900123", "2")
        await client.next("ack")
    assert "900123" in str(client.received)
    assert "threat" not in str(client.received)
    assert "personal_details" not in str(client.received)


async def test_a_flag_survives_a_change_of_scenario(stage, lesson, gate):
    gate.clear()
    await lesson.pupils[1].do(do.Say("a menace"))
    await lesson.order(forms.ChangeScenario("duo"))
    gate.set()
    stage.settle()
    assert flagged(*await lesson.summaries()) == [((2,), ("threat",))]


@pytest.mark.parametrize("order", [forms.Direct(do.End()), forms.SetDoors("closed")], ids=repr)
async def test_a_flag_survives_a_restart_in_a_room_that_nobody_opens(stage, lesson, gate, order):
    gate.clear()
    await lesson.pupils[0].do(do.Say("a menace"))
    for connection in (*lesson.pupils, lesson.desk):
        await connection.close()
    await lesson.order(order)
    stage.stop()
    gate.set()
    stage.start()
    await lesson.summaries()
    stage.settle()
    assert flagged(*await lesson.summaries()) == [((1,), ("threat",))]


async def test_there_is_no_notice_while_a_channel_raises_flags(director):
    assert await notice(director) is None


@pytest.mark.parametrize(
    ("company", "cause"),
    [
        (channel("feelings", lambda _: props.Literal(), False), "none of the chosen channels"),
        (channel("broken", lambda _: 1 / 0), "channel 'broken' could not be loaded"),
    ],
)
async def test_the_director_is_told_before_the_lesson_that_nothing_checks(stage, director, cause):
    stage.call(lambda: Deferred.fromCoroutine(stage.theatre.warm_up()))
    assert cause in await notice(director)
