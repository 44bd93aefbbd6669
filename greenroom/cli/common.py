"""What the commands share: options, set-up, errors and output."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from greenroom.plugins.catalogue import Catalogue, Choice
    from greenroom.plugins.company import Company, Config
    from greenroom.plugins.interfaces import StreamChannel
    from greenroom.scenarios.schema import Use

Command = TypeVar("Command", bound=Callable[..., Any])

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# A comma inside a value is not followed by another setting's name.
_NEXT_SETTING = re.compile(r",\s*(?=\w+\s*=)")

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
scenario_option = click.option(
    "--scenario", help="The scenario, by name or path, whose cast and topics apply."
)


def channel_option(purpose: str) -> Callable[[Command], Command]:
    return click.option(
        "--channel",
        "channels",
        multiple=True,
        metavar="NAME[:KEY=VALUE,...]",
        help=f"A channel, such as rules:context=false, instead of those configured. {purpose}",
    )


@contextmanager
def plain_errors(*others: type[Exception]) -> Iterator[None]:
    """Show mistakes in a user's files or settings without a traceback."""
    from greenroom.corpora.transcripts import TranscriptError
    from greenroom.plugins.catalogue import SetupError
    from greenroom.plugins.guard import PluginFailed
    from greenroom.scenarios.loader import ScenarioError

    mistakes: tuple[type[Exception], ...] = SetupError, ScenarioError, TranscriptError, PluginFailed
    try:
        yield
    except mistakes + others as error:
        raise click.ClickException(str(error)) from None


def load_company(data: Path, channels: Sequence[str] = (), *, sensors: bool = False) -> "Company":
    return company_of(load_catalogue(data), data, channels, sensors=sensors)


def load_catalogue(data: Path) -> "Catalogue":
    from greenroom.plugins.catalogue import Catalogue
    from greenroom.scenarios.loader import find_scenarios

    catalogue = Catalogue(scenarios=find_scenarios(data / "scenarios"), data=data)
    for problem in catalogue.problems:
        click.echo(f"Left out: {problem}", err=True)
    return catalogue


def company_of(
    catalogue: "Catalogue", data: Path, channels: Sequence[str] = (), *, sensors: bool = False
) -> "Company":
    """The configured plugins, with any `channels` from the command line in place of theirs."""
    from msgspec.structs import replace

    from greenroom.plugins.catalogue import SetupError
    from greenroom.plugins.company import Company

    config = _config(data)
    if uses := tuple(map(channel_use, channels)):
        config = replace(config, channels=uses)
    if stream := next(filter(catalogue.reads_sensor, uses), None):
        raise SetupError(f"the channel {stream.use!r} reads a sensor, and not lines")
    return Company(catalogue, config, sensors=sensors)


def stream_channel(data: Path, default_name: str, channel: str | None = None) -> "Choice":
    """The stream channel that `--channel` names, or else the default as it is configured."""
    from greenroom.plugins.catalogue import Catalogue
    from greenroom.plugins.company import stream_of

    configured = (u for u in _config(data).channels if getattr(u, "use", u) == default_name)
    use = channel_use(channel) if channel else next(configured, default_name)
    return stream_of(Catalogue(data=data), use).choice


def load_stream(
    data: Path, default_name: str, channel: str | None, kinds: Set[str]
) -> tuple["StreamChannel", Set[str]]:
    """That channel, started, and those of these kinds of signal that it takes. It must take one."""
    from greenroom.plugins.catalogue import SetupError
    from greenroom.plugins.company import Shared, start_stream

    chosen = Shared(stream_channel(data, default_name, channel))
    if not (taken := kinds & {kind.name for kind in chosen.signals}):
        raise SetupError(f"the {chosen.choice.label} reads no {' or '.join(sorted(kinds))}")
    return start_stream(chosen), taken


def _config(data: Path) -> "Config":
    from greenroom.plugins.company import Config

    file = data / "greenroom.toml"
    return Config.read(file) if file.exists() else Config()


def channel_use(channel: str) -> "Use":
    """Values stay as text, which the plugin's settings convert. Lists and tables are JSON."""
    import msgspec

    from greenroom.scenarios.schema import Use

    name, _, listed = channel.partition(":")
    settings = {}
    for setting in _NEXT_SETTING.split(listed) if listed else ():
        key, equals, value = map(str.strip, setting.partition("="))
        if not (key and equals):
            raise click.UsageError(f"in {channel!r}, write each setting as KEY=VALUE")
        try:
            settings[key] = msgspec.json.decode(value) if value.startswith(("[", "{")) else value
        except msgspec.DecodeError as error:
            raise click.UsageError(f"in {channel!r}, the value of {key}: {error}") from None
    return Use(name.strip(), settings)


def channel_names(company: "Company") -> str:
    return "+".join(channel.choice.plugin.name for channel in company.channels) or "none"


def print_json(records: Iterable[object]) -> None:
    import msgspec

    for record in records:
        click.echo(msgspec.json.encode(record))


def print_line(speaker: str, text: str, notes: Iterable[str], colour: str = "cyan") -> None:
    """A transcript's line, with notes under it."""
    line = f"{click.style(printable(speaker), fg=colour, bold=True)}: {printable(text)}"
    click.echo(f"{line}\n    {click.style(printable(' | '.join(filter(None, notes))), dim=True)}")


def printable(text: str) -> str:
    """Control characters in a pupil's line must not reach the terminal as commands."""
    return _CONTROLS.sub(" ", text)


def print_figures(figures: Mapping[str, object]) -> None:
    for name, value in figures.items():
        click.echo(f"  {name:<24}{'-' if value is None else value!s:>10}")
