"""`evaluate faces` and `evaluate voices`."""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from greenroom.cli import common
from greenroom.cli.sense_media import load_channel

if TYPE_CHECKING:
    from greenroom.lab.evaluation.media import Listing, Sense
    from greenroom.plugins.interfaces import StreamChannel

_BASELINE = "gabor_svm"
_MOST_ERRORS_SHOWN = 20

seed_option = click.option(
    "--seed", type=click.IntRange(0), default=0, help="For the bootstrap intervals."
)


def scoring_options(command: common.Command) -> common.Command:
    channels = click.option(
        "--channel",
        "channels",
        multiple=True,
        metavar="NAME[:KEY=VALUE,...]",
        help="A channel instead of the one configured. Repeat it to score several side by side.",
    )
    return channels(seed_option(common.data_option(common.json_option(command))))


@click.command()
@click.argument("manifest", type=common.existing_file)
@click.option("--cropped", is_flag=True, help="Each picture is already cut to a face.")
@click.option(
    "--baseline",
    type=common.existing_file,
    metavar="MANIFEST",
    help="Also score Gabor wavelets and an SVM, trained first on these cropped faces.",
)
@scoring_options
def faces(
    manifest: Path,
    cropped: bool,
    baseline: Path | None,
    channels: tuple[str, ...],
    seed: int,
    data: Path,
    as_json: bool,
) -> None:
    """Score channels on the pictures that MANIFEST lists and labels.

    \b
    greenroom evaluate faces photos.csv --channel mine --channel face_voice
    greenroom evaluate faces test.csv --cropped --baseline train.csv
    """
    readers, listing = _load(manifest, channels, "picture", data)
    from greenroom.lab.sensing import sense_face

    if baseline:
        readers[_BASELINE] = _trained_baseline(baseline)
    senses = {name: partial(sense_face, one, cropped=cropped) for name, one in readers.items()}
    _score(listing, senses, seed, as_json)


@click.command()
@click.argument("manifest", type=common.existing_file)
@scoring_options
def voices(manifest: Path, channels: tuple[str, ...], seed: int, data: Path, as_json: bool) -> None:
    """Score channels on the recordings that MANIFEST lists and labels."""
    readers, listing = _load(manifest, channels, "sound", data)
    from greenroom.lab.sensing import sense_voice

    senses = {name: partial(sense_voice, one) for name, one in readers.items()}
    _score(listing, senses, seed, as_json)


def name_unreadable(errors: Sequence[str]) -> None:
    for error in errors[:_MOST_ERRORS_SHOWN]:
        click.echo(f"Error: {common.printable(error)}", err=True)
    if errors:
        click.echo(f"Files left out, as they could not be read: {len(errors):,}.", err=True)


def _load(
    manifest: Path, channels: Sequence[str], kind: str, data: Path
) -> tuple[dict[str, "StreamChannel"], "Listing"]:
    from greenroom.corpora.manifests import ManifestError

    with common.plain_errors(ManifestError):
        readers = {n or "face_voice": load_channel(data, n, {kind}) for n in channels or [""]}
        from greenroom.lab.evaluation.media import read_listing

        return readers, read_listing(manifest)


def _trained_baseline(manifest: Path) -> "StreamChannel":
    from greenroom.channels.face_voice.channel import FaceVoiceChannel
    from greenroom.cli.progress import Progress
    from greenroom.corpora.manifests import ManifestError
    from greenroom.lab.evaluation.gabor import train_baseline

    with common.plain_errors(ManifestError), Progress() as bar:
        network, errors = train_baseline(manifest, bar.begin, bar.reach)
    name_unreadable(errors)
    return FaceVoiceChannel(network)


def _score(listing: "Listing", senses: Mapping[str, "Sense"], seed: int, as_json: bool) -> None:
    from greenroom.cli.evaluate_media_report import print_report
    from greenroom.cli.progress import Progress
    from greenroom.corpora.manifests import ManifestError
    from greenroom.lab.evaluation.media import evaluate_media

    with common.plain_errors(ManifestError), Progress() as bar:
        bar.begin("Reading", len(listing.samples) * len(senses))
        results = evaluate_media(listing, senses, seed=seed, reached=bar.reach)
    if as_json:
        common.print_json(results)
    else:
        print_report(results)
    if results[0].errors:
        name_unreadable(results[0].errors)
        sys.exit(1)
