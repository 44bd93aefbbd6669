"""When the AI speaks, in offline rooms with the real chat channel."""

from itertools import groupby, pairwise
from typing import get_args

import pytest

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.scenarios.repertoire import Move
from tests.agents.cast import EVERY_ROLE, TO_SOMEONE, ai_lines, chat, others, timed_lines

every_role = pytest.mark.parametrize(("name", "role"), EVERY_ROLE)


@every_role
def test_it_answers_whoever_addresses_it_at_a_human_pace(stage, name, role):
    for seed, form in enumerate(TO_SOMEONE):
        scene, asker = stage(name, [role], seed), others(name, role)[seed % 4]
        scene.say(asker, form.format(role.lower()))
        scene.wait(15)
        [(at, answer)] = timed_lines(scene)[1:]
        assert answer.intent.addressees == (asker,), form
        assert answer.intent.reason
        assert len(answer.text) / 10 < at < 2 + len(answer.text) / 6


@every_role
def test_it_takes_about_a_fair_share(stage, name, role):
    scene = stage(name, [role])
    chat(scene, others(name, role), 100, to=role, addressed=0.05)
    assert 0.13 < len(ai_lines(scene)) / len(scene.lines) < 0.27


@every_role
def test_it_neither_repeats_nor_goes_mute_when_addressed_for_half_an_hour(stage, name, role):
    scene = stage(name, [role])
    chat(scene, others(name, role), 150, gap=12, to=role, addressed=1)
    texts = [line.text for line in ai_lines(scene)]
    assert len(set(texts)) == len(texts) >= 150


@every_role
def test_one_person_gets_a_lively_scene_with_room_in_it(stage, name, role):
    scene = stage(name, others(name, role))
    scene.wait(12)
    assert ai_lines(scene), "somebody opens"
    chat(scene, [role], 72, gap=25)
    lines = scene.lines
    assert all(after.ai for line, after in pairwise(lines) if not line.ai)
    assert 1.2 < len(ai_lines(scene)) / 72 < 2.8
    assert len({line.role for line in ai_lines(scene)}) == 4
    assert len({line.text for line in ai_lines(scene)}) == len(ai_lines(scene))


@pytest.mark.parametrize("name", ["bullying", "crohns"])
@pytest.mark.parametrize("people", [0, 1, 3])
def test_ai_roles_revive_a_silent_scene_and_then_wait_for_a_person(stage, name, people):
    scene = stage(name, others(name)[people:])
    scene.wait(1800)
    times = [at for at, _ in timed_lines(scene)]
    assert 3 <= len(times) <= 6
    assert 60 < times[-1] < 240


def test_two_ai_roles_leave_a_class_most_of_the_floor(stage):
    scene = stage("bullying", ["Mayid", "Elise"])
    chat(scene, ["Lisa", "Mrs Parton", "Dave"], 80, gap=15)
    runs = [len(list(run)) for ai, run in groupby(line.ai for line in scene.lines) if ai]
    assert max(runs) <= 3
    assert 0.25 < sum(runs) / len(scene.lines) < 0.5


def test_a_barrage_of_questions_does_not_stop_its_answers_arriving(stage):
    scene = stage("crohns", ["Dave"])
    chat(scene, ["Peter", "Janet"], 30, gap=1.5, to="Dave", addressed=1)
    assert len(ai_lines(scene)) >= 4


@every_role
def test_it_makes_any_move_promptly_on_cue_even_when_quiet(stage, name, role):
    scene = stage(name, [role])
    scene.direct(do.Quiet(role))
    scene.say(others(name, role)[0], f"{role}, what do you think?")
    scene.wait(60)
    assert not ai_lines(scene)
    for count, move in enumerate([*get_args(Move), None], 1):
        scene.direct(do.CueAi(role, move))
        scene.wait(2)
        assert len(ai_lines(scene)) == count, move
    reasons = [line.intent.reason for line in ai_lines(scene)]
    assert len({reason.split()[0] for reason in reasons[:-1]}) == len(get_args(Move))


def test_it_forgets_a_hidden_line(stage):
    scene = stage("bullying", ["Dave"])
    scene.say("Elise", "dave do u want some crisps")
    scene.direct(do.Hide(1))
    scene.wait(300)
    assert ai_lines(scene)
    assert not any(line.intent.reason.startswith("Answering") for line in ai_lines(scene))
    assert not any(e.event.kind == "plugin" for e in scene.log if isinstance(e.event, ev.Alerted))


def test_the_seed_decides_the_scene(stage):
    def play(seed):
        scene = stage("crohns", ["Janet", "Dave"], seed)
        chat(scene, ["Peter", "Arnold"], 15)
        return [line.text for line in scene.lines]

    assert play(1) == play(1) != play(2)
