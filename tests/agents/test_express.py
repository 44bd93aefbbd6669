from random import Random

import pytest

from greenroom.agents.behaviours.express import Expression
from greenroom.plugins import Express, Feeling, Settings, View, Wake
from greenroom.room import commands as do
from greenroom.room import events as ev
from tests.agents.cast import EVERY_ROLE, character, others, turn

TAUNT = turn("Mayid", emotion="angry", to=("Lisa",))


def acts(role, now, mood):
    view = View(now=now, rng=Random(0), mood=mood, recent=(TAUNT,))
    return Expression(Settings(), character("bullying", role)).act(view)


def test_the_speaker_shows_the_line_and_listeners_their_mood():
    low = Feeling("sad", 0.43, -0.4, -0.2)
    assert acts("Mayid", 0, low)[0] == Express("angry", 0.8, "Lisa")
    assert acts("Lisa", 0, low)[0] == Express("sad", 0.4, "Mayid")
    assert acts("Dave", 0, low)[0] == Express("sad", 0.4, None)


def test_the_speaker_settles_into_the_mood_and_faces_front():
    assert acts("Mayid", 10, Feeling("happy", 0.6, 0.5, 0.3))[0] == Express("happy", 0.6, None)


def test_a_mood_that_never_rests_is_not_followed_for_ever():
    stuck = Feeling("sad", 0.9, -0.8, -0.5)
    assert isinstance(acts("Dave", 30, stuck)[-1], Wake)
    assert not isinstance(acts("Dave", 600, stuck)[-1], Wake)


@pytest.mark.parametrize(("name", "role"), EVERY_ROLE)
def test_a_face_fades_in_a_few_steps_and_then_the_room_is_still(stage, name, role):
    scene = stage(name, [])
    at_rest = dict(scene.room.state.scene.poses)
    scene.act(role, do.Say(f"{others(name, role)[0]}, look", "angry"))
    assert scene.room.state.scene.poses[role].emotion == "angry"
    scene.wait(1800)
    times = [entry.at for entry in scene.log if isinstance(entry.event, ev.Posed)]
    assert 10 <= times[-1] < 320
    assert len(times) < 20
    poses = scene.room.state.scene.poses
    assert poses[role].emotion == (at_rest[role].emotion if role in at_rest else "neutral")
    assert not any(pose.facing for pose in poses.values())
