"""Reads transcripts whose lines carry labels."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from greenroom.affect.vocabulary import EMOTIONS, FLAGS, Emotion, Flag
from greenroom.corpora.transcripts import Row, TranscriptError, read_entries

T = TypeVar("T", bound=str)

_COLUMNS = ("emotion", "strength", "surface", "addressees", "topics", "flags")
_STRENGTHS = {"1": 1, "2": 2, "3": 3}
_NONE = ("none", "everyone", "-")
# A list as JSON, pandas and NumPy write one into a cell: ["a", "b"], ['a', 'b'] or ['a' 'b'].
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_LIST = re.compile(rf"\[\s*(?:(?:{_QUOTED.pattern})[\s,]*)*\]")


class Labelled(NamedTuple):
    """A line and what is known of it. None is unknown; an empty tuple is known to be none."""

    row: Row
    emotion: Emotion | None = None
    strength: int | None = None
    """From 1, mild, to 3, intense."""
    surface: Emotion | None = None
    """What the words of a negated or sarcastic line seem to say."""
    addressees: tuple[str, ...] | None = None
    topics: tuple[str, ...] | None = None
    flags: tuple[Flag, ...] | None = None


def read_labelled(path: Path) -> Iterator[Labelled]:
    for number, row, cells in read_entries(path, _COLUMNS):
        try:
            yield _labelled(row, cells)
        except ValueError as error:
            raise TranscriptError(f"{path}:{number}: {error}") from None


def _labelled(row: Row, cells: Mapping[str, str]) -> Labelled:
    def one(column: str, known: tuple[T, ...]) -> T | None:
        # pandas writes 2 as 2.0 in a column that has blanks.
        cell = cells.get(column, "").strip().removesuffix(".0")
        return _known(cell, column, known) if cell else None

    def several(column: str) -> tuple[str, ...] | None:
        return _items(cells[column].strip()) if column in cells else None

    flags = several("flags")
    return Labelled(
        row,
        emotion=one("emotion", EMOTIONS),
        strength=_STRENGTHS.get(one("strength", tuple(_STRENGTHS)) or ""),
        surface=one("surface", EMOTIONS),
        addressees=several("addressees"),
        topics=several("topics"),
        flags=None if flags is None else tuple(_known(flag, "flag", FLAGS) for flag in flags),
    )


def _items(cell: str) -> tuple[str, ...]:
    if _LIST.fullmatch(cell):
        parts = [quoted[1:-1] for quoted in _QUOTED.findall(cell)]
    else:
        parts = re.split("[,;]", cell)
    items = tuple(filter(None, map(str.strip, parts)))
    return () if len(items) == 1 and items[0].casefold() in _NONE else items


def _known(cell: str, kind: str, known: tuple[T, ...]) -> T:
    spelt = re.sub("[ -]", "_", cell.casefold())
    for name in known:
        if name == spelt:
            return name
    raise ValueError(f"unknown {kind} {cell[:40]!r}; use one of {', '.join(known)}")
