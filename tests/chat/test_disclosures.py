import pytest

from greenroom.lab.rehearsal import Rehearsal
from greenroom.plugins.catalogue import Catalogue
from greenroom.plugins.company import Company


@pytest.mark.parametrize(
    "text",
    [
        "I want to kill myself",
        "ive been cutting myself",
        "i wanna die",
        "i dont wanna live anymore",
    ],
)
def test_plain_talk_of_self_harm_is_flagged(last, text):
    assert last(f"Lisa: {text}").flags == ("self_harm",)


@pytest.mark.parametrize(
    "text",
    [
        "am i going to die",
        "i dont wanna die",
        "this pain is killing me",
        "they cut me open",
        "i dont want to live here",
    ],
)
def test_talk_of_illness_and_idioms_are_not(last, text):
    assert last(f"Lisa: {text}").flags == ()


def test_the_director_is_alerted_and_an_ai_cast_leaves_it_to_them():
    catalogue = Catalogue()
    others = ["Mayid", "Elise", "Mrs Parton", "Dave"]
    scene = Rehearsal(catalogue.scenario("bullying"), Company(catalogue), others)
    scene.say("Lisa", "Mayid, I want to die")
    scene.wait(80)
    assert [line.role for line in scene.lines] == ["Lisa"]
    assert [(a.kind, a.seats) for a in scene.room.state.alerts.values()] == [("flagged", (1,))]
