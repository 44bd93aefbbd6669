"""Reads CSV, TSV and JSON Lines as people really save them. A mistake names its line."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")
Line = tuple[int, str]
Cells = tuple[int, dict[str, str]]

MAX_ROW_LENGTH = 100_000
MAX_TITLE_LINES = 20

_SEPARATORS = ",\t;|"
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_OPEN_QUOTE = re.compile(r'"(?:[^"]|"")*+')


class Mistake(Exception):
    """A line number and a cause, to which `read_table` adds the file."""


@dataclass(frozen=True)
class Columns:
    """The columns to read, in snake_case. The header is the first line with all of `required`."""

    required: Sequence[str]
    optional: Sequence[str] = ()
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names that stand in for a column when its own is absent."""
    lists: Sequence[str] = ()
    """The columns in which JSON may hold a list."""

    def matches(self, names: Sequence[str], column: str) -> list[int]:
        """The places of the names that mean `column`."""
        folded = ["_".join(name.replace("-", " ").casefold().split()) for name in names]
        own = [place for place, name in enumerate(folded) if name == column]
        others = self.aliases.get(column, ())
        return own or [place for place, name in enumerate(folded) if name in others]

    def places(self, number: int, names: Sequence[str]) -> dict[str, int]:
        """Where the required columns, and those of the optional ones that exist, are."""
        places = {}
        for column in (*self.required, *self.optional):
            found = self.matches(names, column)
            if len(found) > 1:
                rivals = " and ".join(repr(names[place]) for place in found)
                fix = f"call only one {column!r}"
                raise Mistake(number, f"{rivals} could each be the {column}; {fix}")
            if found:
                places[column] = found[0]
            elif column in self.required:
                raise Mistake(number, f"{column!r} is missing")
        return places


def read_table(
    path: Path,
    columns: Columns,
    parse: Callable[[int, dict[str, str]], T],
    error: type[Exception],
    headerless: Callable[[Iterable[Line]], Iterator[T]] | None = None,
) -> Iterator[T]:
    """Yield `parse(line number, cells by column)` for each row. The content tells the format.

    A `Mistake`, here or in `parse`, becomes an `error` that names the file and the line.
    `headerless` reads a file that has no header and is not called .csv or .tsv.
    """
    suffix = path.suffix.lower()
    try:
        lines = _lines(path)
        head = list(islice((line for line in lines if line[1].strip()), 1))
        if not head:
            return
        start, first = head[0]
        if first.lstrip().startswith("{") or suffix in {".jsonl", ".ndjson", ".json"}:
            yield from (parse(*row) for row in _json_rows(chain(head, lines), columns))
            return
        head += islice(lines, MAX_TITLE_LINES)
        for place, (number, line) in enumerate(head):
            if separator := _header_separator(line, columns):
                body = chain(head[place + 1 :], lines)
                rows = _table_rows(number, line, separator, body, columns)
                yield from (parse(*row) for row in rows)
                return
        if headerless is None or suffix in {".csv", ".tsv"}:
            noun = "columns" if len(columns.required) > 1 else "column"
            names = " and ".join(map(repr, columns.required))
            raise Mistake(start, f"expected a header row with the {noun} {names}")
        yield from headerless(chain(head, lines))
    except Mistake as mistake:
        raise error("{}:{}: {}".format(path, *mistake.args)) from None
    except OSError as failure:
        raise error(f"{path}: {failure.strerror}") from None


def read_number(number: int, column: str, cell: str) -> float:
    """A finite number, with a decimal point or a decimal comma, from a cell on line `number`."""
    try:
        value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Mistake(number, f"{column} must be a number, not {cell.strip()[:40]!r}")
    return value


def _lines(path: Path) -> Iterator[Line]:
    # Bad bytes are let through as surrogates, so that the error can name their line.
    with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_ROW_LENGTH + 3), ""), 1):
            if _UNDECODED.search(line):
                raise Mistake(number, "holds a NUL or is not UTF-8; save it as UTF-8 or CSV UTF-8")
            if len(line.rstrip("\r\n")) > MAX_ROW_LENGTH:
                raise Mistake(number, f"longer than the limit of {MAX_ROW_LENGTH:,} characters")
            yield number, line


def _json_rows(lines: Iterable[Line], columns: Columns) -> Iterator[Cells]:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            record = msgspec.json.decode(line, type=dict[str, object])
        except (msgspec.DecodeError, RecursionError) as error:
            raise Mistake(number, f"expected one JSON object on each line ({error})") from None
        names = list(record)
        cells = {}
        for column, place in columns.places(number, names).items():
            value = record[names[place]]
            if isinstance(value, list) and column in columns.lists:
                value = ",".join(map(str, value))
            if isinstance(value, bool | list | dict):
                raise Mistake(number, f"{names[place]!r} must be text")
            cells[column] = "" if value is None else str(value)
        yield number, cells


def _header(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.strip("\r\n")], delimiter=separator, skipinitialspace=True), [])


def _header_separator(line: str, columns: Columns) -> str | None:
    for separator in _SEPARATORS:
        names = _header(line, separator)
        if all(columns.matches(names, column) for column in columns.required):
            return separator
    return None


def _table_rows(
    start: int, header: str, separator: str, lines: Iterable[Line], columns: Columns
) -> Iterator[Cells]:
    names = _header(header, separator)
    places = columns.places(start, names)
    last_required = max(places[column] for column in columns.required)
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
                raise Mistake(number, f"longer than the limit of {MAX_ROW_LENGTH:,} characters")
            if "".join(cells).strip() and cells != names:
                if "".join(cells[width:]).strip():
                    fix = f"put quotes around text that holds {separator!r}"
                    raise Mistake(number, f"more cells than the header has columns; {fix}")
                if len(cells) <= last_required:
                    needed = " and ".join(columns.required)
                    raise Mistake(number, f"expected a {needed}, split by {separator!r}")
                cells = [cell.strip() if padded else cell for cell in cells] + [""] * len(names)
                yield number, {column: cells[at] for column, at in places.items()}
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise Mistake(number, f"a quote is unclosed or out of place ({error})") from None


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
