"""Finds characters' names in a line, however they are spelt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, Hamming

from greenroom.affect.records import Member
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.normalise import is_break, normalise

_TITLES = frozenset(("mr", "mrs", "ms", "miss", "dr", "doctor", "sir"))
# Swapping a letter for one that sounds alike misspells a name. Other swaps make other words:
# "Liza" is Lisa, and "list" is not.
_SOUNDS = str.maketrans("eiouyzkm", "aaaaascn")

Names = tuple[tuple[str, tuple[str, ...]], ...]


class Mention(NamedTuple):
    """A character, named by `words[start:end]`."""

    name: str
    start: int
    end: int


class Roll:
    """Every way to write the names of one cast."""

    def __init__(self, names: Names) -> None:
        self._forms: dict[tuple[str, ...], str] = {}
        parts = [(part, name) for name, _ in names for part in dict.fromkeys(_form(name))]
        owners = Counter(part for part, _ in parts)
        # In rising order of precedence: part of a name, an alias, a full name.
        for part, name in parts:
            if owners[part] == 1 and len(part) > 2 and part not in _TITLES | FUNCTION_WORDS:
                self._forms[part,] = name
        self._forms |= {_form(alias): name for name, aliases in names for alias in aliases}
        self._forms |= {_form(name): name for name, _ in names}
        self._forms.pop((), None)
        self._longest = max(map(len, self._forms), default=0)
        self.words = frozenset(word for form in self._forms for word in form)
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self.words - _TITLES):
            if len(word) >= 4:
                self._by_initial.setdefault(word[0], []).append(word)

    def words_for(self, name: str) -> set[str]:
        """The single words that mean this character."""
        return {form[0] for form, owner in self._forms.items() if owner == name and len(form) == 1}

    def find(self, words: Sequence[str]) -> Iterator[Mention]:
        """The names in normalised words, left to right."""
        spelt = tuple(map(self._respell, words))
        free = 0
        for start, word in enumerate(spelt):
            if start < free or word not in self.words:
                continue
            for end in range(min(start + self._longest, len(spelt)), start, -1):
                if name := self._forms.get(spelt[start:end]):
                    yield Mention(name, _with_title(spelt, start, free), end)
                    free = end
                    break

    def _respell(self, word: str) -> str:
        if word in self.words or word in FUNCTION_WORDS or len(word) < 4:
            return word
        return next((n for n in self._by_initial.get(word[0], ()) if _misspells(word, n)), word)


def roll_of(cast: Sequence[Member]) -> Roll:
    """The cast's roll, built on first use."""
    return _roll(tuple((member.name, member.aliases) for member in cast))


@lru_cache(256)
def _roll(names: Names) -> Roll:
    return Roll(names)


def _form(name: str) -> tuple[str, ...]:
    return tuple(word for word in normalise(name).words if not is_break(word))


def _with_title(words: Sequence[str], start: int, free: int) -> int:
    """Take in a title, even the wrong one, and its full stop."""
    title = start - 2 if start >= 2 and words[start - 1] == "." else start - 1
    return title if title >= free and words[title] in _TITLES else start


def _misspells(word: str, name: str) -> bool:
    if word == f"{name}s" or OSA.distance(word, name, score_cutoff=2) > 1 + (len(name) >= 7):
        return False
    if len(word) != len(name) or sorted(word) == sorted(name):
        return True
    return Hamming.distance(word.translate(_SOUNDS), name.translate(_SOUNDS)) == 0
