"""Writes annotations as they arrive: as a table for people, a spreadsheet or JSON Lines."""

import codecs
import csv
import io
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import click
import msgspec
from rich import get_console
from rich.cells import cell_len
from rich.text import Text

from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS
from greenroom.cli.common import printable
from greenroom.lab.annotation import Annotation

Lines = Iterable[tuple[str, Annotation]]
"""Each annotation, after the name of its scene."""

_COLUMNS = (
    "scene", "speaker", "text", "emotion", "intensity", "valence", "arousal", "addressees",
    "topics", "flags", "reason",
    *(f"score_{emotion}" for emotion in EMOTIONS),
    *(f"basic_{emotion}" for emotion in BASIC_EMOTIONS),
)  # fmt: skip
_FORMULA_STARTS = ("=", "+", "-", "@")
_GAP = "  "


def json_lines(lines: Lines) -> Iterator[bytes]:
    encode = msgspec.json.Encoder().encode
    return (encode(line) + b"\n" for _, line in lines)


def spreadsheet(lines: Lines, separator: str) -> Iterator[bytes]:
    # Without the mark, Excel takes the file to be in the system's code page.
    yield codecs.BOM_UTF8
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=separator)
    for cells in chain([_COLUMNS], (_cells(scene, line) for scene, line in lines)):
        writer.writerow(cells)
        yield buffer.getvalue().encode()
        buffer.seek(0)
        buffer.truncate()


def _cells(scene: str, line: Annotation) -> Sequence[str | float]:
    lists = (", ".join(names) for names in (line.addressees, line.topics, line.flags))
    return [
        *map(_inert, (scene, line.speaker, line.text, line.emotion)),
        *(line.intensity, line.valence, line.arousal),
        *map(_inert, (*lists, line.reason)),
        *line.scores.values(),
        *line.basic.values(),
    ]


def _inert(text: str) -> str:
    """A spreadsheet would run a line such as "=1+1", and show "-_-" as an error."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def table(lines: Lines, width: int) -> Iterator[str]:
    """The columns' widths are fixed beforehand, so that no row waits for later ones."""
    spare = min(max(width, 60), 160) - 80
    speaker, emotion, notes = 10 + max(0, spare // 8), 16, 16 + max(0, spare // 3)
    widths = speaker, 80 + spare - speaker - emotion - notes - 3 * len(_GAP), emotion, notes
    yield click.style(_row(("Speaker", "Line", "Emotion", "To; about"), widths), bold=True)
    yield _row(["-" * each for each in widths], widths)
    current = ""
    for scene, line in lines:
        if scene != current:
            title = "\n".join(_wrap(f"Scene: {scene}", sum(widths)))
            yield click.style(f"\n{title}\n", fg="cyan")
            current = scene
        audience = f"to {', '.join(line.addressees)}" if line.addressees else ""
        about = "; ".join(filter(None, (audience, ", ".join(line.topics))))
        felt = f"{line.emotion:<12}{line.scores[line.emotion]:>4.0%}"
        yield _row((line.speaker, line.text, felt, about), widths)
        if line.flags:
            warning = f"{' ' * speaker}{_GAP}FLAGGED {', '.join(line.flags)}\n"
            yield click.style(warning, fg="red", bold=True)


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    return "".join(
        _GAP.join(map(_padded, parts, widths)).rstrip() + "\n"
        for parts in zip_longest(*map(_wrap, cells, widths), fillvalue="")
    )


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _wrap(text: str, width: int) -> list[str]:
    text = printable(text)
    if _width(text) <= width:
        return [text]
    if text.isascii():
        return textwrap.wrap(text, width, break_on_hyphens=False)
    # Slower, but it knows that an emoji fills two cells.
    return [part.plain.rstrip() for part in Text(text).wrap(get_console(), width)]


def _width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)
