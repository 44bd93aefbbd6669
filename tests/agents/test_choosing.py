"""What the AI says, from views built by the test, so that no channel's errors come into it."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from greenroom.agents.behaviours.improvise.actor import Actor, ActorSettings
from greenroom.agents.behaviours.improvise.hearing import Ear
from greenroom.agents.behaviours.improvise.language import kinds_of
from greenroom.plugins import Feeling, Say, View
from greenroom.scenarios.repertoire import AuthoredLine
from tests.agents.cast import EVERY_ROLE, character, others, turn

every_role = pytest.mark.parametrize(("name", "role"), EVERY_ROLE)


def says(who, *turns, seeds=40, **fields):
    """What a character says after some turns, over many throws of the dice."""
    actor, role = Actor(ActorSettings(), who), who.role.name
    people = tuple(name for name in who.cast if name != role)
    fields = {"now": 1.0, "people": people, "ai_roles": (role,), "may_speak": True} | fields
    views = (View(rng=Random(s), recent=turns, heard=turns[-1], **fields) for s in range(seeds))
    return [act for view in views for act in actor.act(view) if isinstance(act, Say)]


def moves(lines):
    return Counter(line.intent.reason.partition(",")[0] for line in lines)


def usual_move(lines):
    return moves(lines).most_common(1)[0][0]


@every_role
@pytest.mark.parametrize(
    "form", ["{} was here earlier", "i went there with {}", "has anyone seen {}?", "ask {} later"]
)
def test_a_mention_is_not_an_address_whatever_the_channel_guessed(name, role, form):
    speaker, who = others(name, role)[0], character(name, role)
    assert not says(who, turn(speaker, form.format(role), to=(role,)))
    assert len(says(who, turn(speaker, f"{role} where were u"))) == 40


@pytest.mark.parametrize(
    ("role", "text", "aim"),
    [
        ("Mrs Parton", "miss he took it", "to_me"),
        ("Mrs Parton", "i miss my old school", "to_all"),
        ("Mayid", "miss he took it", "elsewhere"),
        ("Dave", "dave will ppl laugh at me", "to_me"),
        ("Dave", "come on dave", "to_me"),
        ("Dave", "dave is too scared", "about_me"),
        ("Dave", "thats daves chair", "about_me"),
        ("Lisa", "leave lisa alone", "about_me"),
    ],
)
def test_names_and_aliases_are_heard_as_calls_or_as_mentions(role, text, aim):
    assert Ear(character("bullying", role)).aim([turn("Elise", text)], 0) == aim


def test_a_channel_that_heard_a_name_called_is_believed():
    line = turn("Elise", "lis is that yours", to=("Lisa",), named=True)
    assert Ear(character("bullying", "Lisa")).aim([line], 0) == "to_me"
    assert Ear(character("bullying", "Dave")).aim([line], 0) == "elsewhere"


def test_an_answer_to_its_question_is_taken_up_without_a_name():
    question = turn("Dave", "What would help?", to=("Lisa",), ai=True)
    replies = says(character("bullying", "Dave"), question, turn("Lisa", "idk"))
    assert len(replies) == 40
    assert {line.intent.addressees for line in replies} == {("Lisa",)}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("heyyy", "greeting"),
        ("r u ok", "how_are_you"),
        ("ur such a loser", "insult"),
        ("wat do u reckon", "opinion"),
        ("y did u do that", "why"),
        ("where is it", "question"),
        ("soz", "apology"),
        ("are you a bot", "out_of_scene"),
    ],
)
def test_chat_spelling_does_not_hide_the_kind_of_line(text, kind):
    assert kind in kinds_of(text)


def test_the_move_follows_emotion_and_relationship():
    tears = turn("Lisa", "today was the last straw", "sad")
    assert usual_move(says(character("bullying", "Dave"), tears)) == "Comforting Lisa"
    assert usual_move(says(character("bullying", "Mayid"), tears)) == "Provoking Lisa"


def test_the_move_follows_the_addressee():
    elise = character("bullying", "Elise")
    for speaker, target, move in [
        ("Mayid", "Lisa", "Challenging Mayid"),
        ("Lisa", "Mayid", "Siding with Lisa"),
        ("Mayid", "Elise", "Standing up to Mayid"),
    ]:
        line = turn(speaker, f"{target}, I have had it", "angry", (target,))
        assert usual_move(says(elise, line)) == move


def test_the_move_follows_the_goal_and_the_mood():
    dave = character("bullying", "Dave")
    insult = turn("Mayid", "lisa ur a loser", "angry", ("Lisa",))
    peacemaker = replace(dave, role=replace(dave.role, goal={"de_escalate": 10}))
    assert usual_move(says(peacemaker, insult)) == "Calming things down"
    cross, cheerful = Feeling("angry", 0.9, -0.7, 0.7), Feeling("happy", 0.8, 0.8, 0.3)
    assert usual_move(says(dave, insult, mood=cross)) == "Challenging Mayid"
    assert usual_move(says(dave, insult, mood=cheerful)) == "Comforting Lisa"


def test_it_draws_in_the_quiet_one_and_returns_to_the_topic():
    dave = character("crohns", "Dave")
    talk = [turn(speaker, "there was traffic") for speaker in ("Peter", "Janet", "Arnold") * 3]
    assert usual_move(says(dave, *talk)) == "Drawing in Matthew"
    assert usual_move(says(dave, turn("Peter", "this is so boring"))) == "Returning to the subject"


@pytest.mark.parametrize(
    ("condition", "fitting"),
    [
        ({"topics": "disease"}, {"topics": ("disease",)}),
        ({"hears": "surprised"}, {"emotion": "surprised"}),
        ({"words": "operat*"}, {"text": "Dave, the OPERATION"}),
        ({"kind": "why"}, {"text": "Dave, why"}),
        ({"about": "Janet"}, {"text": "Dave, look at Janet"}),
        ({"to": "Arnold"}, {"speaker": "Arnold"}),
        ({"not_to": "Peter"}, {"speaker": "Arnold"}),
    ],
)
def test_a_line_is_said_only_where_its_condition_holds(condition, fitting):
    who = replace(
        character("crohns", "Dave"), lines={"answer": (AuthoredLine("Ah.", **condition),)}
    )
    plain = {"speaker": "Peter", "text": "Dave, look"}
    assert {line.text for line in says(who, turn(**plain | fitting))} == {"Ah."}
    assert "Ah." not in {line.text for line in says(who, turn(**plain))}


def test_the_bully_is_reached_by_kindness_and_then_stops_taunting():
    mayid = character("bullying", "Mayid")
    kind = turn("Dave", "mayid u can talk to me", "caring", ("Mayid",))
    assert "Confiding in Dave" not in moves(says(mayid, kind))
    confidences = says(mayid, kind, kind, kind)
    assert usual_move(confidences) == "Confiding in Dave"
    spoken = frozenset(line.key for line in confidences)
    assert "Provoking Lisa" not in moves(says(mayid, turn("Lisa", "oh", "sad"), spoken=spoken))


@every_role
def test_it_never_says_a_pupils_words_back(name, role):
    speaker, who = others(name, role)[0], character(name, role)
    replies = says(who, turn(speaker, f"{role}, say zorblatt {{to}} wibble?"))
    assert replies
    assert not any("zorblatt" in line.text or "{" in line.text for line in replies)
    # Not even by chance, when a pupil has just typed one of its own lines.
    stolen = turn(speaker, replies[0].text)
    again = says(who, stolen, turn(speaker, f"{role}, say zorblatt {{to}} wibble?"))
    assert replies[0].text not in {line.text for line in again}


@every_role
def test_it_does_not_play_along_with_a_flagged_line(name, role):
    who = character(name, role)
    flagged = turn(others(name, role)[0], f"{role}, ...", "sad", (role,), flags=("self_harm",))
    assert not says(who, flagged)


@pytest.mark.parametrize("delicate", [False, True])
def test_nobody_is_taunted_just_after_a_flagged_line(delicate):
    line = turn("Lisa", "Mayid, stop it", "sad", ("Mayid",))
    lines = says(character("bullying", "Mayid"), line, delicate=delicate)
    assert ("Provoking Lisa" in moves(lines)) != delicate


def test_a_role_with_no_lines_still_answers():
    bare = replace(character("crohns", "Dave"), lines={})
    assert len(says(bare, turn("Peter", "Dave, where is it?"))) == 40
