"""Reads transcripts: `Speaker: line` text, CSV, TSV or JSON Lines."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec

MAX_ROW_LENGTH = 100_000
MAX_SPEAKER_LENGTH = 60
MAX_TITLE_LINES = 20

_SEPARATORS = ",\t;|"
# Each column's own name, then the names that stand in for it when it is absent.
_COLUMNS = {
    "speaker": ("character", "name", "role"),
    "text": ("line", "utterance", "message"),
    "scene": (),
    "emotion": ("label",),
    "addressees": ("addressee", "to"),
    "topics": ("topic",),
    "flags": ("flag",),
}
_REQUIRED = ("speaker", "text")
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_OPEN_QUOTE = re.compile(r'"(?:[^"]|"")*+')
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

Line = tuple[int, str]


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


class _Mistake(Exception):
    """A line number and a cause, to which `read_transcript` adds the file."""


def read_transcript(path: Path) -> Iterator[Row]:
    """Yield the rows as they are read. The format is told from the content."""
    return (entry.row for entry in read_entries(path))


def read_entries(path: Path, columns: Sequence[str] = ()) -> Iterator[Entry]:
    """The same rows, each with its cells in those of `columns` that the file has."""
    try:
        scene = ""
        wanted = (*_REQUIRED, "scene", *columns)
        for number, row, cells in _rows(_lines(path), path.suffix.lower(), wanted):
            # Spreadsheets often name a scene on its first row only.
            scene = row.scene or scene
            yield Entry(number, row._replace(scene=scene), cells)
    except _Mistake as mistake:
        raise TranscriptError("{}:{}: {}".format(path, *mistake.args)) from None
    except OSError as error:
        raise TranscriptError(f"{path}: {error.strerror}") from None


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


def _lines(path: Path) -> Iterator[Line]:
    # Bad bytes are let through as surrogates, so that the error can name their line.
    with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_ROW_LENGTH + 3), ""), 1):
            if _UNDECODED.search(line):
                raise _Mistake(number, "holds a NUL or is not UTF-8; save it as UTF-8 or CSV UTF-8")
            if len(line.rstrip("\r\n")) > MAX_ROW_LENGTH:
                raise _Mistake(number, f"longer than the limit of {MAX_ROW_LENGTH:,} characters")
            yield number, line


def _rows(lines: Iterator[Line], suffix: str, columns: Sequence[str]) -> Iterator[Entry]:
    head = list(islice((line for line in lines if line[1].strip()), 1))
    if not head:
        return iter(())
    start, first = head[0]
    if first.lstrip().startswith("{") or suffix in {".jsonl", ".ndjson", ".json"}:
        return _json_rows(chain(head, lines), columns)
    head += islice(lines, MAX_TITLE_LINES)
    for place, (number, line) in enumerate(head):
        if separator := _header_separator(line):
            return _table_rows(number, line, separator, chain(head[place + 1 :], lines), columns)
    if suffix in {".csv", ".tsv"}:
        raise _Mistake(start, "expected a header row with the columns 'speaker' and 'text'")
    return _text_rows(chain(head, lines))


def _entry(number: int, speaker: str, text: str, scene: str = "", **cells: str) -> Entry:
    speaker = " ".join(speaker.split())
    if not speaker:
        raise _Mistake(number, "this line has no speaker")
    if len(speaker) > MAX_SPEAKER_LENGTH:
        raise _Mistake(number, f"a speaker's name has at most {MAX_SPEAKER_LENGTH} characters")
    return Entry(number, Row(speaker, text, scene.strip()), cells)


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
            yield _entry(number, speech["speaker"], speech["text"].strip())
        elif started:
            raise _Mistake(number, expected)
        elif len(titles) < MAX_TITLE_LINES:
            titles.append(number)
        else:
            break
    if titles and not started:
        raise _Mistake(titles[0], "expected 'Speaker: line', or a header with 'speaker' and 'text'")


def _matches(names: Sequence[str], column: str) -> list[int]:
    """The places of the names that mean `column`."""
    folded = [name.strip().casefold() for name in names]
    own = [place for place, name in enumerate(folded) if name == column]
    return own or [place for place, name in enumerate(folded) if name in _COLUMNS.get(column, ())]


def _places(number: int, names: Sequence[str], columns: Sequence[str]) -> dict[str, int]:
    """Where the speaker, the text and those of the other columns that exist are."""
    places = {}
    for column in columns:
        found = _matches(names, column)
        if len(found) > 1:
            rivals = " and ".join(repr(names[place]) for place in found)
            raise _Mistake(number, f"{rivals} could each be the {column}; call only one {column!r}")
        if found:
            places[column] = found[0]
        elif column in _REQUIRED:
            raise _Mistake(number, f"{column!r} is missing")
    return places


def _json_rows(lines: Iterable[Line], columns: Sequence[str]) -> Iterator[Entry]:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            record = msgspec.json.decode(line, type=dict[str, object])
        except (msgspec.DecodeError, RecursionError) as error:
            raise _Mistake(number, f"expected one JSON object on each line ({error})") from None
        names = list(record)
        cells = {}
        for column, place in _places(number, names, columns).items():
            value = record[names[place]]
            if isinstance(value, list) and column not in (*_REQUIRED, "scene"):
                value = ",".join(map(str, value))
            if isinstance(value, bool | list | dict):
                raise _Mistake(number, f"{names[place]!r} must be text")
            cells[column] = "" if value is None else str(value)
        yield _entry(number, **cells)


def _header(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.strip("\r\n")], delimiter=separator, skipinitialspace=True), [])


def _header_separator(line: str) -> str | None:
    for separator in _SEPARATORS:
        names = _header(line, separator)
        if _matches(names, "speaker") and _matches(names, "text"):
            return separator
    return None


def _table_rows(
    start: int, header: str, separator: str, lines: Iterable[Line], columns: Sequence[str]
) -> Iterator[Entry]:
    names = _header(header, separator)
    places = _places(start, names, columns)
    width = max(place for place, name in enumerate(names, 1) if name.strip())
    # Spaces around a cell are the writer's layout if the header has them too, and else typing.
    padded = f"{separator} " in header or any(name != name.strip() for name in names)
    texts: Iterable[str] = (line for _, line in lines)
    if separator == "\t":
        texts = _protect_typed_quotes(texts, len(names))
    if padded:
        after_quote = re.compile(rf'(?<=") +(?=[{separator}\r\n]|$)')
        texts = (after_quote.sub("", text) for text in texts)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=padded, strict=True)
    number = start + 1
    try:
        for cells in reader:
            if sum(map(len, cells)) > MAX_ROW_LENGTH:
                raise _Mistake(number, f"longer than the limit of {MAX_ROW_LENGTH:,} characters")
            if "".join(cells).strip() and cells != names:
                if "".join(cells[width:]).strip():
                    fix = f"put quotes around text that holds {separator!r}"
                    raise _Mistake(number, f"more cells than the header has columns; {fix}")
                if len(cells) <= max(places["speaker"], places["text"]):
                    raise _Mistake(number, f"expected a speaker and text, split by {separator!r}")
                cells = [cell.strip() if padded else cell for cell in cells] + [""] * len(names)
                yield _entry(number, **{column: cells[at] for column, at in places.items()})
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise _Mistake(number, f"a quote is unclosed or out of place ({error})") from None


def _protect_typed_quotes(lines: Iterable[str], width: int) -> Iterator[str]:
    """Spreadsheets quote TSV cells and scripts do not, so a quote may be part of the text."""
    whole_row = "\t" * (width - 1)
    for line, following in pairwise(chain(lines, [whole_row])):
        cells = line.rstrip("\r\n").split("\t")
        if len(cells) != width or '"' not in line:
            yield line
        elif _OPEN_QUOTE.fullmatch(cells[-1]) and following.count("\t") < width - 1:
            yield line  # The cell carries on over a line break.
        else:
            yield "\t".join(map(_quote_if_typed, cells)) + "\n"


def _quote_if_typed(cell: str) -> str:
    typed = cell.startswith('"') and not _QUOTED.fullmatch(cell)
    return '"{}"'.format(cell.replace('"', '""')) if typed else cell
