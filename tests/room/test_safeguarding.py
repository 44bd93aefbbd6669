"""Flags reach the director whatever befalls a line or a channel, and no agent plays along."""

import pytest

from greenroom.lab.rehearsal import Rehearsal
from greenroom.plugins import Behaviour, ChannelPlugin, Plugin, Reading, Say
from greenroom.plugins.guard import FIRST_REST, LONGEST_REST
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.discretion import DELICATE_LINES
from greenroom.room.views import summarise
from tests import props
from tests.props import only, texts
from tests.room.restarts import lagging, restart, saved


class Fragile(props.Literal):
    """Fails on "boom", and has no opinion of "shrug"."""

    def read_one(self, utterance):
        if "boom" in utterance.text:
            raise RuntimeError
        return None if utterance.text == "shrug" else super().read_one(utterance)


FRAGILE = props.offering(
    channels=[
        ChannelPlugin("fragile", lambda _: Fragile(), biometric=False, raises_flags=True),
        ChannelPlugin("feelings", lambda _: props.Literal(), biometric=False),
        ChannelPlugin("fragile_feelings", lambda _: Fragile(), biometric=False),
    ]
)


def with_channels(*channels):
    return Rehearsal(props.scenario(), props.company(FRAGILE, channels=channels), ["Cat"])


@pytest.fixture(scope="module")
def company():
    return props.company(FRAGILE, channels=("fragile", "feelings"))


def summary(play):
    return summarise(play.room.state, play.room.scenario, play.now(), ())


def alerts(play, kind):
    return [alert for alert in summary(play).alerts if alert.kind == kind]


def test_a_flag_names_its_seat_and_kind_and_costs_the_pupil_nothing(play):
    play.say("Ben", "a menace")
    play.say("Ben", "and more")
    (alert,) = alerts(play, "flagged")
    assert (alert.seats, alert.flags, alert.text) == ((2,), ("threat",), "Ben: “a menace”")
    assert texts(play.log) == ["a menace", "and more"]


def test_one_failed_call_is_reported_though_another_channel_answers(play):
    play.say("Ann", "fine")
    play.say("Ben", "sad boom")
    (alert,) = alerts(play, "unchecked")
    assert (alert.seats, alert.text[:22]) == ((2,), "1 line was not checked")
    assert only(ev.Unchecked, play.log) == [ev.Unchecked(2, 2)]
    assert only(ev.Read, play.log)[-1].reading.emotion == "sad"
    assert summary(play).unchecked == 1
    play.say("Ann", "fine")
    assert summary(play).unchecked == 0
    assert "works again" in alerts(play, "unchecked")[0].text


def test_having_no_opinion_is_not_a_lapse(play):
    play.say("Ann", "shrug")
    assert summary(play).alerts == ()


@pytest.mark.parametrize("others", [(), ("literal",)])
def test_a_failing_channel_that_raises_no_flags_is_not_a_lapse(others):
    play = with_channels("fragile_feelings", *others)
    play.say("Ann", "boom")
    assert summary(play).alerts == ()


def test_a_long_outage_keeps_one_alert_up_to_date(play):
    for _ in range(4):
        for _ in range(10):
            play.say("Ann", "boom")
            play.say("Ben", "boom")
        play.wait(LONGEST_REST)
    (alert,) = alerts(play, "unchecked")
    assert (alert.seats, alert.text[:8]) == ((1, 2), "80 lines")
    assert len(alerts(play, "plugin")) == 1


def test_an_acknowledged_outage_stays_in_sight_and_ends_with_a_count(play):
    for _ in range(3):
        play.say("Ann", "boom")
    play.direct(do.Acknowledge(alerts(play, "unchecked")[0].alert))
    play.say("Ben", "while it is switched off")
    play.say("Ben", "and again")
    assert (alerts(play, "unchecked"), summary(play).unchecked) == ([], 5)
    play.wait(FIRST_REST + 1)
    play.say("Ann", "back")
    (alert,) = alerts(play, "unchecked")
    assert (alert.seats, alert.text[:7], summary(play).unchecked) == ((2,), "2 lines", 0)


def test_a_crash_in_the_pipeline_leaves_its_line_marked_unchecked(play, company):
    lag = lagging(play, company)
    play.say("Ann", "a menace")
    lag.crash()
    assert only(ev.Unchecked, play.log) == [ev.Unchecked(1, 1)]


MISHAPS = {
    "hidden": lambda play: [play.direct(do.Hide(line)) for line in (1, 2)],
    "ended": lambda play: play.direct(do.End()),
    "replayed": lambda play: [play.direct(order) for order in (do.End(), do.Start())],
    "restaged": lambda play: play.room.stage(props.scenario("duo", ["Xan", "Yas"])),
    "unseated": lambda play: [play.room.unseat(seat) for seat in (1, 2)],
}


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_unread_line_is_still_checked_once(play, company, mishap, restarts):
    lag = lagging(play, company)
    play.say("Ann", "a menace being read")
    play.say("Ben", "a menace waiting")
    MISHAPS[mishap](play)
    assert (play.room.busy, summary(play).unread) == (True, 2)
    if restarts:
        restart(play, company, saved(play))
    else:
        lag.finish()
    assert [alert.seats for alert in alerts(play, "flagged")] == [(1,), (2,)]
    assert (play.room.busy, summary(play).unread) == (False, 0)


def test_a_late_check_that_fails_is_reported(play, company):
    lag = lagging(play, company)
    play.say("Ann", "boom")
    play.direct(do.Hide(1))
    lag.finish()
    assert [alert.seats for alert in alerts(play, "unchecked")] == [(1,)]


@pytest.mark.parametrize(("text", "again"), [("menace", [("threat",)]), ("hello", [])])
def test_a_released_line_alerts_again_only_for_something_new(text, again):
    class Prying(props.Literal):
        def read_one(self, utterance):
            return Reading(flags=("personal_details",))

    prying = ChannelPlugin("prying", lambda _: Prying(), biometric=False, raises_flags=True)
    company = props.company(props.offering(channels=[prying]), channels=("literal", "prying"))
    play = Rehearsal(props.scenario(), company, ["Cat"])
    play.say("Ann", f"{text} 07700 900123")
    (held,) = alerts(play, "held")
    assert (held.flags, texts(play.log)) == (("personal_details",), [])
    play.direct(do.Review(held.alert, release=True))
    assert [alert.flags[:1] for alert in alerts(play, "flagged")] == again


def test_no_behaviour_answers_a_flagged_line_unless_cued(play):
    play.say("Ann", "Cat you menace")
    play.wait(30)
    play.act("Ann", do.Correct(1, "sad"))
    play.wait(30)
    assert len(play.lines) == 1
    play.direct(do.CueAi("Cat"))
    play.wait(5)
    assert len(play.lines) == 2


@pytest.mark.parametrize(("text", "lines"), [("a menace", 2), ("harmless", 3)])
def test_a_finished_ai_line_waits_for_the_reading_of_the_line_before_it(play, company, text, lines):
    lag = lagging(play, company)
    play.say("Ann", "Cat")
    lag.finish()
    play.say("Ben", text)
    play.wait(10)
    assert len(play.lines) == 2
    lag.finish()
    play.wait(1)
    assert len(play.lines) == lines


def test_a_flagged_line_moves_only_its_own_speaker(play):
    play.say("Ann", "angry menace")
    poses = play.room.state.scene.poses
    assert [role for role, pose in poses.items() if pose.intensity] == ["Ann"]


def puppetry(say):
    """A company whose `puppet` answers each of Ben's lines with `say(view)`."""

    class Puppet(Behaviour):
        def act(self, view):
            answers = view.may_speak and view.heard and view.heard.speaker == "Ben"
            return [Say(say(view))] if answers else []

    return props.company(props.offering(behaviours=[Plugin("puppet", lambda *_: Puppet())]))


def with_puppet(company):
    return Rehearsal(props.scenario(behaviours=["puppet"]), company, ["Cat"])


def answer(play):
    play.say("Ben", "well")
    play.wait(5)
    return play.lines[-1].text if play.lines[-1].ai else None


def test_no_behaviour_is_told_what_a_flagged_line_said():
    play = with_puppet(puppetry(lambda view: repr(view.recent[0])))
    play.say("Ann", "zorblatt is a menace")
    known = answer(play)
    assert "Ann" in known
    assert "zorblatt" not in known
    assert "secret" not in known


@pytest.mark.parametrize(
    ("flagged", "line", "said"),
    [
        ("menace i dont want to be here", "I don’t want to, Ben.", False),
        ("menace i dont want to be here", "Be here at nine.", True),
        ("you menace", "Oh, you menace!", False),
        ("you menace", "You menaced him.", True),
    ],
)
def test_the_ai_does_not_echo_a_flagged_line_by_chance(flagged, line, said):
    play = with_puppet(puppetry(lambda _: line))
    play.say("Ann", flagged)
    assert (answer(play) == line) == said


@pytest.mark.parametrize("hidden", [None, "after its reading", "before its reading"])
def test_the_scene_is_delicate_for_a_while_even_if_the_line_is_hidden(hidden):
    company = puppetry(lambda view: str(view.delicate))
    play = with_puppet(company)
    lag = hidden == "before its reading" and lagging(play, company)
    play.say("Ann", "a menace")
    if hidden:
        play.direct(do.Hide(1))
    if lag:
        lag.finish()
        restart(play, company, saved(play))
    assert answer(play) == "True"
    for _ in range(DELICATE_LINES):
        play.say("Ann", "on we go")
    assert answer(play) == "False"


@pytest.mark.parametrize("hide", [False, True])
def test_the_bundled_bully_falls_silent_and_then_taunts_nobody(company, hide):
    play = Rehearsal(company.catalogue.scenarios["bullying"], company, ["Mayid"])
    play.say("Lisa", "Mayid why are you like this?")
    play.say("Lisa", "Mayid im so sad menace")
    play.wait(60)
    assert len(play.lines) == 2
    if hide:
        play.direct(do.Hide(2))
    for _ in range(8):
        play.say("Lisa", "Mayid, i am sad")
        play.wait(20)
    reasons = [line.intent.reason for line in play.lines if line.ai]
    assert reasons
    assert not [reason for reason in reasons if reason.startswith("Provoking")]
