"""Frames reach a channel only with the operator's and the participant's leave."""

import asyncio
from math import nan

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.rules import Refused
from greenroom.room.views import SensorView
from greenroom.stage import forms, throttle
from greenroom.stage.sensor_client import Sensor
from greenroom.stage.sensor_wire import bundle, pack_frame, unbundle
from greenroom.stage.wire import MAX_MESSAGE_BYTES
from tests import props
from tests.props import only
from tests.stage.conftest import Lesson
from tests.stage.raw import raw, refusal
from tests.stage.sensing import agree, greeting, own, pair, poses, raw_sensor

OPEN = ("gate", None)


@pytest.fixture(scope="module")
def company():
    return props.company(channels=("literal", "mime"), max_streams=2)


@pytest.fixture
async def lesson(director, pupils):
    return await Lesson().begin(director, pupils, 2, "lifelike")


async def sensed(lesson):
    await lesson.desk.do(do.Narrate("Meanwhile"))
    return only(ev.Sensed, lesson.desk.events)


async def test_a_paired_sensor_moves_the_avatar_until_it_stops(stage, lesson):
    ann, ben = lesson.pupils
    notices = []
    code = await agree(ann)
    async with Sensor(stage.url, f" {code[:4]}-{code[4:]}".lower(), None, notices.append) as sensor:
        assert (sensor.channel, sensor.role, list(sensor.kinds)) == ("mime", "Ann", ["mime"])
        await ann.until(lambda: (own(ann).state, own(ann).sender) == ("waiting", "paired"))
        assert sensor.send("mime", 1.0, b"angry hands_on_hips")
        await sensor.flush()
        while not poses(ben, "Ann"):
            stage.tick()
            await ben.do(do.Consent("mime", False))
        assert (poses(ben, "Ann")[0].emotion, poses(ben, "Ann")[0].gesture) == (
            "angry",
            "hands_on_hips",
        )
        stage.tick()
        await ann.until(lambda: own(ann).state == "live")
        (summary,) = await lesson.summaries()
        assert summary.seats[0].sensors == (SensorView("mime", "live", None, "paired"),)

        stage.wait(3)
        await ben.until(lambda: poses(ben, "Ann")[-1].gesture is None)
        await ann.until(lambda: own(ann).state == "waiting")
        await ann.do(do.Consent("mime", False))
        assert await refusal(sensor.until_dismissed()) == "no_consent"
        with pytest.raises(Refused):
            sensor.send("mime", 2.0, b"happy")
    assert notices == ["Sending as Ann."]
    assert not only(ev.Sensed | ev.Consented, ben.events)


async def test_frames_need_an_enabled_channel_and_that_participants_consent(lesson):
    ann, ben = lesson.pupils
    client = lesson.client
    assert await greeting(client, ann) == ("bye", "no_consent")
    for channel in ("gesture", "literal"):
        assert await refusal(ann.do(do.Consent(channel, True))) == "not_enabled"
        assert await greeting(client, ann, channel) == ("bye", "not_enabled")
    assert await refusal(lesson.desk.do(do.Consent("mime", True))) == "forbidden"
    await agree(ann)
    assert await greeting(client, ann) == OPEN
    assert await greeting(client, ben) == ("bye", "no_consent")
    audience = await client.join(lesson.session.rooms[0].watch_code)
    assert await greeting(client, audience) == ("bye", "unauthorised")


async def test_frames_sent_without_waiting_for_the_refusal_are_not_read(stage, lesson):
    ann, _ = lesson.pupils
    async with lesson.client.http.ws_connect(f"/ws/rooms/{ann.room}/sensor") as socket:
        await socket.send_bytes(pack_frame("mime", 0, b"angry"))
        assert (await socket.receive_json())["code"] == "malformed"
    stage.tick()
    assert await sensed(lesson) == []


@pytest.mark.parametrize(
    ("stop", "code", "resume"),
    [
        (do.Pause(), "paused", do.Start()),
        (do.End(), "ended", do.Start()),
        (do.Mute(1), "muted", do.Mute(1, False)),
        (do.GiveToAi("Ann"), "no_role", do.TakeBack("Ann")),
    ],
)
async def test_whoever_could_not_speak_is_not_sensed(stage, lesson, stop, code, resume):
    ann, _ = lesson.pupils
    await agree(ann)
    async with raw_sensor(lesson.client, ann) as sensor:
        await sensor.send(b"sad")
        await lesson.desk.do(stop)
        assert await sensor.send(b"angry") == [("gate", code), ("error", code)]
        stage.tick()
        assert await sensed(lesson) == []
        await ann.until(lambda: own(ann).state == "paused" and own(ann).why)

        await lesson.desk.do(resume)
        assert (await sensor.send(b"happy"))[-1] == OPEN
        stage.tick()
        assert [each.glimpse.reading.emotion for each in await sensed(lesson)] == ["happy"]


async def test_nobody_is_sensed_without_their_indicator(stage, lesson):
    ann, _ = lesson.pupils
    code = await agree(ann)
    async with raw_sensor(lesson.client, await pair(lesson.client, code)) as sensor:
        await ann.close()
        assert (await sensor.socket.receive_json())["code"] == "no_page"
        assert await sensor.send(b"angry") == [("error", "no_page")]
        assert await refusal(pair(lesson.client, code)) == "wrong_code"
        await lesson.client.connect(ann.room, ann.token)
        assert await sensor.codes() == [OPEN]


async def test_codes_and_tickets_die_with_their_agreement(lesson):
    ann, _ = lesson.pupils
    first = await agree(ann)
    ticket = await pair(lesson.client, first)
    async with raw_sensor(lesson.client, ticket) as sensor:
        await lesson.desk.do(do.StopSensing(1))
        assert await sensor.codes() == [("bye", "no_consent")]
    assert only(ev.Consented, lesson.desk.events)[-1] == ev.Consented(1, "mime", False, "director")
    assert await agree(ann) not in (first, None)
    assert await refusal(pair(lesson.client, first)) == "wrong_code"
    assert await greeting(lesson.client, ticket) == ("bye", "no_consent")


async def test_a_sensors_ticket_opens_nothing_else(lesson):
    ann, _ = lesson.pupils
    code = await agree(ann)
    ticket = await pair(lesson.client, code)
    async with raw(lesson.client, ticket.room) as socket:
        await socket.hello(ticket.token)
        assert (await socket.next("bye"))["code"] == "unauthorised"
    assert await greeting(lesson.client, ticket, "gesture") == ("bye", "unauthorised")
    forged = replace(ticket, token=ticket.token.replace(".1.", ".2.", 1))
    assert await greeting(lesson.client, forged) == ("bye", "unauthorised")
    assert await refusal(lesson.client.join(code)) == "wrong_code"
    assert code not in repr(lesson.desk.scene)


async def test_guessing_pairing_codes_is_slowed(stage, lesson, monkeypatch):
    monkeypatch.setattr(throttle, "FREE_GUESSES", 2)
    code = await agree(lesson.pupils[0])
    for _ in range(2):
        assert await refusal(pair(lesson.client, "BBBBBBBB")) == "wrong_code"
    right = asyncio.create_task(pair(lesson.client, code))
    addresses = stage.theatre.admission.pairing_throttle._addresses
    while not addresses["127.0.0.1"].waiting:
        await asyncio.sleep(0)
    assert not right.done()
    stage.wait(2)
    assert (await right).channel == "mime"


async def test_withdrawing_is_never_too_fast(lesson):
    ann, _ = lesson.pupils
    await agree(ann)
    with pytest.raises(Refused, match="too fast"):
        for _ in range(20):
            await ann.do(do.Say("hello"))
    await ann.do(do.Consent("mime", False))
    assert (own(ann).state, own(ann).code) == ("off", None)


async def test_leaving_the_room_ends_the_agreement(director, pupils):
    lesson = await Lesson().begin(director, pupils, 4)
    ann, other_room = lesson.pupils[0], lesson.session.rooms[1].id
    ticket = await pair(pupils, await agree(ann))
    async with raw_sensor(pupils, ticket) as sensor:
        await lesson.order(forms.MoveSeat(1, other_room))
        assert await sensor.codes() == [("bye", "no_consent")]
    assert await greeting(pupils, ticket) == ("bye", "moved")
    await ann.until(lambda: ann.room == other_room and ann.caught_up)
    assert own(ann).state == "off"

    ticket = await pair(pupils, await agree(ann))
    await lesson.order(forms.RemoveSeat(1))
    assert await greeting(pupils, ticket) == ("bye", "removed")


async def test_closing_the_session_sends_sensors_away(lesson):
    await agree(ann := lesson.pupils[0])
    async with raw_sensor(lesson.client, ann) as sensor:
        await lesson.order(forms.SetDoors("closed"))
        assert await sensor.codes() == [("gate", "paused"), ("bye", "closed")]


async def test_a_pairing_outlasts_a_restart_but_not_the_channel(stage, lesson):
    ann, _ = lesson.pupils
    ticket = await pair(lesson.client, await agree(ann))

    async def restart(company):
        stage.stop()
        stage.company = company
        stage.start()
        return await lesson.client.connect(ann.room, ann.token)

    enabled = stage.company
    await restart(enabled)
    assert await greeting(lesson.client, ticket) == OPEN
    page = await restart(props.company())
    assert page.scene.you.sensors == ()
    assert await greeting(lesson.client, ticket) == ("bye", "not_enabled")
    assert await refusal(pair(lesson.client, "BBBBBBBB")) == "not_enabled"
    assert own(await restart(enabled)).state == "off"


async def test_one_sender_for_each_person_and_only_so_many_in_all(director, pupils):
    lesson = await Lesson().begin(director, pupils, 3)
    ann, ben, third = lesson.pupils
    for pupil in lesson.pupils:
        await agree(pupil)
    async with raw_sensor(pupils, ann) as older, raw_sensor(pupils, ben):
        assert await greeting(pupils, third) == ("bye", "too_many")
        assert await greeting(pupils, ann) == OPEN
        assert await older.codes() == [("bye", "replaced")]


@pytest.mark.parametrize(
    ("frames", "code", "cause"),
    [
        ([b""], "bad_frame", "name and its time"),
        ([b"\x04mime123"], "bad_frame", "name and its time"),
        ([b"\0\xff\0\0\0" + pack_frame("mime", 0, b"sad")], "bad_frame", "cut short"),
        ([pack_frame("mime", nan, b"sad")], "bad_frame", "number of seconds"),
        ([pack_frame("picture", 0, b"sad")], "bad_frame", "reads mime frames, and not 'picture'"),
        ([pack_frame("mime", 0, b"\xff")] * 4, "bad_frame", "it is not ASCII"),
        ([pack_frame("mime", 0, b" " * 101)], "too_big", "at most 100 bytes"),
        ([pack_frame("mime", 0, b"")] * 40, "too_fast", "At most 10 mime frames a second"),
    ],
)
async def test_a_bad_frame_is_named_and_the_stream_goes_on(stage, lesson, frames, code, cause):
    await agree(ann := lesson.pupils[0])
    async with raw_sensor(lesson.client, ann) as sensor:
        answers = []
        for frame in frames:
            await sensor.socket.send_bytes(frame)
            answers += await sensor.answers()
            if code == "bad_frame":
                stage.tick()
        error, *repeats = answers + await sensor.answers()
        assert repeats in ([], [error]), "each refusal comes once a second at most"
        assert error["code"] == code
        assert cause in error["message"]
        stage.tick()
        assert await sensor.send(b"sad") == []
        stage.tick()
        assert len(await sensed(lesson)) == 1
        assert not only(ev.Alerted, lesson.desk.events)


async def test_a_sender_far_past_the_limits_is_sent_away(lesson):
    await agree(ann := lesson.pupils[0])
    async with raw_sensor(lesson.client, ann) as sensor:
        assert await sensor.send(b" " * 20_000) == [("bye", "too_big")]
    async with raw_sensor(lesson.client, ann) as sensor:
        await sensor.socket.send_bytes(next(bundle([pack_frame("mime", 0, b"")] * 300)))
        assert await sensor.codes() == [("error", "too_fast"), ("bye", "too_fast")]


@given(st.lists(st.integers(1, 20_000).map(lambda size: bytes([size % 251]) * size), max_size=8))
def test_bundles_keep_frames_whole_in_order_and_within_any_channels_limit(frames):
    messages = [(message, list(unbundle(message))) for message in bundle(frames)]
    assert [frame for _, held in messages for frame in held] == frames
    assert all(len(message) <= MAX_MESSAGE_BYTES or len(held) == 1 for message, held in messages)


@pytest.mark.parametrize("header", [{"Origin": "http://other.test"}, {"Host": "other.test"}])
async def test_other_sites_cannot_open_a_sensor_socket(lesson, header):
    await agree(ann := lesson.pupils[0])
    with pytest.raises(aiohttp.WSServerHandshakeError) as caught:
        await lesson.client.http.ws_connect(f"/ws/rooms/{ann.room}/sensor", headers=header)
    assert caught.value.status == 403


async def test_only_the_actors_page_may_use_a_camera(pupils):
    for path, allowed in [("/", "self"), ("/watch", ""), ("/direct", "")]:
        async with pupils.http.get(path) as page:
            policy = page.headers["Permissions-Policy"]
        assert policy == f"camera=({allowed}), microphone=({allowed})"


async def test_motion_sends_no_scene_and_a_newcomer_gets_only_its_end(stage, lesson):
    ann, ben = lesson.pupils
    await ben.until(lambda: ben.scene.status == "running")
    bens_scene = ben.scene
    await agree(ann)
    async with raw_sensor(lesson.client, ann) as sensor:

        async def show(gesture):
            await sensor.send(f"happy {gesture}".encode())
            stage.tick()

        for gesture in ("first", "second"):
            await show(gesture)
        await lesson.desk.until(lambda: len(poses(lesson.desk, "Ann")) == 2)
        scenes = lesson.desk.scene, bens_scene
        for number in range(10):
            await show(f"gesture{number}")
        for viewer, scene in zip((lesson.desk, ben), scenes, strict=True):
            await viewer.until(lambda v=viewer: len(poses(v, "Ann")) == 12)
            assert viewer.scene is scene
        newcomer = await lesson.director.connect(lesson.room)
    assert [pose.gesture for pose in poses(newcomer, "Ann")] == ["gesture9"]
    assert len(only(ev.Sensed, newcomer.events)) == 1


async def test_the_client_names_what_keeps_it_from_pairing(stage, lesson):
    assert await refusal(Sensor(stage.url, "BBBBBBBB").__aenter__()) == "wrong_code"
    stage.stop()
    assert await refusal(Sensor(stage.url, "BBBBBBBB").__aenter__()) == "unreachable"
    stage.start()


async def test_the_client_comes_back_after_a_restart(stage, lesson, monkeypatch):
    monkeypatch.setattr("greenroom.stage.sensor_client.RETRY_SECONDS", 0.05)
    notices = asyncio.Queue()
    async with Sensor(stage.url, await agree(lesson.pupils[0]), None, notices.put_nowait) as sensor:
        stage.stop()
        while "Trying again" not in await notices.get():
            pass
        assert not sensor.send("mime", 0.0, b"sad")
        stage.start()
        await sensor.until_taking()
