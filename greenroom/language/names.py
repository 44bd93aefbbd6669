"""Finds characters' names in a line, however they are spelt."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from greenroom.affect.records import Member
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.nicknames import FAMILIAR, STYLES, TITLES, Likeness, likeness, misspells
from greenroom.language.normalise import is_break, normalise

Form = tuple[str, ...]
Names = tuple[tuple[str, tuple[str, ...]], ...]

_NO_NAMES = TITLES | FUNCTION_WORDS


class Mention(NamedTuple):
    """A character, named by `words[start:end]`."""

    name: str
    start: int
    end: int
    likeness: Likeness = Likeness.EXACT


class _Spelling(NamedTuple):
    """What one name offers to match. A changing cast is rebuilt from these."""

    form: Form
    parts: tuple[str, ...]
    nicknames: tuple[tuple[str, Likeness], ...]
    initialled: Form
    """As in "Mrs P"."""


class Roll:
    """Every way to write the names of one cast."""

    def __init__(self, names: Names) -> None:
        # "sam" and "sam_" are one form, so a form can have several owners.
        self._forms: dict[Form, list[str]] = {}
        self._parts: dict[str, list[tuple[str, str]]] = {}
        self._nicknames: dict[str, list[tuple[str, Likeness]]] = {}
        self._initialled: dict[Form, str] = {}
        aliases = [(alias, name) for name, aliases in names for alias in aliases]
        for written, name in [*[(name, name) for name, _ in names], *aliases]:
            form, parts, nicknames, initialled = _spelling(written)
            if initialled:
                self._initialled[initialled] = name
            if form and (written == name or form not in self._forms):
                self._forms.setdefault(form, []).append(name)
            for part in parts:
                self._parts.setdefault(part[0], []).append((part, name))
            for nickname, kind in nicknames:
                self._nicknames.setdefault(nickname, []).append((name, kind))
        self._longest = max(map(len, self._forms), default=0)
        self._initials = {form[0][0] for form in self._forms}.union(self._parts)
        self.words = frozenset([word for form in self._forms for word in form])

    def words_for(self, name: str) -> set[str]:
        """The single words that mean this character."""
        return {word for word in self.words if self._owner((word,)) == name}

    def find(self, words: Sequence[str]) -> Iterator[Mention]:
        """The sure names in normalised words, left to right."""
        spelt = tuple(map(self._respell, words))
        free = 0
        for start, word in enumerate(spelt):
            if start < free or word not in self.words:
                continue
            for end in range(min(start + self._longest, len(spelt)), start, -1):
                if name := self._owner(spelt[start:end]):
                    yield Mention(name, _with_title(spelt, start, free), end)
                    free = end
                    break

    def guess(self, words: tuple[str, ...]) -> list[Mention]:
        """All that may be a name, left to right, for a model to weigh. A word may fit several."""
        found: list[Mention] = []
        free = 0
        for at, word in enumerate(words):
            if at < free or not (word[0] in self._initials or word in self._nicknames):
                continue
            fits: dict[str, Likeness] = {}
            end = at + 1
            if word in self.words:
                for end in range(min(at + self._longest, len(words)), at, -1):
                    if owners := self._forms.get(words[at:end]):
                        fits = dict.fromkeys(owners, Likeness.EXACT)
                        break
            if word in TITLES and (owner := self._initialled.get(words[at : at + 2])):
                fits, end = {owner: Likeness.EXACT}, at + 2
            elif not fits and word not in FUNCTION_WORDS and len(word) > 1:
                fits = self._resembling(word)
            if fits:
                start = _with_title(words, at, 0)
                # A title followed by a name is part of that name.
                found = [mention for mention in found if mention.start < start]
                found += [Mention(name, start, end, kind) for name, kind in fits.items()]
                free = end
        return found

    def _resembling(self, word: str) -> dict[str, Likeness]:
        fits = dict(self._nicknames[word]) if word in self._nicknames else {}
        for part, name in self._parts.get(word[0], ()):
            if kind := likeness(word, part):
                fits[name] = min(kind, fits.get(name, kind))
        return fits

    def _owner(self, form: Form) -> str | None:
        if form in self._forms:
            return self._forms[form][0]
        word = form[0]
        owners = {name for part, name in self._parts.get(word[0], ()) if part == word}
        return owners.pop() if len(form) == len(owners) == 1 else None

    def _respell(self, word: str) -> str:
        if word in self.words or word in FUNCTION_WORDS or len(word) < 4:
            return word
        parts = (part for part, _ in self._parts.get(word[0], ()) if part in self.words)
        return next((part for part in parts if len(part) >= 4 and misspells(word, part)), word)


def roll_of(cast: Sequence[Member]) -> Roll:
    """The cast's roll, built on first use."""
    return _roll(tuple([(member.name, member.aliases) for member in cast]))


@lru_cache(256)
def _roll(names: Names) -> Roll:
    return Roll(names)


@lru_cache(4096)
def _spelling(name: str) -> _Spelling:
    form = tuple(word for word in normalise(name).words if not is_break(word))
    parts = [word for word in form if len(word) > 2 and word not in _NO_NAMES]
    nicknames = {nickname: Likeness.NICKNAME for w in form for nickname in FAMILIAR.get(w, ())}
    nicknames |= {style: Likeness.TITLE for word in form for style in STYLES.get(word, ())}
    initialled: Form = ()
    if len(form) > 1 and form[0] in TITLES:
        initialled = (form[0], *normalise(form[-1][0]).words)
    elif len(form) > 1:
        parts.append("".join(form))
    return _Spelling(form, tuple(dict.fromkeys(parts)), tuple(nicknames.items()), initialled)


def _with_title(words: Sequence[str], start: int, free: int) -> int:
    """Take in a title, even the wrong one, and its full stop."""
    title = start - 2 if start >= 2 and words[start - 1] == "." else start - 1
    return title if title >= free and words[title] in TITLES else start
