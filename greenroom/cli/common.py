"""What the commands share: options, set-up, errors and output."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from greenroom.plugins.company import Company

existing_file = click.Path(exists=True, dir_okay=False, path_type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=user_data_path("greenroom", appauthor=False),
    envvar="GREENROOM_DATA",
    show_default=True,
    help="The folder with the sessions, greenroom.toml and your own scenarios.",
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show mistakes in a user's files or settings without a traceback."""
    from greenroom.corpora.transcripts import TranscriptError
    from greenroom.plugins.catalogue import SetupError
    from greenroom.plugins.guard import PluginFailed
    from greenroom.scenarios.loader import ScenarioError

    try:
        yield
    except (SetupError, ScenarioError, TranscriptError, PluginFailed) as error:
        raise click.ClickException(str(error)) from None


def load_company(data: Path) -> "Company":
    from greenroom.plugins.catalogue import Catalogue
    from greenroom.plugins.company import Company, Config
    from greenroom.scenarios.loader import find_scenarios

    catalogue = Catalogue(scenarios=find_scenarios(data / "scenarios"))
    for problem in catalogue.problems:
        click.echo(f"Left out: {problem}", err=True)
    config = data / "greenroom.toml"
    return Company(catalogue, Config.read(config) if config.exists() else None)


def print_json(records: Iterable[object]) -> None:
    import msgspec

    for record in records:
        click.echo(msgspec.json.encode(record))


def print_line(speaker: str, text: str, notes: Iterable[str], colour: str = "cyan") -> None:
    """A transcript's line, with notes under it."""
    # Control characters in a pupil's line must not reach the terminal as commands.
    line = f"{click.style(_printable(speaker), fg=colour, bold=True)}: {_printable(text)}"
    click.echo(f"{line}\n    {click.style(_printable(' | '.join(filter(None, notes))), dim=True)}")


def _printable(text: str) -> str:
    return text.translate(dict.fromkeys([*range(32), *range(127, 160)], " "))


def print_figures(figures: Mapping[str, object]) -> None:
    for name, value in figures.items():
        click.echo(f"  {name:<24}{'-' if value is None else value!s:>10}")
