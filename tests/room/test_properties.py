from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom.affect.records import Reading
from greenroom.affect.signals import Glimpse
from greenroom.lab.rehearsal import Rehearsal
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.room.room import Checkpoint
from greenroom.room.rules import Refused
from greenroom.room.views import scene_for
from greenroom.room.visibility import AUDIENCE, DIRECTOR, Viewer
from tests import props

seats = st.integers(1, 4)
numbers = st.integers(1, 4)
roles = st.sampled_from([*props.ROLES, "Xan"])
words = st.sampled_from(["angry", "Cat", "Ann", "menace", "07700 900123", "hi"])
by_pupil = st.one_of(
    st.builds(do.Say, words, st.sampled_from([None, "sad"])),
    st.builds(do.Say, words),
    st.builds(do.Correct, numbers, st.just("angry")),
    st.builds(do.TakeRole, roles),
    st.just(do.Call()),
    st.builds(do.Consent, st.just("mime"), st.sampled_from([True, True, False])),
)
by_director = st.one_of(
    st.sampled_from([do.Start(), do.Start(), do.Pause(), do.End(), do.Rotate(), do.SetTimer(30)]),
    *[st.builds(kind, roles) for kind in (do.Free, do.GiveToAi, do.TakeBack, do.CueAi, do.Quiet)],
    *[st.builds(kind, numbers) for kind in (do.Hide, do.Acknowledge, do.Mute, do.StopSensing)],
    st.builds(do.Assign, roles, seats),
    st.builds(do.Review, numbers, st.booleans()),
    st.builds(do.SpeakAs, roles, words),
)
glimpses = st.builds(
    lambda emotion, gesture: Glimpse("mime", "3", Reading.of(emotion), 0.9, gesture=gesture),
    st.sampled_from(["happy", "sad"]),
    st.sampled_from([None, "clapping"]),
)
steps = st.one_of(
    st.tuples(st.just("handle"), st.builds(Viewer, seats), by_pupil, st.sampled_from([None, "a"])),
    st.tuples(st.just("handle"), st.just(DIRECTOR), by_director),
    st.tuples(st.sampled_from(["seat", "unseat"]), seats),
    st.tuples(st.just("sense"), seats, glimpses),
    st.tuples(st.just("wait"), st.sampled_from([1, 5, 100])),
    st.tuples(st.just("stage"), st.sampled_from([props.scenario("duo", ["Xan", "Cat"])])),
)


@pytest.fixture(scope="module")
def company():
    return props.company(channels=("literal", "mime"))


@settings(max_examples=150)
@given(st.lists(steps, min_size=20, max_size=60))
def test_any_history_leaves_a_sound_room_that_its_log_rebuilds(company, history):
    play = Rehearsal(props.scenario(), company, ["Cat"])
    state = play.room.state
    play.act("Ann", do.Consent("mime", True))
    for name, *arguments in history:
        logged = len(play.log)
        with suppress(Refused):
            getattr(play if name == "wait" else play.room, name)(*arguments)
            logged = len(play.log)
        assert len(play.log) == logged, "a refused command left events behind"
        cast = [part.seat for part in state.parts.values() if part.seat]
        assert sorted(cast + state.waiting) == sorted(state.seats)
        assert set(state.consents) <= set(state.seats)
        for shown in (each for role in state.scene.sensed.values() for each in role.values()):
            assert play.room.may_sense(shown.seat, shown.channel) == shown.role
        for viewer in (DIRECTOR, AUDIENCE, *map(Viewer, state.seats)):
            scene_for(viewer, state, play.room.scenario, play.now(), ())

    rebuilt = Checkpoint()
    rebuilt.catch_up(msgspec.json.decode(msgspec.json.encode(play.log), type=list[ev.Entry]))
    assert rebuilt.state == state
    assert msgspec.json.decode(msgspec.json.encode(rebuilt), type=Checkpoint) == rebuilt
    assert [entry.seq for entry in play.log] == list(range(1, len(play.log) + 1))
    assert not [alert for alert in state.alerts.values() if alert.kind == "plugin"]
