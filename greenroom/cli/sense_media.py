"""`sense face`, `sense voice`, `sense video` and `sense camera`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from greenroom.cli import common
from greenroom.cli.sensor import need_sense_extra, webcam_options

if TYPE_CHECKING:
    from greenroom.affect.records import Reading
    from greenroom.lab.sensing import Window
    from greenroom.plugins.interfaces import StreamChannel

Row = dict[str, Any]

_DEFAULT = "face_voice"
_files = click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))


def _options(command: common.Command) -> common.Command:
    channel = click.option(
        "--channel",
        metavar="NAME[:KEY=VALUE,...]",
        help="A channel, such as face_voice:weights=FOLDER, instead of the one configured.",
    )
    return channel(common.data_option(common.json_option(command)))


@click.command()
@_files
@click.option("--cropped", is_flag=True, help="Each picture is already cut to a face.")
@_options
def face(
    files: Sequence[str], cropped: bool, channel: str | None, data: Path, as_json: bool
) -> None:
    """Read the main face in each picture file."""
    with common.plain_errors():
        reader = load_channel(data, channel, {"picture"})
    from greenroom.lab.sensing import sense_face

    _report(files, lambda path: [_row(sense_face(reader, path, cropped=cropped))], "face", as_json)


@click.command()
@_files
@_options
def voice(files: Sequence[str], channel: str | None, data: Path, as_json: bool) -> None:
    """Read the speech in each sound or video file."""
    with common.plain_errors():
        reader = load_channel(data, channel, {"sound"})
    from greenroom.lab.sensing import sense_voice

    _report(files, lambda path: [_row(sense_voice(reader, path))], "speech", as_json)


@click.command()
@_files
@_options
def video(files: Sequence[str], channel: str | None, data: Path, as_json: bool) -> None:
    """Read the face and voice in each video file, every half second."""
    reader, kinds = _load_for_both(data, channel)
    from greenroom.lab.sensing import sense_video

    def rows(path: Path) -> Iterator[Row]:
        return map(_timed_row, sense_video(reader, path, kinds))

    _report(files, rows, "face or speech", as_json)


@click.command()
@webcam_options
@click.option("--seconds", type=click.FloatRange(0.5), help="Stop after this long.")
@_options
def camera(
    camera: int,
    microphone: str | None,
    listen: bool,
    seconds: float | None,
    channel: str | None,
    data: Path,
    as_json: bool,
) -> None:
    """Read your own face and voice from this computer's webcam. Nothing is stored."""
    reader, kinds = _load_for_both(data, channel)
    from greenroom.affect.signals import Sound
    from greenroom.hw.devices import DeviceError
    from greenroom.hw.webcam import open_webcam
    from greenroom.lab.sensing import sense_signals

    listen = listen and Sound in kinds
    with (
        common.plain_errors(DeviceError),
        suppress(KeyboardInterrupt),
        open_webcam(camera, microphone, listen) as signals,
    ):
        devices = "camera and the microphone are" if listen else "camera is"
        click.echo(f"The {devices} on. Ctrl+C stops.", err=True)
        wanted = takewhile(lambda signal: seconds is None or signal.t < seconds, signals)
        for row in map(_timed_row, sense_signals(reader, wanted, kinds)):
            if as_json:
                common.print_json([row])
            else:
                click.echo(_described(row, "face or speech"))


def load_channel(data: Path, channel: str | None, kinds: Set[str]) -> "StreamChannel":
    """The named or configured channel, which must take one of these kinds of signal."""
    return _load(data, channel, kinds)[0]


def _load_for_both(data: Path, channel: str | None) -> tuple["StreamChannel", tuple[type, ...]]:
    from greenroom.affect.signals import Picture, Sound

    types = {"picture": Picture, "sound": Sound}
    with common.plain_errors():
        reader, kinds = _load(data, channel, types.keys())
    return reader, tuple(types[kind] for kind in kinds)


def _load(data: Path, channel: str | None, kinds: Set[str]) -> tuple["StreamChannel", Set[str]]:
    need_sense_extra()
    return common.load_stream(data, _DEFAULT, channel, kinds)


def _row(reading: "Reading | None") -> Row:
    if reading is None:
        return {"emotion": None, "basic": {}, "valence": None, "arousal": None}
    return {key: getattr(reading, key) for key in ("emotion", "basic", "valence", "arousal")}


def _timed_row(window: "Window") -> Row:
    return {"start": window.start, **_row(window.reading), "sources": window.sources}


def _report(
    files: Sequence[str], rows_of: Callable[[Path], Iterable[Row]], sought: str, as_json: bool
) -> None:
    from greenroom.corpora.media import MediaError

    names = [click.format_filename(file) for file in files]
    width = min(max(map(len, names)), 60)
    failures = 0
    for file, name in zip(files, names, strict=True):
        try:
            for row in rows_of(Path(file)):
                if as_json:
                    common.print_json([{"file": name, **row}])
                else:
                    click.echo(f"{common.printable(name):<{width}}  {_described(row, sought)}")
        except MediaError as error:
            failures += 1
            click.echo(common.printable(f"Error: {name}: {error.cause}"), err=True)
            if as_json:
                common.print_json([{"file": name, **_row(None), "error": error.cause}])
    if failures:
        if len(files) > 1:
            click.echo(f"{failures} of {len(files)} files could not be read.", err=True)
        sys.exit(1)


def _described(row: Row, sought: str) -> str:
    time = f"{row['start'] // 60:3.0f}:{row['start'] % 60:04.1f}  " if "start" in row else ""
    if row["emotion"] is None:
        return time + click.style(f"no {sought}", dim=True)
    emotion = click.style(f"{row['emotion']:<9}", fg="cyan", bold=True)
    return (
        f"{time}{emotion} {max(row['basic'].values()):4.0%}  valence {row['valence']:+.2f}  "
        f"arousal {row['arousal']:+.2f}  {' and '.join(row.get('sources', ()))}"
    ).rstrip()
