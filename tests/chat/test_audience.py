import pytest

from greenroom.plugins import Setting


@pytest.mark.parametrize(
    ("text", "addressees"),
    [
        ("dave, help me", ("Dave",)),
        ("what do u think dave", ("Dave",)),
        ("dave can u come here", ("Dave",)),
        ("DAVE STOP", ("Dave",)),
        ("come on daev", ("Dave",)),
        ("@dave hello", ("Dave",)),
        ("shut up mayed you idiot", ("Mayid",)),
        ("liza and dave, come with me", ("Lisa", "Dave")),
        ("miss he took my bag", ("Mrs Parton",)),
        ("sorry Mrs. Partin", ("Mrs Parton",)),
        ("im so scared miss", ("Mrs Parton",)),
        ("dave, tell lisa", ("Dave",)),
        ("dave is a wimp", ()),
        ("dave always takes her side", ()),
        ("lisa and dave are late", ()),
        ("thats dave's pen", ()),
        ("leave lisa alone", ()),
        ("stop hitting dave", ()),
        ("i sat with lisa", ()),
        ("i miss my old school", ()),
        ("date, time, list", ()),
        ("*looks at the floor, dave*", ()),
        ("well done elise", ()),
    ],
)
def test_calling_is_not_mentioning(last, text, addressees):
    assert last(f"Elise: {text}").addressees == addressees


def test_an_alias_gives_the_casts_spelling(last, crohns):
    assert last("Peter: i need u mum", setting=crohns).addressees == ("Janet",)
    assert last("Dave: i rang my mum", setting=crohns).addressees == ()


def test_without_a_cast_the_earlier_speakers_are_the_names(last):
    lines = ["McKay: hello", "Jo: hello", "Sam: mckay, over here"]
    assert last(*lines, setting=Setting()).addressees == ("McKay",)
    assert last(lines[-1], setting=Setting()).addressees == ()


def test_a_reply_goes_to_whoever_spoke_to_the_speaker(last):
    reading = last("Dave: lisa, ready?", "Mayid: elise, move", "Lisa: nearly")
    assert reading.addressees == ("Dave",)


def test_backtracking_follows_the_topic(last):
    scene = ["Dave: this blazer is itchy", "Elise: the canteen queue is long"]
    assert last(*scene, "Lisa: my tie is too short").addressees == ("Dave",)
    assert last(*scene, "Lisa: i have a packed lunch").addressees == ("Elise",)


def test_backtracking_stops_at_the_speakers_previous_round(last):
    scene = ["Dave: this blazer is itchy", "Lisa: hello", "Elise: hello"]
    assert last(*scene, "Lisa: my tie is too short").addressees == ()


def test_someone_talked_about_is_not_reached_by_backtracking(last):
    assert last("Dave: mayid, sit down", "Mayid: dave is a wimp").addressees == ()


def test_a_call_to_the_group_overrides_a_reply(last):
    assert last("Dave: lisa, ready?", "Lisa: guys wait for me").addressees == ()


def test_a_speaker_in_another_case_is_the_same_character(last):
    assert last("DAVE: lisa, ready?", "lisa: nearly").addressees == ("Dave",)
    assert last("lisa: come on lisa").addressees == ()
