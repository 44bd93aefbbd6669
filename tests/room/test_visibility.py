import msgspec
import pytest

from greenroom.reports.transcripts import transcripts
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.views import scene_for
from greenroom.room.visibility import AUDIENCE, DIRECTOR, Viewer, reveal
from tests.props import only, texts

ANN, BEN = Viewer(1), Viewer(2)


def seen(play, viewer):
    revealed = (reveal(entry.event, viewer, play.room.state) for entry in play.log)
    return [event for event in revealed if event]


def scene(play, viewer):
    return scene_for(viewer, play.room.state, play.room.scenario, play.now(), ())


def everything_sent(play, viewer):
    return msgspec.json.encode([seen(play, viewer), scene(play, viewer)]).decode()


@pytest.fixture
def eventful(play):
    play.say("Ann", "Cat you menace")
    play.direct(do.CueAi("Cat"))
    play.say("Ann", "ring me on 07700 900123")
    play.act("Ann", do.Call("private call"))
    play.direct(do.Whisper(1, "private whisper"))
    play.wait(5)
    return play


@pytest.mark.parametrize(
    ("secret", "allowed"),
    [
        ("900123", {DIRECTOR, ANN}),
        ("private call", {DIRECTOR, ANN}),
        ("private whisper", {DIRECTOR, ANN}),
        ("Ann's secret", {DIRECTOR, ANN}),
        ('"seat":1', {DIRECTOR, ANN}),
        ("Cat's secret", {DIRECTOR}),
        ("secret reason", {DIRECTOR}),
        ("secret_topic", {DIRECTOR}),
        ("threat", {DIRECTOR}),
        ("personal_details", {DIRECTOR}),
        ("alerted", {DIRECTOR}),
    ],
)
def test_each_secret_reaches_only_those_it_is_for(eventful, secret, allowed):
    viewers = [DIRECTOR, ANN, BEN, AUDIENCE]
    assert {who for who in viewers if secret in everything_sent(eventful, who)} == allowed


def test_a_whisper_stays_with_the_pupil_when_roles_change(eventful):
    eventful.direct(do.Assign("Ann", 2))
    assert "private whisper" not in everything_sent(eventful, BEN)
    assert scene(eventful, BEN).you.briefing == "Ann's secret"


def test_unmarked_ai_leaves_no_trace_for_pupils(eventful):
    assert '"ai":true' in everything_sent(eventful, BEN)
    eventful.direct(do.Free("Cat"))
    eventful.direct(do.End())
    eventful.direct(do.MarkAi(False))
    eventful.room.stage(eventful.room.scenario)
    assert not [role for role in scene(eventful, BEN).roles if role.ai or role.open]
    assert '"ai":true' not in everything_sent(eventful, BEN)
    assert '"ai":true' in everything_sent(eventful, DIRECTOR)


def test_hiding_covers_the_line_its_reading_and_the_poses_it_caused(play):
    play.say("Ann", "angry and rude")
    play.act("Ann", do.Correct(1, "angry"))
    play.say("Ben", "fine")
    play.direct(do.Hide(1))
    for viewer in (ANN, BEN, AUDIENCE):
        events = seen(play, viewer)
        assert texts(events) == ["fine"]
        assert [e for e in events if getattr(e, "line", None) == 1] == [ev.Hidden(1)]
        assert {pose.intensity for pose in only(ev.Posed, events)[-1].poses.values()} == {0}
    assert texts(seen(play, DIRECTOR)) == ["angry and rude", "fine"]


def test_exports_pass_through_the_same_filter(eventful):
    eventful.direct(do.Hide(2))
    eventful.direct(do.Correct(1, "happy"))
    (transcript,) = transcripts(eventful.log)
    (turn,) = transcript.turns
    assert (turn.text, turn.reading.emotion, turn.reading.flags) == ("Cat you menace", "happy", ())
