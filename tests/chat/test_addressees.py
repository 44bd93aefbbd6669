import pytest

from greenroom.affect.records import Member
from greenroom.channels.chat.casting import with_cast
from greenroom.channels.chat.encoder.addressees.model import AddresseeModel
from greenroom.corpora.irc import read_irc
from greenroom.lab.addressee_training.scenes import classroom_scenes, scenes_of
from greenroom.lab.addressee_training.scoring import error_rates
from greenroom.language.names import roll_of
from greenroom.language.normalise import normalise
from greenroom.plugins import Reading, Setting, Turn, Utterance

# No aliases, so every nickname below has to be worked out.
CAST = Setting(tuple(map(Member, ("Lisa", "Dave", "Elise", "Mrs Parton", "Peter", "Matthew"))))
OPENINGS = [
    (),
    ("Dave: this is so boring", "Mrs Parton: Page ten, please.", "Lisa: elise, got a pen"),
]


@pytest.fixture(scope="module")
def model():
    return AddresseeModel()


@pytest.fixture
def hear(model):
    """Play `Speaker: text` lines as one scene, and return the last one's audience."""

    def hear(*lines, setting=CAST, speakers=()):
        turns = []
        for number, line in enumerate(lines):
            speaker, _, text = line.partition(": ")
            utterance = with_cast(Utterance(speaker, text, tuple(turns), setting, speakers))
            audience = model.find(utterance, normalise(text), roll_of(utterance.setting.cast))
            reading = Reading(addressees=audience.names, named=audience.named)
            turns.append(Turn(number, speaker, text, reading=reading))
        return audience

    return hear


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("what do u think dave", ("Dave",)),
        ("dave leave lisa alone", ("Dave",)),
        ("come on daev", ("Dave",)),
        ("david sit down", ("Dave",)),
        ("u ok lis", ("Lisa",)),
        ("pete are u alright", ("Peter",)),
        ("matty pass the salt", ("Matthew",)),
        ("miss he took my bag", ("Mrs Parton",)),
        ("mrs p can i go", ("Mrs Parton",)),
        ("sorry Mrs. Partin", ("Mrs Parton",)),
        ("liza and dave, come with me", ("Lisa", "Dave")),
    ],
)
def test_a_call_is_heard_under_any_spelling(hear, opening, text, names):
    audience = hear(*opening, f"Elise: {text}")
    assert (audience.names, audience.named) == (names, True)
    assert audience.reason == f"To {' and '.join(names)}, called by name"


@pytest.mark.parametrize("opening", [*OPENINGS, ("Lisa: hi", "Peter: hi", "Dave: it wasnt me")])
@pytest.mark.parametrize(
    "text",
    ["dave is a wimp", "has anyone seen dave", "thats daves pen", "i think davey is scared"],
)
def test_someone_talked_about_is_not_addressed(hear, opening, text):
    audience = hear(*opening, f"Elise: {text}")
    assert "Dave" not in audience.names
    assert not audience.named


@pytest.mark.parametrize("text", ["i miss my old school", "date, time, list", "my pet died"])
def test_an_everyday_word_is_not_a_name(hear, text):
    assert not hear(f"Elise: {text}").named


def test_a_line_for_the_group_is_for_everyone(hear):
    audience = hear("Dave: this is so boring", "Peter: yeah", "Lisa: guys has anyone got a pen")
    assert (audience.names, audience.named) == ((), False)


def test_a_reply_finds_its_question_across_another_conversation(hear):
    audience = hear("Dave: lisa, are u ready?", "Peter: elise, move", "Lisa: yeah nearly")
    assert (audience.names, audience.named) == (("Dave",), False)


def test_someone_long_silent_can_be_called_in_a_crowd(hear):
    speakers = ("Hikaru79", *(f"guest{n}" for n in range(499)))
    lines = "guest498: hello", "guest497: hikaru: did that work?"
    assert hear(*lines, setting=Setting(), speakers=speakers).names == ("Hikaru79",)


def test_a_crowd_makes_a_small_cast():
    speakers = tuple(f"guest{n}" for n in range(500))
    assert len(with_cast(Utterance("Jo", "hello", speakers=speakers)).setting.cast) < 20
    assert len(with_cast(Utterance("Jo", "hi guest", speakers=speakers)).setting.cast) < 40


def test_names_that_differ_by_a_mark_are_told_apart(hear):
    lines = "sam_: my disk is full", "sam: my sound is broken", "kit: hello"
    for name in "sam", "sam_":
        assert hear(*lines, f"jo: {name}: try again", setting=Setting()).names == (name,)


@pytest.mark.parametrize(
    "text", ["", "???", "😀", "elise, hello", "dave " * 5000, "x" * 50_000], ids=len
)
@pytest.mark.parametrize("setting", [CAST, Setting()])
def test_odd_lines_and_speakers_get_an_answer(hear, text, setting):
    audience = hear("???: ", "李: hello", f"Elise: {text}", setting=setting)
    assert "Elise" not in audience.names


def test_it_beats_the_rule_on_classroom_scenes(model):
    rates = error_rates(model, classroom_scenes("dev"))
    assert rates["errors"] < 0.8 * rates["rule_errors"]


def test_it_makes_a_third_fewer_errors_than_the_rule_on_irc(model, shared):
    rates = error_rates(model, scenes_of(read_irc(shared / "data" / "text", "dev")))
    assert rates["errors"] <= 2 / 3 * rates["rule_errors"]
