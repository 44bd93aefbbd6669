"""`evaluate gestures`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from greenroom.cli import common
from greenroom.cli.evaluate_media import name_unreadable, scoring_options

if TYPE_CHECKING:
    from greenroom.corpora.gesture_clips import Half
    from greenroom.lab.evaluation.gesture_comparison import GestureResult

_DEFAULT = "gesture"


@click.command()
@click.argument("manifest", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--half",
    type=click.Choice(["all", "tune", "held_out"]),
    default="all",
    show_default=True,
    help="Use every other person of each set.",
)
@click.option(
    "--as-children", "children", is_flag=True, help="Rescale each recording to a simulated child."
)
@scoring_options
def gestures(
    manifest: Path,
    half: "Half",
    children: bool,
    channels: tuple[str, ...],
    seed: int,
    data: Path,
    as_json: bool,
) -> None:
    """Score channels on the skeleton files that MANIFEST lists and labels.

    MANIFEST may also be a folder of public sets, each with its clips.csv.
    """
    from greenroom.channels.gesture import SKELETON, GestureError
    from greenroom.cli.progress import Progress
    from greenroom.corpora.skeletons import SkeletonError
    from greenroom.lab.evaluation.gesture_comparison import compare_gestures
    from greenroom.lab.evaluation.gestures import score_gestures

    scores = {}
    with common.plain_errors(GestureError, SkeletonError), Progress() as bar:
        readers = {
            name or _DEFAULT: common.load_stream(data, _DEFAULT, name, {SKELETON.name})[0]
            for name in channels or ("",)
        }
        for name, reader in readers.items():
            bar.begin(f"Playing to {name}")
            scores[name] = score_gestures(manifest, reader, half=half, children=children)
    results = compare_gestures(scores, seed)
    first = results[0]
    if not first.clips:
        raise click.ClickException(
            f"{manifest}: none of its files could be read; the first is {first.errors[0]}"
        )
    if as_json:
        common.print_json(results)
    else:
        part = "" if half == "all" else f", {half} half"
        _print_report(f"{manifest.name}{part}{', as simulated children' * children}", results)
    if first.errors:
        name_unreadable(first.errors)
        sys.exit(1)


def _print_report(title: str, results: Sequence["GestureResult"]) -> None:
    from greenroom.cli.evaluate_media_report import print_estimates
    from greenroom.cli.evaluation_report import print_confusion
    from greenroom.cli.grid import print_prose

    first = results[0]
    print_prose(f"{title}: {len(first.clips):,} files", bold=True)
    if first.idle_minutes:
        print_prose(f"They hold {first.idle_minutes} minutes of idling.")
    groups = {
        "Recall": {**{f"recall_{name}": name for name in first.recall}, "recall": "all gestures"},
        "Mistakes": {
            "confused": "another gesture",
            "false_alarms": "on other actions",
            "idle_alarms": "in 5 idle minutes",
        },
    }
    totals = {one.channel: {"CPU % at 30 fps": f"{one.cpu_percent or 0:.2f}"} for one in results}
    print_estimates(groups, {one.channel: one.measures for one in results}, totals)
    for one in results:
        if any(any(row.values()) for row in one.confusion.values()):
            print_confusion(one.channel, one.confusion, "files")
        if counts := [f"{action} {n}" for action, n in one.false_alarms_by_action.items()]:
            click.echo()
            print_prose(common.printable(f"False alarms by action: {', '.join(counts)}."))
