import pytest

from greenroom.lab.rehearsal import Rehearsal
from greenroom.room import commands as do
from greenroom.room import events as ev
from tests import props
from tests.props import only, texts
from tests.room.restarts import lagging, restart, saved


def anger(play):
    return round(100 * play.room.state.scene.poses["Ben"].intensity)


@pytest.fixture
def lag(play, company):
    return lagging(play, company)


def test_a_reading_names_its_line_channel_and_version(play):
    play.say("Ann", "so sad")
    (read,) = only(ev.Read, play.log)
    reading = read.reading
    assert (read.line, reading.emotion, reading.channel, reading.version) == (
        1,
        "sad",
        "literal",
        "7",
    )


def test_lines_never_wait_for_readings_which_follow_in_order(play, lag):
    for text in ("sad", "happy", "shy"):
        play.say("Ann", text)
    assert (len(play.lines), only(ev.Read, play.log)) == (3, [])
    lag.finish()
    assert [read.reading.emotion for read in only(ev.Read, play.log)] == ["sad", "happy", "shy"]


@pytest.mark.parametrize("line", [1, 2])
def test_a_correction_wins_over_a_reading_that_comes_later(play, lag, line):
    play.say("Ann", "angry")
    play.say("Ann", "angry")
    play.act("Ann", do.Correct(line, "happy"))
    lag.finish()
    assert play.room.state.scene.find(line).turn.reading.emotion == "happy"
    assert anger(play) == 1


def test_a_line_hidden_while_being_read_has_no_effect(play, lag):
    play.say("Ann", "angry Cat")
    play.direct(do.Hide(1))
    lag.finish()
    play.wait(10)
    assert (only(ev.Read, play.log), len(play.lines), anger(play)) == ([], 1, 0)


@pytest.mark.parametrize("back", [0, 1, 19, 20, 39])
def test_moods_forget_a_hidden_line_and_follow_a_corrected_one(play, back):
    for _ in range(85):
        play.say("Ann", "angry")
    play.direct(do.Hide(85 - back))
    assert anger(play) == 84
    play.direct(do.Correct(84 - back, "sad"))
    assert anger(play) == 83


def test_the_ai_knows_no_hidden_or_held_line(play):
    play.say("Ann", "one")
    play.say("Ann", "two")
    play.say("Ann", "ring me on 07700 900123")
    play.direct(do.Hide(1))
    play.say("Ben", "Cat")
    play.wait(5)
    assert texts(play.log)[-1] == "answer 1 after 2 lines"


@pytest.mark.parametrize(
    "order", [do.Hide(1), do.Pause(), do.End(), do.Quiet("Cat"), do.TakeBack("Cat")], ids=repr
)
def test_an_order_stops_a_line_that_the_ai_is_typing(play, order):
    play.say("Ann", "Cat")
    play.wait(2)
    play.direct(order)
    play.wait(10)
    assert texts(play.log) == ["Cat"]


def test_a_flagged_line_stops_a_line_that_the_ai_is_typing(play):
    play.say("Ann", "Cat")
    play.say("Ben", "menace")
    play.wait(10)
    assert texts(play.log) == ["Cat", "menace"]


def test_a_quiet_ai_speaks_only_on_cue(play):
    play.direct(do.Quiet("Cat"))
    play.say("Ann", "Cat")
    play.wait(10)
    play.direct(do.CueAi("Cat"))
    play.wait(10)
    assert texts(play.log) == ["Cat", "answer 1 after 1 lines"]


@pytest.mark.parametrize("since_checkpoint", [0, 1, 19])
def test_a_restart_keeps_moods_and_behaviours(play, company, since_checkpoint):
    for _ in range(79):
        play.say("Ann", "angry")
    play.say("Ann", "Cat")
    stored = saved(play)
    play.wait(5)
    for _ in range(since_checkpoint):
        play.say("Ann", "angry")
    play.direct(do.Hide(70))
    readings = len(only(ev.Read, play.log))
    restart(play, company, stored)
    assert len(only(ev.Read, play.log)) == readings
    play.say("Ann", "Cat")
    play.wait(5)
    assert anger(play) == 78 + since_checkpoint
    assert texts(play.log)[-1].startswith("answer 2 ")


def test_a_restart_reads_the_lines_that_were_waiting(play, company, lag):
    stored = saved(play)
    play.say("Ann", "angry")
    play.say("Ben", "angry")
    restart(play, company, stored)
    assert ([read.line for read in only(ev.Read, play.log)], anger(play)) == ([1, 2], 2)


def test_a_stored_scene_goes_on_without_a_plugin_that_is_gone(company):
    play = Rehearsal(props.scenario(mood="uninstalled"), company, ["Cat"])
    play.say("Ann", "Cat")
    play.wait(5)
    assert len(play.lines) == 2
    assert "Ann goes without a mood" in play.room.state.alerts[1].text
