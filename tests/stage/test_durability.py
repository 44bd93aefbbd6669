import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from twisted.internet import reactor

from greenroom.plugins import ChannelPlugin
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.visibility import DIRECTOR
from greenroom.stage import forms, rooms
from greenroom.stage.client import Client
from greenroom.stage.database import FILE_NAME, StoreError
from greenroom.stage.store import Store
from greenroom.stage.theatre import SWEEP_SECONDS
from tests import props
from tests.props import only, texts
from tests.stage.raw import raw, refusal, sent_away


def sql(stage, statement):
    """Run a statement on the server's own connection."""
    database = stage.theatre.store._database
    return stage.call(database.run, lambda db: db.execute(statement).fetchall())


def files(stage):
    return b"".join(file.read_bytes() for file in stage.folder.iterdir())


async def test_acknowledged_lines_survive_kill_9_once_each_and_in_one_order(server):
    async with Client(server.url) as client:
        await client.log_in(server.key)
        session = await client.create_session("bullying", 5)
        actors = [await client.join(session.code) for _ in range(5)]
        await client.order(session.id, forms.Direct(do.Start()))
        said = []
        for kill in range(3):
            batch = [(a, f"line {kill} {n} {a.scene.you.role}") for n in range(3) for a in actors]
            said += [text for _, text in batch]
            sends = [asyncio.create_task(actor.do(do.Say(text))) for actor, text in batch]
            await asyncio.wait(sends, return_when=asyncio.FIRST_COMPLETED)
            server.kill()
            server.start()
            await asyncio.gather(*sends)
        desk = await client.connect(session.rooms[0].id)
        for viewer in (*actors, desk):
            await viewer.until(lambda v=viewer: len(only(ev.Read, v.events)) >= len(said))
            assert texts(viewer.events) == texts(desk.events)
            assert [read.line for read in only(ev.Read, viewer.events)] == list(range(1, 46))
        assert sorted(texts(desk.events)) == sorted(said)


async def test_nothing_is_shown_or_acknowledged_before_it_is_on_disk(stage, lesson):
    ann, _ = lesson.pupils
    gate = threading.Event()
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.next("events")
        stage.call(lambda: stage.theatre.store._database.run(lambda _: gate.wait(30)) and None)
        await client.say("patience")
        await client.socket.send_json({"type": "ping"})
        await client.next("pong")
        assert client.texts == []
        assert "ack" not in [message["type"] for message in client.received]
        gate.set()
        await client.next("ack")
    assert sql(stage, "PRAGMA synchronous") == [(2,)]


async def test_a_full_disk_gives_no_false_ack_and_the_line_arrives_later(stage, lesson):
    ann, ben = lesson.pupils
    stage.settle()
    sql(stage, "PRAGMA max_page_count = 1")
    text = "\N{PERFORMING ARTS}" * 1000
    async with raw(lesson.client, ann.room) as client:
        await client.hello(ann.token)
        await client.say(text)
        assert "could not save" in (await client.next("bye"))["message"]
    assert client.texts == []
    assert await refusal(lesson.director.create_session("bullying", 5)) == "unavailable"
    sql(stage, "PRAGMA max_page_count = 1000000")
    await ann.do(do.Say(text), "1")
    await ben.do(do.Say("after"))
    assert texts(ben.events) == [text, "after"]


async def test_a_seat_is_not_given_out_on_top_of_a_write_that_failed(stage, lesson):
    gate, database = threading.Event(), stage.theatre.store._database
    live = stage.theatre.rooms.loaded(lesson.room)
    stage.settle()

    def doomed_line():
        live.room.handle(DIRECTOR, do.Narrate("doomed"))
        database.run(lambda db: gate.wait(30) and db.execute("nonsense")).addErrback(lambda _: None)

    stage.call(doomed_line)
    joining = asyncio.create_task(refusal(lesson.client.join(lesson.session.code)))
    while 3 not in live.room.state.seats:
        await asyncio.sleep(0)
    gate.set()
    assert await joining == "unavailable"
    assert (await lesson.client.join(lesson.session.code)).scene.you.seat == 3


async def test_a_writer_that_lost_the_room_cannot_append(stage, lesson):
    ann, _ = lesson.pupils
    stage.settle()
    stale = stage.theatre.rooms.loaded(ann.room)
    stage.call(stage.theatre.store.take_room, ann.room)
    await ann.do(do.Say("only once"))
    assert stale.closed
    assert texts(stage.call(stage.theatre.store.entries, ann.room, 0)) == ["only once"]


async def test_an_idle_room_leaves_memory_and_comes_back_whole(stage, lesson):
    ann, ben = lesson.pupils
    await ann.do(do.Say("angry"))
    await ben.do(do.Call("help"))
    await lesson.direct(do.Pause())
    for connection in (ann, ben, lesson.desk):
        await connection.close()
    stage.wait(rooms.IDLE_SECONDS + 2 * SWEEP_SECONDS)
    (summary,) = await lesson.summaries()
    assert list(stage.theatre.rooms) == []
    assert (summary.lines, [alert.text for alert in summary.alerts]) == (1, ["help"])
    await lesson.direct(do.Start())
    back = await lesson.client.connect(ann.room, ann.token)
    await back.do(do.Say("angry"))
    await back.until(lambda: only(ev.Posed, back.events)[-1].poses["Ben"].intensity == 0.02)


async def test_the_overview_is_exact_after_a_restart_with_nobody_connected(stage, lesson):
    await lesson.pupils[0].do(do.Say("the last word"))
    for connection in (*lesson.pupils, lesson.desk):
        await connection.close()
    stage.stop()
    stage.start()
    (summary,) = await lesson.summaries()
    assert summary.last_line == ("Ann", "the last word")


async def test_a_deleted_session_leaves_no_trace_in_the_files(stage, lesson, director):
    kept = await director.create_session("trio", 1, name="KEPTNAME")
    other = await director.connect(kept.rooms[0].id)
    ann, _ = lesson.pupils
    await ann.do(do.Call("DOOMED call"))
    await ann.do(do.Say("DOOMED 07700 900123"))
    for n in range(100):
        await lesson.desk.do(do.SpeakAs("Cat", f"DOOMED {'word ' * n}"))
        await other.do(do.SpeakAs("Cat", f"KEPT {'word ' * n}"))
    assert b"DOOMED" in files(stage)
    await director.request("DELETE", f"sessions/{lesson.session.id}", dict)
    assert await sent_away(ann) == "closed"
    stage.settle()
    for trace in ("DOOMED", lesson.session.id, lesson.session.join_pass):
        assert trace.encode() not in files(stage)
    assert len(texts((await director.connect(kept.rooms[0].id)).events)) == 100
    assert await refusal(lesson.client.join(lesson.session.code)) == "wrong_code"


def test_a_second_server_on_the_same_folder_is_refused(stage):
    with pytest.raises(StoreError, match="already using"):
        Store(stage.folder, reactor)


def test_a_damaged_or_newer_store_is_refused_and_left_as_it_is(tmp_path):
    file = tmp_path / FILE_NAME
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
    for content, cause in [(file.read_bytes(), "newer"), (b"junk" * 999, "not a database")]:
        file.write_bytes(content)
        with pytest.raises(StoreError, match=cause):
            Store(tmp_path, reactor)
        assert file.read_bytes() == content


class TestWithAChannelThatHangs:
    entered, gate = threading.Event(), threading.Event()

    @pytest.fixture
    def company(self):
        entered, gate = self.entered, self.gate

        class Hanging(props.Literal):
            def read_one(self, utterance):
                if utterance.text == "poison":
                    entered.set()
                    gate.wait()
                return super().read_one(utterance)

        plugin = ChannelPlugin("hanging", lambda _: Hanging(), biometric=False)
        yield props.company(props.offering(channels=[plugin]), channels=("hanging",))
        gate.set()

    async def test_it_is_switched_off_in_that_room_only_and_lines_flow(self, stage, whole_class):
        here, there = whole_class.pupils[:2]
        await here.do(do.Say("poison"))
        assert self.entered.wait(10)
        await here.do(do.Say("sad"))
        await there.do(do.Say("sad"))
        stage.call(stage.timers.pump, [1] * 3)
        await there.until(lambda: only(ev.Read, there.events))
        await here.until(lambda: len(only(ev.Read, here.events)) == 2)
        assert only(ev.Read, there.events)[0].reading.emotion == "sad"
        first, second, _ = await whole_class.summaries()
        assert "'hanging' is switched off" in first.alerts[0].text
        assert second.alerts == ()
