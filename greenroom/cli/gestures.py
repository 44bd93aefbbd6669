from pathlib import Path

import click

from greenroom.cli import common


@click.group()
def gestures() -> None:
    """Teach, list and forget gestures."""


@gestures.command()
@click.argument("name")
@click.argument("files", nargs=-1, required=True, type=common.existing_file, metavar="FILE...")
@click.option("--emotion", required=True, help="What the gesture means, such as surprised.")
@common.data_option
@common.json_option
def teach(name: str, files: tuple[Path, ...], emotion: str, data: Path, as_json: bool) -> None:
    """Teach the gesture NAME from skeleton files, each of which holds its pose for a second.

    Three recordings of different people are a good start. The recordings are not kept.
    """
    from greenroom.affect.vocabulary import EMOTIONS
    from greenroom.channels.gesture import GestureError, teaching
    from greenroom.corpora.skeletons import SkeletonError, read_skeletons

    meaning = next((known for known in EMOTIONS if known == emotion.casefold()), None)
    if meaning is None:
        raise click.BadParameter(f"choose from: {', '.join(EMOTIONS)}", param_hint="--emotion")
    with common.plain_errors(GestureError, SkeletonError, OSError):
        examples = {str(file): read_skeletons(file) for file in files}
        taught = teaching.teach(data, name, meaning, examples)
    if as_json:
        common.print_json([{"gesture": name, "emotion": meaning, "examples": taught.examples}])
    else:
        click.echo(f"Taught {name}, which means {meaning}. Try it: greenroom sense gesture FILE")


@gestures.command("list")
@common.data_option
@common.json_option
def list_gestures(data: Path, as_json: bool) -> None:
    """Show every gesture, and what it means."""
    from greenroom.channels.gesture import GESTURES, GestureError
    from greenroom.channels.gesture.taught import read_taught

    with common.plain_errors(GestureError):
        taught = {gesture.name: gesture.emotion for gesture in read_taught(data)}
        changed = common.stream_channel(data, "gesture").settings.emotions
    rows = [
        {"gesture": name, "emotion": changed.get(name, emotion), "taught": name in taught}
        for name, emotion in (GESTURES | taught).items()
    ]
    if as_json:
        common.print_json(rows)
        return
    for row in rows:
        source = "taught" if row["taught"] else "built in"
        click.echo(f"{row['gesture']:<24} {row['emotion']:<12} {source}")


@gestures.command()
@click.argument("name", required=False)
@click.option("--all", "everything", is_flag=True, help="Erase every taught gesture.")
@common.data_option
def forget(name: str | None, everything: bool, data: Path) -> None:
    """Erase the taught gesture NAME."""
    from greenroom.channels.gesture import GestureError, taught

    if everything == (name is not None):
        raise click.UsageError("give either a gesture's name or --all")
    with common.plain_errors(GestureError, OSError):
        if name is None:
            taught.erase_taught(data)
        else:
            taught.forget(data, name)
    click.echo(f"Forgot {name or 'every taught gesture'}.")
