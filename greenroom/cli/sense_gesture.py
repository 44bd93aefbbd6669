from pathlib import Path

import click

from greenroom.cli import common

_LINE = "  {start:7.1f} to {end:6.1f} s   {gesture:<20} {emotion}"


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--channel", metavar="NAME[:KEY=VALUE,...]", help="Such as gesture:features=paper.")
@common.data_option
@common.json_option
def gesture(files: tuple[str, ...], channel: str | None, data: Path, as_json: bool) -> None:
    """Find gestures in skeleton files.

    A file is CSV with `t` in seconds, and `<joint>_x`, `_y` and `_z` in metres.
    """
    from greenroom.channels.gesture import SKELETON, GestureError
    from greenroom.channels.gesture.recordings import gestures_in
    from greenroom.corpora.skeletons import SkeletonError, read_skeletons

    failed = False
    with common.plain_errors(GestureError):
        recogniser, _ = common.load_stream(data, "gesture", channel, {SKELETON.name})
        for file in files:
            try:
                seen = gestures_in(recogniser, read_skeletons(Path(file)))
            except SkeletonError as error:
                click.echo(f"Error: {common.printable(str(error))}", err=True)
                failed = True
                continue
            rows = [
                {
                    "file": click.format_filename(file),
                    "start": round(each.start, 3),
                    "end": round(each.end, 3),
                    "gesture": each.gesture,
                    "emotion": each.reading.emotion,
                    "confidence": each.confidence,
                }
                for each in seen
            ]
            if as_json:
                common.print_json(rows)
            else:
                click.secho(common.printable(click.format_filename(file)), bold=True)
                lines = [_LINE.format(**row) for row in rows]
                click.echo("\n".join(lines) or "  no gesture")
    if failed:
        raise SystemExit(1)
