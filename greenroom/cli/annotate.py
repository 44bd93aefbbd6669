import shutil
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path
from typing import TYPE_CHECKING

import click

from greenroom.cli import common

if TYPE_CHECKING:
    from greenroom.cli.annotation_formats import Lines
    from greenroom.cli.progress import Progress
    from greenroom.plugins.company import Company
    from greenroom.scenarios.schema import Scenario

_FORMATS = {".txt": "table", ".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_FILE_WIDTH = 100


@click.command()
@click.argument("file", type=common.existing_file)
@common.scenario_option
@common.channel_option("Repeat it to fuse several.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write to this .csv, .tsv, .jsonl or .txt file.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "tsv", "jsonl"]),
    help="By default, what the output's suffix says, or else a table.",
)
@common.data_option
@common.json_option
def annotate(
    file: Path,
    scenario: str | None,
    channels: tuple[str, ...],
    output: Path | None,
    form: str | None,
    data: Path,
    as_json: bool,
) -> None:
    """Read each line's emotion, topics and addressees in a transcript."""
    from greenroom.cli.progress import Progress

    form = _choose_format(form, as_json, output)
    if output and output.exists() and output.samefile(file):
        raise click.UsageError(f"{output} is the transcript itself; choose another --output")
    with common.plain_errors():
        company = common.load_company(data, channels)
        chosen = company.catalogue.scenario(scenario) if scenario else None
        with Progress() as progress:
            lines = _read(file, company, chosen, progress)
            # A run that cannot read even one line leaves an earlier output as it was.
            first = list(islice(lines, 1))
            if not first:
                progress.close()
                click.echo(f"{file}: there are no lines in it", err=True)
            width = _FILE_WIDTH if output else shutil.get_terminal_size().columns
            pieces = _formatted(chain(first, lines), form, width)
            if output:
                _write(pieces, output)
                return
            if sys.stdout.isatty():
                # From here the rows show the progress, and a bar would be drawn over them.
                progress.close()
            for piece in pieces:
                click.echo(piece, nl=False)


def _choose_format(form: str | None, as_json: bool, output: Path | None) -> str:
    if as_json and form not in (None, "jsonl"):
        raise click.UsageError(f"choose either --json or --format {form}")
    if form or as_json or not output:
        return form or ("jsonl" if as_json else "table")
    if output.suffix.lower() not in _FORMATS:
        raise click.UsageError(f"end {output} in .csv, .tsv, .jsonl or .txt, or give a --format")
    return _FORMATS[output.suffix.lower()]


def _read(
    file: Path, company: "Company", scenario: "Scenario | None", progress: "Progress"
) -> "Lines":
    from greenroom.corpora.transcripts import count_lines, read_entries
    from greenroom.lab import annotation

    progress.begin(common.printable(file.name), count_lines(file) if progress.shown else None)
    ahead, behind = tee(read_entries(file))
    lines = annotation.annotate((entry.row for entry in ahead), company, scenario)
    for line, entry in zip(lines, behind, strict=True):
        progress.reach(entry.number)
        yield entry.row.scene, line


def _formatted(lines: "Lines", form: str, width: int) -> Iterator[str | bytes]:
    from greenroom.cli import annotation_formats as formats

    if form == "table":
        return formats.table(lines, width)
    if form == "jsonl":
        return formats.json_lines(lines)
    return formats.spreadsheet(lines, "," if form == "csv" else "\t")


def _write(pieces: Iterable[str | bytes], output: Path) -> None:
    try:
        with output.open("w", encoding="utf-8") as file:
            for piece in pieces:
                click.echo(piece, file, nl=False)
    except OSError as error:
        raise click.ClickException(f"{output}: {error.strerror}") from None
