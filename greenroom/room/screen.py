"""The rule screen that every line passes before it is shown.

Whole words are compared, never parts of words, so "Scunthorpe" and "therapist" pass.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from greenroom.affect.vocabulary import Flag
from greenroom.language.normalise import fold
from greenroom.room.screen_details import has_personal_details
from greenroom.room.screen_words import HELD, INNOCENT

_ORDER: tuple[Flag, ...] = ("self_harm", "hate", "sexual", "personal_details")
_LEET = {"a": "4@", "e": "3", "g": "9", "i": "1!|", "l": "1|", "o": "0", "s": "5$", "t": "7"}
# "1" may be an i or an l, so an outline keeps no difference between them.
_TO_OUTLINE = str.maketrans("4@391!|05$7l", "aaegiiiossti")
_REPEAT = re.compile(r"(.)(?=\1)")
_WORD = re.compile(r"[a-z0-9$](?:[a-z0-9@$!|*]*[a-z0-9@$])?")
_SPLITTER = re.compile(r"(?<=[a-z0-9])[._~^+/-](?=[a-z0-9])")
_ONE_LETTER_WORDS = "aiuyr"


class _Entry(NamedTuple):
    flag: Flag
    length: int
    spelling: re.Pattern[str]


def screen(text: str) -> tuple[Flag, ...]:
    """The reasons to hold this line for the director; none for most lines."""
    plain = " ".join(fold(text).casefold().split())
    words = _WORD.findall(plain)
    found = {*_held(words), *_held_when_spelt_out(words)}
    rejoined, splits = _SPLITTER.subn("", plain)
    if splits:
        found.update(_held(_WORD.findall(rejoined)))
    if "*" in plain:
        found.update(_held_behind_stars(words))
        found.update(_held(_WORD.findall(plain.replace("*", " "))))
    if "!" in plain:
        found.update(_held(_WORD.findall(plain.replace("!", " "))))
    if has_personal_details(plain):
        found.add("personal_details")
    return tuple(flag for flag in _ORDER if flag in found)


def _outline(text: str) -> str:
    """What a word shares with all of its disguises; it only picks the entries worth checking."""
    return _REPEAT.sub("", text.translate(_TO_OUTLINE))


def _spelling(phrase: str) -> re.Pattern[str]:
    """Letters may be repeated but not dropped, so that "Niger" and "con" pass."""
    pattern = ""
    for letter, run in groupby(phrase):
        forms = f"[{letter}{_LEET.get(letter, '')}]"
        # A spare "1" after an l is left for the i that may follow.
        pattern += forms * len(list(run)) + ("l*+" if letter == "l" else f"{forms}*+")
    return re.compile(f"{pattern}[s5$z]*")


def _index() -> dict[str, list[_Entry]]:
    """The entries, by the outline of their last word and of its plurals."""
    index: dict[str, list[_Entry]] = {}
    for flag, phrases in HELD.items():
        for phrase in phrases:
            words = phrase.split()
            entry = _Entry(flag, len(words), _spelling(phrase))
            for key in {_outline(words[-1] + ending) for ending in ("", "s", "z")}:
                index.setdefault(key, []).append(entry)
    return index


_ENTRIES = _index()
_SINGLE_WORDS = [(word, flag) for flag, held in HELD.items() for word in held if " " not in word]


def _held(words: Sequence[str]) -> Iterator[Flag]:
    for end, outline in enumerate(_outline(" ".join(words)).split(), 1):
        for flag, length, spelling in _ENTRIES.get(outline, ()):
            phrase = " ".join(words[max(0, end - length) : end])
            if spelling.fullmatch(phrase) and not _innocent(words, end - 1):
                yield flag


def _innocent(words: Sequence[str], place: int) -> bool:
    word = words[place]
    pairs = words[max(0, place - 1) : place + 1], words[place : place + 2]
    return word.isdigit() or word in INNOCENT or any(" ".join(pair) in INNOCENT for pair in pairs)


def _held_when_spelt_out(words: Sequence[str]) -> Iterator[Flag]:
    for length, run in groupby(words, len):
        if length == 1 and len(letters := "".join(run)) >= 3:
            # The run may open with real words, as in "u r a ...".
            spare = min(3, len(letters) - len(letters.lstrip(_ONE_LETTER_WORDS)))
            yield from _held([letters[start:] for start in range(spare + 1) if letters[start:]])


def _held_behind_stars(words: Sequence[str]) -> Iterator[Flag]:
    for word in words:
        if 0 < word.count("*") <= len(word) / 2:
            for held, flag in _SINGLE_WORDS:
                for form in (held, f"{held}s"):
                    if len(form) == len(word) and all(map(_may_hide, word, form)):
                        yield flag


def _may_hide(typed: str, letter: str) -> bool:
    return typed in ("*", letter)
