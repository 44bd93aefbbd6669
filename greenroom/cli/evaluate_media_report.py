"""Prints an evaluation of faces or voices for people."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from greenroom.cli.evaluation_report import (
    heading,
    print_confusion,
    print_labels,
    with_interval,
)
from greenroom.cli.grid import Column, print_grid, print_prose
from greenroom.lab.evaluation.bootstrap import MIN_SCENES, RESAMPLES
from greenroom.lab.evaluation.comparison import Estimate

if TYPE_CHECKING:
    from greenroom.lab.evaluation.media import MediaResult

Groups = Mapping[str, Mapping[str, str]]

GROUPS: Groups = {
    "Best of seven": {"accuracy": "accuracy", "mean_recall": "mean recall"},
    "Best of those present": {"accuracy_present": "accuracy", "mean_recall_present": "mean recall"},
    "Concordance (CCC)": {"valence_ccc": "valence", "arousal_ccc": "arousal"},
}


def print_report(results: Sequence["MediaResult"]) -> None:
    first = results[0]
    print_prose(f"{first.set}: {first.files:,} files", bold=True)
    print_prose(" ".join(_notes(first)))
    totals = {
        r.channel: {"No reading": f"{r.no_reading:,}", "CPU ms a file": f"{r.cpu_ms_per_file:.2f}"}
        for r in results
    }
    print_estimates(GROUPS, {result.channel: result.measures for result in results}, totals)
    if first.labels:
        print_labels({result.channel: result.labels for result in results})
        for result in results:
            print_confusion(result.channel, result.confusion, "files")


def print_estimates(
    groups: Groups,
    measures: Mapping[str, Mapping[str, Estimate]],
    totals: Mapping[str, Mapping[str, str]],
) -> None:
    """A column of `measures` and then of `totals` for each channel, and their differences."""
    channels = list(measures)
    first = measures[channels[0]]
    rows: list[tuple[str, str | None]] = []
    for group, titles in groups.items():
        if keys := [key for key in titles if key in first]:
            rows += [(group, None), *((f"  {titles[key]}", key) for key in keys)]
    names, extra = [title for title, _ in rows], list(totals[channels[0]])
    files = [f"{first[key].files:,}" if key else "" for _, key in rows]
    columns = [Column(["files"], files + [""] * len(extra))]
    for channel, own in measures.items():
        cells = [with_interval(own[key]) if key else "" for _, key in rows]
        columns.append(Column(heading(channel), [*cells, *totals[channel].values()]))
    print_grid(Column([], names + extra), columns)
    gaps = [
        Column(
            [*heading(channel), "minus", *heading(rival)],
            [with_interval(own[key].against[rival], "+") if key else "" for _, key in rows],
        )
        for place, (channel, own) in enumerate(measures.items(), 1)
        for rival in channels[place:]
    ]
    if gaps and rows:
        print_grid(Column([], names), gaps)
    if first:
        click.echo()
        print_prose(_method({estimate.resampled for estimate in first.values()}))


def _method(units: set[str]) -> str:
    method = f"Brackets hold 95% intervals from {RESAMPLES:,} paired resamples of"
    if "files" not in units:
        return f"{method} people."
    return (
        f"{method} {'people or ' if len(units) > 1 else ''}files. Files are drawn where fewer "
        f"than {MIN_SCENES} people are named, and those intervals may be too narrow."
    )


def _notes(result: "MediaResult") -> Iterator[str]:
    counts = {
        "also in train": result.left_out["also_in_train"],
        "without one basic emotion": result.left_out["unlabelled"],
        "unreadable": len(result.errors),
    }
    if left_out := [f"{count:,} {why}" for why, count in counts.items() if count]:
        yield f"Left out: {', '.join(left_out)}."
    yield "No reading counts as wrong, and as zero valence and arousal."
    if "accuracy_present" in result.measures:
        absent = [label for label, score in result.labels.items() if not score.support]
        yield f"No file is labelled {' or '.join(absent)}."
    if result.derived:
        yield "The labels of valence and arousal are derived from the emotions, and not rated."
