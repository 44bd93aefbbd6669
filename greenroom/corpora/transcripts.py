"""Reads transcripts: `Speaker: line` text, CSV, TSV or JSON Lines."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from greenroom.corpora.tables import (
    MAX_TITLE_LINES,
    Columns,
    Line,
    Mistake,
    read_table,
)

MAX_SPEAKER_LENGTH = 60

_ALIASES = {
    "speaker": ("character", "name", "role"),
    "text": ("line", "utterance", "message"),
    "emotion": ("label",),
    "addressees": ("addressee", "to"),
    "topics": ("topic",),
    "flags": ("flag",),
}
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:[.,]\d{1,6})?(?:\s?[AaPp][Mm]\b|Z|[+-]\d\d:\d\d)?"
_STAMP = rf"[\[(]?(?:{_DATE}[,T ]{{1,2}})?{_TIME}[\])]?"
_PREFIX = re.compile(rf"(?:{_STAMP}\s*[-–|:]?|\(\d+\)|\d+[.)]\s)\s*")
_SPEECH = re.compile(
    rf"(?P<speaker>[^:：]{{1,{MAX_SPEAKER_LENGTH}}}?)"
    rf"(?: (?=[\[(]){_STAMP})?[:：](?!//)(?P<text>.*)",
    re.DOTALL,
)
_NOT_SPEECH = re.compile(r"#.*|\[[^]]*\]|\([^)]*\)|[-=_*]{3,}")
# A log saved from a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Row(NamedTuple):
    """One line of a transcript. Context starts afresh when `scene` changes."""

    speaker: str
    text: str
    scene: str = ""


class Entry(NamedTuple):
    """A row, its line number, and its cells in the other columns that were asked for."""

    number: int
    row: Row
    cells: Mapping[str, str]


class TranscriptError(Exception):
    """A transcript that cannot be read, with its file, line and cause."""


def read_transcript(path: Path) -> Iterator[Row]:
    """Yield the rows as they are read. The format is told from the content."""
    return (entry.row for entry in read_entries(path))


def read_entries(path: Path, columns: Sequence[str] = ()) -> Iterator[Entry]:
    """The same rows, each with its cells in those of `columns` that the file has."""
    wanted = Columns(("speaker", "text"), ("scene", *columns), _ALIASES, lists=columns)
    scene = ""
    for entry in read_table(path, wanted, _entry, TranscriptError, headerless=_text_rows):
        # Spreadsheets often name a scene on its first row only.
        scene = entry.row.scene or scene
        yield entry._replace(row=entry.row._replace(scene=scene))


def read_sample(file: Path, most: int | None = None) -> list[Row]:
    """A transcript's first rows. Two speakers take turns in a text file that names none."""
    try:
        rows = list(islice(read_transcript(file), most))
    except TranscriptError:
        if file.suffix.lower() != ".txt":
            raise
        with file.open(encoding="utf-8-sig", errors="replace") as lines:
            texts = islice(filter(None, map(str.strip, lines)), most)
            rows = [Row("AB"[number % 2], text) for number, text in enumerate(texts)]
    if not rows:
        raise TranscriptError(f"{file}: there are no lines in it")
    return rows


def count_lines(path: Path) -> int | None:
    """How many lines a file has; None for a pipe, which counting would use up."""
    if not path.is_file():
        return None
    with path.open(encoding="latin-1") as file:
        return sum(part.count("\n") for part in iter(lambda: file.read(1 << 20), ""))


def _entry(number: int, cells: dict[str, str]) -> Entry:
    speaker = " ".join(cells.pop("speaker").split())
    if not speaker:
        raise Mistake(number, "this line has no speaker")
    if len(speaker) > MAX_SPEAKER_LENGTH:
        raise Mistake(number, f"a speaker's name has at most {MAX_SPEAKER_LENGTH} characters")
    return Entry(number, Row(speaker, cells.pop("text"), cells.pop("scene", "").strip()), cells)


def _text_rows(lines: Iterable[Line]) -> Iterator[Entry]:
    expected = "expected 'Speaker: line'; add the speaker, or join it to the line above"
    titles: list[int] = []
    started = False
    for number, raw in lines:
        line = _COLOUR.sub("", raw).strip()
        if not line or _NOT_SPEECH.fullmatch(line):
            continue
        prefix = _PREFIX.match(line)
        speech = _SPEECH.fullmatch(line, prefix.end() if prefix else 0)
        # A colon between two digits belongs to a time of day, not to a name.
        if speech and not (speech["speaker"][-1].isdigit() and speech["text"][:1].isdigit()):
            started = True
            yield _entry(number, {"speaker": speech["speaker"], "text": speech["text"].strip()})
        elif started:
            raise Mistake(number, expected)
        elif len(titles) < MAX_TITLE_LINES:
            titles.append(number)
        else:
            break
    if titles and not started:
        raise Mistake(titles[0], "expected 'Speaker: line', or a header with 'speaker' and 'text'")
