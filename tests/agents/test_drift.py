import json

import pytest

from greenroom.agents.moods.drift import Drift
from greenroom.plugins import Settings
from tests.agents.cast import EVERY_ROLE, SCENARIOS, character, others, turn


def mood_after(role, *turns, scenario="bullying"):
    mood = Drift(Settings(), character(scenario, role))
    for line in turns:
        mood.feel(line)
    return mood


def test_a_friends_sadness_saddens_and_an_enemys_pleases():
    tears = [turn("Lisa", emotion="sad")] * 2
    assert mood_after("Elise", *tears).current(0).emotion == "sad"
    assert mood_after("Mayid", *tears).current(0).emotion == "happy"


def test_being_addressed_counts_for_more_than_overhearing():
    addressed = mood_after("Dave", turn("Lisa", emotion="sad", to=("Dave",)))
    overheard = mood_after("Dave", turn("Lisa", emotion="sad", to=("Elise",)))
    assert addressed.current(0).valence < overheard.current(0).valence < 0.15


def test_an_attack_hurts_the_timid_and_angers_the_fiery_and_the_victims_friends():
    at_lisa = turn("Mayid", emotion="angry", to=("Lisa",))
    assert mood_after("Lisa", at_lisa).current(0).emotion == "sad"
    assert mood_after("Elise", at_lisa).current(0).emotion == "angry"
    at_mayid = turn("Elise", emotion="angry", to=("Mayid",))
    assert mood_after("Mayid", at_mayid).current(0).emotion == "angry"


def test_kindness_reaches_an_enemy():
    kindness = turn("Lisa", emotion="caring", to=("Mayid",))
    assert mood_after("Mayid", kindness).current(0).emotion == "grateful"


@pytest.mark.parametrize(("name", "role"), EVERY_ROLE)
def test_a_roles_own_line_pushes_its_mood_and_time_halves_the_push(name, role):
    rest = SCENARIOS[name].role(role).temperament
    mood = mood_after(role, turn(role, emotion="angry", at=5), scenario=name)
    assert mood.current(5).emotion == "angry"
    push = mood.current(5).valence - rest.valence
    later = mood.current(5 + rest.recovery).valence - rest.valence
    assert later == pytest.approx(push / 2, abs=0.002)
    assert mood.current(3600) == mood_after(role, scenario=name).current(0)


def test_neutral_lines_change_nothing():
    chatter = [turn(speaker) for speaker in others("bullying")]
    assert mood_after("Lisa", *chatter).current(0) == mood_after("Lisa").current(0)


def test_a_mood_survives_a_round_trip_through_json():
    mood = mood_after("Dave", turn("Dave", emotion="frustrated", at=3))
    restored = mood_after("Dave")
    restored.set_state(json.loads(json.dumps(mood.get_state())), mood.state_version)
    assert restored.current(10) == mood.current(10)
    assert restored.current(10).emotion == "frustrated"
