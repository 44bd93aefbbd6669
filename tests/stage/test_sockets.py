import json
import socket

import pytest

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import base_socket, follower, sockets, wire
from tests.props import only, texts
from tests.stage.raw import raw, refusal, sent_away


async def test_a_line_its_reading_and_the_ais_answer_reach_everyone(stage, lesson):
    ann, ben = lesson.pupils
    audience = await lesson.client.join(lesson.session.rooms[0].watch_code)
    await ann.do(do.Say("angry Cat"))
    assert texts(ann.events) == ["angry Cat"]
    stage.wait(4)
    for viewer in (ann, ben, audience, lesson.desk):
        await viewer.until(lambda viewer=viewer: len(only(ev.Read, viewer.events)) == 2)
        assert texts(viewer.events) == ["angry Cat", "answer 1 after 1 lines"]
        assert only(ev.Read, viewer.events)[0].reading.emotion == "angry"
        assert only(ev.Posed, viewer.events)[-1].poses["Ben"].intensity == 0.01


async def test_a_resend_on_any_socket_is_acknowledged_and_harmless(stage, lesson):
    ann, ben = lesson.pupils
    await ann.do(do.Say("once"), "id")
    stage.stop()
    stage.start()
    again = await lesson.client.connect(ann.room, ann.token)
    await again.do(do.Say("once"), "id")
    await ben.do(do.Say("done"))
    assert texts(ben.events) == ["once", "done"]


async def test_resuming_gives_exactly_what_was_missed(stage, lesson):
    ann, ben = lesson.pupils
    await ben.do(do.Say("seen"))
    await ben.close()
    await ann.do(do.Say("hidden meanwhile"))
    await lesson.desk.do(do.Hide(2))
    missed = [f"missed {n}" for n in range(follower.PAGE)]
    for text in missed:
        await lesson.desk.do(do.SpeakAs("Cat", text))
    async with raw(lesson.client, ben.room) as back:
        await back.hello(ben.token, cursor=ben.cursor)
        await back.say("live again")
        await back.next("ack")
    assert back.texts == [*missed, "live again"]


async def test_a_newcomer_sees_the_present_scene_only(lesson):
    ann, _ = lesson.pupils
    await ann.do(do.Say("first take"))
    await lesson.direct(do.End())
    await lesson.direct(do.Start())
    await ann.do(do.Say("second take"))
    assert texts((await lesson.client.connect(ann.room, ann.token)).events) == ["second take"]
    assert len(texts((await lesson.director.connect(ann.room)).events)) == 2


async def test_an_old_sockets_late_close_does_not_evict_the_new_one(lesson):
    old, _ = lesson.pupils
    new = await lesson.client.connect(old.room, old.token)
    await old.close()
    await new.do(do.Say("still here"))
    (summary,) = await lesson.summaries()
    assert (new.scene.you.role, summary.seats[0].online) == ("Ann", True)
    await new.close()
    await lesson.desk.until(lambda: not lesson.desk.scene.desk.summary.seats[0].online)


async def test_a_seat_holds_a_bounded_number_of_sockets(lesson):
    oldest, _ = lesson.pupils
    for _ in range(sockets.SOCKETS_A_SEAT):
        await lesson.client.connect(oldest.room, oldest.token)
    assert await sent_away(oldest) == "replaced"


async def test_a_client_that_stops_reading_costs_no_memory_and_misses_nothing(stage, lesson):
    ann, _ = lesson.pupils
    said = [f"{n} " + "é" * 990 for n in range(1500)]
    live = stage.theatre.rooms.loaded(ann.room)
    await ann.close()
    async with raw(lesson.client, ann.room) as slow:
        await slow.hello(ann.token)
        await slow.next("events")
        transport = live.listeners[-1]._link.transport
        transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        # The event loop does not run meanwhile, so nothing is read.
        for text in said:
            stage.call(live.room.handle, live.listeners[-2].viewer, do.SpeakAs("Cat", text))
        stage.settle()
        assert len(transport.dataBuffer) + transport._tempDataLen < 500_000
        await slow.say("the end")
        await slow.next("ack")
    assert slow.texts == [*said, "the end"]


@pytest.mark.parametrize(
    ("message", "message_id"),
    [
        ("not json", None),
        ("[" * 10_000, None),
        ('{"type": "do", "id": "x", "command": {"type": "say", "text": "\\ud800"}}', None),
        ('{"type": "do", "id": "x", "command": {"type": "say", "text": ""}}', "x"),
        ('{"type": "do", "id": "x", "command": {"type": "say", "text": "a", "seat": 2222}}', "x"),
        (
            json.dumps({"type": "do", "id": "x", "command": {"type": "say", "text": "a" * 1001}}),
            "x",
        ),
        ('{"type": "launch"}', None),
    ],
    ids=lambda value: str(value)[-30:],
)
async def test_a_malformed_message_gets_an_error_and_the_socket_lives(lesson, message, message_id):
    ann, _ = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.socket.send_str(message)
        error = await client.next("error")
        await client.say("fine")
        await client.next("ack")
    assert (error["code"], client.texts) == ("malformed", ["fine"])
    assert message_id is None or error["id"] == message_id


@pytest.mark.parametrize("size", [wire.MAX_MESSAGE_BYTES + 1, 1_000_000])
async def test_an_oversized_message_is_told_so_and_harms_nobody(lesson, size):
    ann, ben = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.socket.send_str("a" * size)
        assert (await client.next("bye"))["code"] == "too_big"
    await ben.do(do.Say("unharmed"))


async def test_the_rate_limit_belongs_to_the_seat_and_recovers(stage, lesson):
    ann, ben = lesson.pupils
    for _ in range(10):
        await ann.do(do.Say("spam"))
    assert await refusal(ann.do(do.Say("spam"))) == "too_fast"
    again = await lesson.client.connect(ann.room, ann.token)
    assert await refusal(again.do(do.Say("spam"))) == "too_fast"
    await ben.do(do.Say("unharmed"))
    stage.wait(1)
    await ann.do(do.Say("calm now"))


async def test_a_flood_closes_the_socket(lesson):
    ann, _ = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        for _ in range(200):
            await client.socket.send_json({"type": "ping"})
        assert (await client.next("bye"))["code"] == "too_fast"


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"version": 2}, "version"),
        ({"version": 2, "novelty": True}, "version"),
        ({"cursor": "00" * 16}, "bad_cursor"),
        ({"cursor": "7"}, "bad_cursor"),
        ({"token": None}, "unauthorised"),
        ({"token": "é.1..0"}, "unauthorised"),
        ({"type": "ping"}, "malformed"),
    ],
)
async def test_a_bad_hello_is_told_why_and_nothing_else(lesson, hello, code):
    ann, _ = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(**{"token": ann.token, **hello})
        assert (await client.next("bye"))["code"] == code
    assert len(client.received) == 1


async def test_a_socket_that_never_says_hello_is_closed(stage, lesson):
    async with raw(lesson.client, lesson.room) as client:
        stage.wait(base_socket.HELLO_SECONDS + 1)
        assert "hello" in (await client.next("bye"))["message"]


async def test_typing_shows_the_senders_own_role(lesson):
    ann, _ = lesson.pupils
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.socket.send_json({"type": "typing", "role": "Ben"})
        assert (await client.next("typing"))["role"] == "Ann"
