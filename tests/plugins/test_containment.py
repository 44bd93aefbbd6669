import sys
from math import nan

import numpy as np
import pytest

from greenroom.lab.rehearsal import Rehearsal
from greenroom.plugins import ChannelPlugin, Express, Feeling, Plugin, Pose, Reading, Say, Wake
from greenroom.plugins.guard import FIRST_REST, STRIKES
from greenroom.room import events as ev
from tests import props
from tests.props import only, texts


class Anything:
    """A plugin of any kind whose main method gives what `answer()` does."""

    state_version = 1

    def __init__(self, answer):
        self.calls = 0
        self._answer = answer

    def read(self, *_):
        self.calls += 1
        return self._answer()

    current = act = perform = fuse = read

    def feel(self, turn):
        pass

    def get_state(self):
        return None


def with_channel(channel, *others):
    module = props.offering(channels=[ChannelPlugin("odd", lambda _: channel, biometric=False)])
    return Rehearsal(props.scenario(), props.company(module, channels=("odd", *others)), ["Cat"])


def reports(play):
    return [alert.text for alert in play.room.state.alerts.values() if alert.kind == "plugin"]


@pytest.mark.parametrize(
    "answer",
    [
        lambda: 1 / 0,
        lambda: sys.exit(1),
        lambda: None,
        list,
        lambda: ["happy"],
        lambda: [object()],
        lambda: [Reading("elated")],
        lambda: [Reading(valence=nan)],
        lambda: [Reading(intensity=7)],
        lambda: [Reading(addressees=("Nobody",))],
        lambda: [Reading(reason="x" * 10_000)],
    ],
)
def test_a_bad_channel_is_switched_off_and_reported_while_the_others_go_on(answer):
    channel = Anything(answer)
    play = with_channel(channel, "literal")
    for _ in range(STRIKES + 2):
        play.say("Ann", "sad")
    assert channel.calls == STRIKES
    assert [read.reading.emotion for read in only(ev.Read, play.log)] == ["sad"] * (STRIKES + 2)
    (report,) = reports(play)
    assert "channel 'odd' is switched off" in report


def test_a_switched_off_channel_is_tried_again_later():
    answers = iter([None] * STRIKES + [[Reading.of("happy")]])
    play = with_channel(Anything(lambda: next(answers)))
    for _ in range(STRIKES + 1):
        play.say("Ann", "hi")
    play.wait(FIRST_REST + 1)
    play.say("Ann", "hi")
    assert [read.reading.channel for read in only(ev.Read, play.log)] == [""] * 4 + ["odd"]


def test_numpy_numbers_are_not_nonsense():
    play = with_channel(Anything(lambda: [Reading(np.str_("sad"), np.float32(0.5))]))
    play.say("Ann", "hi")
    assert only(ev.Read, play.log)[0].reading.intensity == 0.5


def test_the_server_log_does_not_quote_a_pupil(caplog):
    said = "something personal"
    with_channel(Anything(lambda: int(said))).say("Ann", said)
    assert "ValueError" in caplog.text
    assert said not in caplog.text


@pytest.mark.parametrize(
    ("hook", "setting", "answer"),
    [
        ("moods", {"mood": "odd"}, lambda: 1 / 0),
        ("moods", {"mood": "odd"}, lambda: Feeling(valence=9)),
        ("bodies", {"body": "odd"}, lambda: Pose("elated")),
        ("behaviours", {"behaviours": ["odd", "counter"]}, lambda: [Express("sad", nan)]),
        ("behaviours", {"behaviours": ["odd", "counter"]}, lambda: [Say("x" * 5000)]),
        ("behaviours", {"behaviours": ["odd", "counter"]}, lambda: [Wake(0)]),
        ("behaviours", {"behaviours": ["odd", "counter"]}, lambda: [Wake(1)] * 1000),
    ],
)
def test_a_bad_role_plugin_does_not_stop_the_scene(hook, setting, answer):
    module = props.offering(**{hook: [Plugin("odd", lambda *_: Anything(answer))]})
    play = Rehearsal(props.scenario(**setting), props.company(module), ["Cat"])
    play.say("Ann", "Cat")
    play.wait(5)
    assert texts(play.log) == ["Cat", "answer 1 after 1 lines"]
    assert any("'odd' of Ann is switched off" in report for report in reports(play))


def test_a_behaviour_cannot_speak_for_a_pupil_or_flood_the_room():
    eager = Plugin("odd", lambda *_: Anything(lambda: [Say("me me me")]))
    company = props.company(props.offering(behaviours=[eager]))
    play = Rehearsal(props.scenario(behaviours=["odd"]), company, ["Cat"])
    play.wait(10)
    assert {line.role for line in play.lines} == {"Cat"}
    assert len(play.lines) <= 20


def test_fusion_averages_emotions_but_keeps_every_flag():
    unsure = Anything(lambda: [Reading.of({"happy": 0.6, "sad": 0.4})])
    play = with_channel(unsure, "literal")
    play.say("Ann", "sad menace Ben")
    reading = only(ev.Read, play.log)[0].reading
    assert reading.scores == {"happy": 0.3, "sad": 0.7}
    assert (reading.flags, reading.addressees) == (("threat",), ("Ben",))
    assert (reading.channel, reading.version) == ("odd+literal", "1+7")
