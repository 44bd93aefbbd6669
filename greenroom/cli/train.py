from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from greenroom.cli import common

_sets_argument = click.argument(
    "sets", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
_folder_argument = click.argument(
    "destination", type=click.Path(file_okay=False, writable=True, path_type=Path)
)
_file_argument = click.argument(
    "destination", type=click.Path(dir_okay=False, writable=True, path_type=Path)
)


@click.group()
def train() -> None:
    """Train Greenroom's models again."""


@train.command()
@_sets_argument
@_folder_argument
@click.option(
    "--base",
    default="sentence-transformers/all-MiniLM-L6-v2",
    show_default=True,
    help="The model to start from: a Hugging Face name, which is downloaded, or a folder.",
)
@click.option("--limit", type=click.IntRange(100), help="Make a quick trial on this many lines.")
@common.json_option
def chat(sets: Path, destination: Path, base: str, limit: int | None, as_json: bool) -> None:
    """Train the `encoder` channel, and write its weights into the folder DESTINATION.

    SETS holds a folder for each public set: goemotions, meld, emobank, convabuse and moderation.
    If it is stopped, run it again to go on from the last epoch.
    """
    _need_extra("torch", "transformers", "onnx")
    from greenroom.lab.chat_training.recipe import train_chat

    with common.plain_errors(OSError):
        train_chat(sets, destination, base, limit, _report)
    _show_weights(destination, "evaluate", "encoder", as_json)


@train.command()
@_sets_argument
@_file_argument
@common.json_option
def addressees(sets: Path, destination: Path, as_json: bool) -> None:
    """Train the addressee model, and write it as npz. SETS holds irc, meld and goemotions."""
    _need_extra("torch")
    from greenroom.lab.addressee_training.recipe import train_addressees

    with common.plain_errors(OSError):
        _show(train_addressees(sets, destination), as_json)


@train.command()
@_file_argument
@common.json_option
def context(destination: Path, as_json: bool) -> None:
    """Train the `rules` channel's context network, and write its weights as npz."""
    from greenroom.lab.train_context import train_context

    with common.plain_errors(OSError):
        _show(train_context(destination), as_json)


@train.command("face-voice")
@_folder_argument
@click.option(
    "--faces", type=common.existing_file, required=True, help="Manifest of cropped faces."
)
@click.option("--voices", type=common.existing_file, required=True, help="Manifest of sound files.")
@click.option("--dev-faces", type=common.existing_file, help="Scored after each epoch.")
@click.option("--dev-voices", type=common.existing_file, help="Scored after each epoch.")
@click.option(
    "--network",
    type=click.Choice(["deep", "paper"]),
    default="deep",
    show_default=True,
    help="The shipped network, or the paper's with two layers a channel.",
)
@click.option(
    "--base",
    default="openai/whisper-tiny",
    show_default=True,
    help="What the deep voice channel starts from: a Hugging Face name or a folder.",
)
@click.option("--epochs", type=click.IntRange(1), help="For every part, instead of its own number.")
@click.option("--limit", type=click.IntRange(10), help="Make a quick trial on this many files.")
@common.json_option
def face_voice(destination: Path, network: str, as_json: bool, **choices: Any) -> None:
    """Train the `face_voice` channel, and write its weights into the folder DESTINATION.

    A manifest is a table with the columns `file` and `emotion`, or votes for each emotion.
    If it is stopped, run it again to go on from the last epoch.
    """
    _need_extra("torch", "transformers", "onnx", "onnxscript", "cv2", "av")
    from greenroom.corpora.manifests import ManifestError
    from greenroom.corpora.media import MediaError
    from greenroom.lab.face_voice_training.recipe import Recipe, train_face_voice

    with common.plain_errors(OSError, ManifestError, MediaError):
        train_face_voice(Recipe(paper=network == "paper", **choices), destination, _report)
    _show_weights(destination, "evaluate faces MANIFEST", "face_voice", as_json)


@train.command()
@_folder_argument
@common.json_option
def gestures(destination: Path, as_json: bool) -> None:
    """Learn the `gesture` channel's categories from posed skeletons, into a folder."""
    from greenroom.lab.gesture_training.recipe import train_gestures

    with common.plain_errors(OSError):
        _show(train_gestures(destination), as_json)


def _report(step: str) -> None:
    click.echo(step, err=True)


def _show_weights(folder: Path, command: str, channel: str, as_json: bool) -> None:
    if as_json:
        common.print_json([{"weights": str(folder)}])
    else:
        click.echo(f'Score it: greenroom {command} --channel "{channel}:weights={folder}"')


def _need_extra(*packages: str) -> None:
    if missing := [package for package in packages if not find_spec(package)]:
        raise click.ClickException(
            f"training needs {' and '.join(missing)}: install Greenroom with the extra `train`"
        )


def _show(figures: Mapping[str, object], as_json: bool) -> None:
    if as_json:
        common.print_json([figures])
    else:
        common.print_figures(figures)
