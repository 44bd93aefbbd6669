import csv
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.room.screen import screen
from greenroom.room.screen_words import HELD, INNOCENT

ENTRIES = [(flag, entry) for flag, entries in HELD.items() for entry in entries]
WORDS = [(flag, entry) for flag, entry in ENTRIES if " " not in entry]
DISGUISES = {
    "capitals": str.upper,
    "repeats": lambda word: word[0] + word[1] * 4 + word[2:],
    "leetspeak": lambda word: word[0] + word[1:].translate(str.maketrans("aeios", "4310$")),
    "spaces": " ".join,
    "dots": ".".join,
    "hyphen": lambda word: f"{word[:2]}-{word[2:]}",
    "zero width": "\u200b".join,
    "full width": lambda word: "".join(chr(ord(letter) + 0xFEE0) for letter in word),
    "accents": "\u0301".join,
    "cyrillic": lambda word: word.translate(str.maketrans("aeo", "аео")),
    "star": lambda word: f"{word[0]}*{word[2:]}",
    "stage direction": lambda word: f"*{word}*",
}


@pytest.mark.parametrize(
    "text",
    [
        "07700 900123",
        "+44 (0)20 7946 0958",
        "(202) 555-0143",
        "0 7 7 0 0 9 0 0 1 2 3",
        "０７７００９００１２３",
        "ring me on 555 0143",
        "oh seven seven double oh nine oh oh one two three",
        "jo.b@example.org",
        "jo at example dot com",
        "im at 14 Acacia Avenue",
        "i live at 3 mill close",
        "SW1A 1AA",
        "my snap is jo_b09",
        "insta: joblogs",
        "add me on discord",
        "follow @jo.b",
        "https://example.org/x",
        "go to example.com",
    ],
)
def test_personal_details_are_held(text):
    assert screen(text) == ("personal_details",)


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe, Essex and Penistone",
        "my therapist likes grapes and cocktails",
        "he was rapping about Niger and Pakistan",
        "stop sniggering, it's a con",
        "who're you? the pen is mine",
        "ur a fat ugly loser and a dick",
        "piss off, this is bloody shit",
        "they take out the rectum and close the anus",
        "an anal fissure and a spastic colon",
        "i need a poo, my bum hurts",
        "a chink in his armour",
        "sex education is next",
        "this homework is killing me",
        "@dave help",
        "my insta is full of nasty comments",
        "2 minutes down the road",
        "ive told u 1000000000 times",
        "1 2 3 4 5 6 7 8 9 10",
        "they will call on 12.03.2027",
        "c u b4 2nd period",
        "i got 7175 points",
        "ok.me too",
        "oh oh oh oh oh oh oh oh oh oh oh",
        "f*** off",
        "",
    ],
)
def test_the_talk_of_these_scenes_passes(text):
    assert screen(text) == ()


def test_every_listed_word_and_phrase_is_held():
    assert [entry for flag, entry in ENTRIES if screen(f"well, {entry}!") != (flag,)] == []


@pytest.mark.parametrize("disguise", DISGUISES)
def test_disguises_do_not_hide_a_word(disguise):
    typed = [(flag, DISGUISES[disguise](word)) for flag, word in WORDS]
    assert [word for flag, word in typed if flag not in screen(f"u r a {word} ok")] == []


def test_old_forms_of_a_lookalike_do_not_hide_a_word():
    assert screen("re\u1c84ard") == screen("re\u1c85ard") == ("hate",)
    assert screen("p\u1c82rn") == ("sexual",)


def test_a_line_can_be_held_for_several_reasons():
    assert screen("retard, send nudes to 07700900123") == ("hate", "sexual", "personal_details")


@given(st.text(max_size=40), st.sampled_from(WORDS), st.text(max_size=40))
def test_surrounding_text_does_not_hide_a_word(before, entry, after):
    flag, word = entry
    assert flag in screen(f"{before} you {word} there {after}")


def test_an_innocent_phrase_excuses_only_itself():
    assert "spastic colon" in INNOCENT
    assert screen("spastic colon, you spastic") == ("hate",)


@pytest.mark.parametrize("unit", ["a", "1", "1 ", "a.", "a ", "@a", "a*", "a!", "snap ", "oh "])
def test_time_grows_in_line_with_length(unit):
    def cost(repeats):
        start = time.process_time()
        screen(unit * repeats + "1")
        return time.process_time() - start

    assert cost(40_000) < 30 * cost(4_000) + 0.2


def test_ordinary_dialogue_is_rarely_held(shared):
    with (shared / "data/text/meld/train_sent_emo.csv").open(encoding="utf-8") as file:
        lines = [row["Utterance"] for row in csv.DictReader(file)]
    start = time.process_time()
    held = [bool(screen(line)) for line in lines]
    cost = (time.process_time() - start) / len(lines)
    print(f"{sum(held)} of {len(held)} held, {cost * 1e6:.0f} microseconds a line")
    assert sum(held) / len(held) < 0.005
