"""Prints columns of figures, carrying those that do not fit the terminal over to another table."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import click


class Column(NamedTuple):
    heading: Sequence[str]
    cells: Sequence[str]

    @property
    def width(self) -> int:
        return max(map(len, (*self.heading, *self.cells)))


def room() -> int:
    return shutil.get_terminal_size().columns


def print_prose(text: str, *, bold: bool = False) -> None:
    click.secho(textwrap.fill(text, min(room(), 100), break_long_words=False), bold=bold or None)


def print_grid(names: Column, columns: Sequence[Column], gap: int = 2) -> None:
    pages: list[list[Column]] = [[]]
    for column in columns:
        if pages[-1] and width_of(names, [*pages[-1], column], gap) > room():
            pages.append([])
        pages[-1].append(column)
    for page in pages:
        depth = max(len(column.heading) for column in (names, *page))
        texts = [_text(names, depth, "<"), *(_text(column, depth, ">") for column in page)]
        click.echo()
        for place, cells in enumerate(zip(*texts, strict=True)):
            click.secho((" " * gap).join(cells).rstrip(), bold=place < depth or None)


def width_of(names: Column, columns: Sequence[Column], gap: int) -> int:
    return names.width + sum(gap + column.width for column in columns)


def _text(column: Column, depth: int, align: str) -> list[str]:
    cells = [""] * (depth - len(column.heading)) + [*column.heading, *column.cells]
    return [f"{cell:{align}{column.width}}" for cell in cells]
