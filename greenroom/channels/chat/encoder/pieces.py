"""Cuts a line into the encoder's word pieces, each marked with how it was typed."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from tokenizers.models import WordPiece

from greenroom.language.chat_speak import EMOTICONS
from greenroom.language.normalise import EMOTICON, STRETCH, fold, respell

START, END, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
WINDOW = 48
"""The most pieces that are read at once. In more, one dangerous sentence would be drowned."""

_TOKEN = re.compile(rf"({EMOTICON})[()D]*(?![\w/])|([^\W_]+(?:'[^\W_]+)?)|(\.{{2,}}|\S)")
_REPEATS = re.compile(r"([^\w\s.])\1{2,}")
_QUOTES = str.maketrans("“”–—", '""--')
# Their plain spellings lose the tone: "yeah right" is not "yes right".
_AS_TYPED = frozenset(("yeah", "nah", "nope", "hi", "mom"))


class Style(IntEnum):
    PLAIN = 0
    CAPITAL = 1
    SHOUTED = 2
    STRETCHED = 3
    CHAT_SPEAK = 4


Piece = tuple[int, int]
"""A place in the vocabulary, and a style."""


class Cutter:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._places = {piece: place for place, piece in enumerate(vocabulary)}
        self._model = WordPiece(self._places, unk_token=UNKNOWN, max_input_chars_per_word=40)
        self._start: Piece = self._places[START], Style.PLAIN.value
        self._end: Piece = self._places[END], Style.PLAIN.value
        self._word = lru_cache(50_000)(self._cut_word)

    def windows(self, text: str, size: int = WINDOW) -> list[list[Piece]]:
        """The whole line, in overlapping windows if it is long, so that no flag is cut off."""
        pieces = self._cut(text)
        room = size - 2
        overlap = room // 4
        starts = range(0, max(1, len(pieces) - overlap), room - overlap)
        return [[self._start, *pieces[start : start + room], self._end] for start in starts]

    def _cut(self, text: str) -> list[Piece]:
        text = fold(text).translate(_QUOTES)
        if set(text.strip()) == {"😭"}:
            # It often means laughter, but with nothing to go on, tears are the safer guess.
            text = "😢"
        pieces: list[Piece] = []
        for emoticon, word, mark in _TOKEN.findall(_REPEATS.sub(r"\1\1", text)):
            if word:
                pieces += self._word(word)
            elif place := self._places.get(EMOTICONS.get(emoticon) or _short(mark)):
                pieces.append((place, Style.PLAIN.value))
        return pieces

    def _cut_word(self, typed: str) -> tuple[Piece, ...]:
        lower = typed.casefold()
        words = (lower,) if lower in _AS_TYPED else respell(lower, self._places)
        if len(typed) > 1 and typed.isupper():
            style = Style.SHOUTED
        elif STRETCH.search(lower):
            style = Style.STRETCHED
        elif typed[0].isupper():
            style = Style.CAPITAL
        else:
            style = Style.PLAIN if words == (lower,) or "'" in lower else Style.CHAT_SPEAK
        parts = [part for word in words for part in re.split("(')", word) if part]
        return tuple((t.id, style.value) for part in parts for t in self._model.tokenize(part))


def _short(mark: str) -> str:
    return "..." if len(mark) > 1 else mark
