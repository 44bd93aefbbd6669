"""The rule that an addressee model must beat: whoever is named, else the previous speaker."""

import re
from collections.abc import Iterable, Iterator, Sequence

from greenroom.affect.records import Member
from greenroom.corpora.transcripts import Row

# Chat names hold marks that prose would split at.
_WORD = re.compile(r"[\w\[\]\\`^{}|-]+")
_PLAIN_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 3


def named_or_previous(
    rows: Iterable[Row], cast: Sequence[Member] = ()
) -> Iterator[tuple[str, ...]]:
    """For each row, the first name in it, or else the latest speaker other than its own.

    The names are the cast's, with their aliases, and those of all the scene's earlier speakers.
    Case is ignored.
    """
    scene = None
    names: dict[tuple[str, ...], str] = {}
    latest: list[str] = []
    for row in rows:
        if row.scene != scene:
            scene, latest = row.scene, []
            names = {_words(form): m.name for m in cast for form in (*m.aliases, m.name)}
        speaker = names.setdefault(_words(row.speaker), row.speaker)
        others = [name for name in latest if name != speaker]
        named = (name for name in _named(row.text, names) if name != speaker)
        first = next(named, None)
        yield (first,) if first else tuple(others[:1])
        latest = [speaker, *others[:1]]


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))


def _named(text: str, names: dict[tuple[str, ...], str]) -> Iterator[str]:
    # The second pass finds a name that a mark has stuck to: "dave--look".
    for words in _words(text), tuple(_PLAIN_WORD.findall(text.casefold())):
        for start in range(len(words)):
            for length in range(_LONGEST_NAME, 0, -1):
                if name := names.get(words[start : start + length]):
                    yield name
