import pytest

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import forms
from greenroom.stage.session import OPEN_SECONDS
from greenroom.stage.theatre import SWEEP_SECONDS
from tests.props import only, texts
from tests.stage.raw import refusal, sent_away


def casts(summaries):
    return [[part.seat or part.player for part in summary.parts] for summary in summaries]


async def test_thirty_pupils_fill_six_rooms_and_the_ai_covers_absences(director, pupils):
    session = await director.create_session("bullying", 30)
    for _ in range(28):
        await pupils.request("POST", "join", forms.Ticket, forms.Join(session.code))
    rooms = [card.summary for card in (await director.overview(session.id)).rooms]
    assert [len(room.seats) for room in rooms] == [5, 5, 5, 5, 4, 4]
    assert [(room.parts[-1].role, room.parts[-1].player) for room in rooms[3:5]] == [
        ("Dave", "pupil"),
        ("Dave", "stand_in"),
    ]


async def test_a_moved_pupil_follows_without_rejoining_and_stays_muted(whole_class):
    first = whole_class.pupils[0]
    await first.do(do.Say("in room one"))
    await whole_class.direct(do.Mute(1))
    await whole_class.order(forms.MoveSeat(1, whole_class.session.rooms[2].id))
    await first.until(lambda: first.caught_up and first.room.endswith("-3"))
    assert (first.scene.you.role, first.scene.you.muted, texts(first.events)) == ("Ben", True, [])
    assert casts(await whole_class.summaries()) == [
        ["stand_in", 4, "ai"],
        [2, 5, "ai"],
        [3, 1, "ai"],
    ]


async def test_one_order_reaches_every_room(whole_class):
    await whole_class.direct(do.Announce("Two minutes left"))
    await whole_class.direct(do.Rotate())
    assert casts(await whole_class.summaries())[:2] == [[4, 1, "ai"], [5, 2, "ai"]]
    await whole_class.order(forms.ChangeScenario("duo"))
    for pupil in whole_class.pupils:
        await pupil.until(lambda pupil=pupil: len(only(ev.Staged, pupil.events)) == 2)
        assert only(ev.Announced, pupil.events) == [ev.Announced("Two minutes left")]
        assert pupil.scene.you.briefing == f"{pupil.scene.you.role}'s secret"
        assert pupil.scene.you.role in ("Xan", "Yas")


async def test_resuming_the_class_leaves_a_finished_room_alone(whole_class):
    await whole_class.desk.do(do.End())
    await whole_class.direct(do.Pause())
    await whole_class.direct(do.Start())
    assert [room.status for room in await whole_class.summaries()] == ["ended", *["running"] * 2]


async def test_a_resent_order_is_carried_out_once(lesson):
    order = forms.Order("same id", forms.Direct(do.Rotate()))
    for _ in range(2):
        await lesson.director.request("POST", f"sessions/{lesson.session.id}/orders", dict, order)
    assert casts(await lesson.summaries()) == [[2, 1, "ai"]]


async def test_latecomers_wait_until_a_room_is_added_for_them(lesson):
    late = await lesson.client.join(lesson.session.code)
    assert late.scene.you.role is None
    overview = await lesson.order(forms.AddRoom())
    await late.until(lambda: late.scene.you.role == "Ann")
    assert late.room == overview.rooms[1].id


async def test_a_removed_pupil_cannot_come_back_with_their_token(lesson):
    ann, _ = lesson.pupils
    await lesson.order(forms.RemoveSeat(1))
    assert await sent_away(ann) == "removed"
    assert await refusal(lesson.client.connect(ann.room, ann.token)) == "removed"
    assert casts(await lesson.summaries()) == [["stand_in", 2, "ai"]]


async def test_a_closed_session_reopens_where_it_was(stage, lesson):
    ann, _ = lesson.pupils
    await ann.do(do.Say("last week"))
    await lesson.order(forms.SetDoors("closed"))
    assert await sent_away(ann) == "closed"
    assert await refusal(lesson.client.join(lesson.session.code)) == "closed"
    stage.stop()
    stage.start()
    (row,) = await lesson.director.request("GET", "sessions", list[forms.SessionRow])
    assert (row.open, row.seats, row.title) == (False, 2, "Trio")
    overview = await lesson.order(forms.SetDoors("open"))
    back = await lesson.client.connect(ann.room, ann.token)
    assert (texts(back.events), back.scene.status) == (["last week"], "paused")
    assert (await lesson.client.join(overview.code)).scene.you.seat == 3


async def test_a_forgotten_session_closes_by_itself(stage, lesson):
    stage.wall += OPEN_SECONDS
    assert await refusal(lesson.client.join(lesson.session.code)) == "closed"
    stage.wait(SWEEP_SECONDS)
    assert await sent_away(lesson.pupils[0]) == "closed"
    assert [room.status for room in await lesson.summaries()] == ["paused"]


async def test_a_new_room_keeps_the_classs_choices_about_the_ai(lesson):
    await lesson.direct(do.MarkAi(False))
    await lesson.order(forms.ChangeScenario("duo", ai_roles=("Xan",)))
    await lesson.order(forms.AddRoom())
    rooms = await lesson.summaries()
    assert (casts(rooms), rooms[1].ai_marked) == ([["ai", 1], ["ai", 2]], False)


async def test_a_practice_starts_when_it_is_joined(director):
    session = await director.create_session("trio", 1, ai_roles=("Ann", "Cat"), practice=True)
    me = await director.join(session.join_pass)
    assert (me.scene.you.role, me.scene.status) == ("Ben", "running")


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"scenario": "hamlet", "head_count": 5}, "not_found"),
        ({"scenario": "trio", "head_count": 0}, "malformed"),
        ({"scenario": "trio", "head_count": 5, "ai_roles": ["Zed"]}, "not_found"),
        ({"scenario": "duo", "head_count": 5, "ai_roles": ["Xan", "Yas"]}, "conflict"),
    ],
)
async def test_an_impossible_class_is_refused(director, form, code):
    assert await refusal(director.request("POST", "sessions", dict, form)) == code
    assert await director.request("GET", "sessions", list) == []


async def test_a_laptops_sleep_pauses_the_timers(stage, lesson):
    stage.wait(10)
    stage.call(stage.timers.advance, 3600)
    stage.wait(5)
    (summary,) = await lesson.summaries()
    assert (summary.status, summary.remaining, summary.alerts) == ("running", 285, ())
    ann, _ = lesson.pupils
    await ann.until(lambda: ann.scene.remaining == 290)


async def test_the_transcript_downloads_without_hidden_lines(lesson):
    ann, ben = lesson.pupils
    await ann.do(do.Say("rude"))
    await ben.do(do.Say("café <b>"))
    await lesson.desk.do(do.Hide(1))
    response = await lesson.director.http.get(f"/api/rooms/{lesson.room}/export/text")
    assert await response.text() == "Ben: café <b>\n"
    assert response.headers["Content-Disposition"] == 'attachment; filename="trio-room-1.txt"'
