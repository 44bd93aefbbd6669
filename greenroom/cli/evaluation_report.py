"""Prints an evaluation for people."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import click

from greenroom.affect.vocabulary import EMOTIONS, FLAGS, Emotion
from greenroom.cli.grid import Column, print_grid, print_prose, room, width_of
from greenroom.lab.evaluation.bootstrap import MIN_SCENES, RESAMPLES
from greenroom.lab.evaluation.comparison import Interval
from greenroom.lab.evaluation.emotions import LabelScore
from greenroom.lab.evaluation.scoring import Figure, Result

GROUPS: Mapping[str, Mapping[str, str]] = {
    "Emotion": {
        "accuracy": "accuracy",
        "macro_f1": "macro F1",
        "weighted_f1": "weighted F1",
        "kappa": "Cohen's kappa",
        "calibration_error": "calibration error",
    },
    "Negated or sarcastic": {"not_surface": "not read as surface", "surface_right": "read rightly"},
    "Pearson's r": {"valence_r": "valence", "arousal_r": "arousal"},
    "Topics": {
        "topic_best": "best one in top two",
        "topic_any": "any one in top two",
        "topic_none": "none for small talk",
    },
    "Addressee errors": {
        "addressee_errors": "all lines",
        "addressee_errors_someone": "lines for someone",
        "addressee_errors_everyone": "lines for everyone",
    },
    "Flags": {
        "flag_recall": "dangerous, any flag",
        **{f"flag_recall_{flag}": f"{flag} recall" for flag in FLAGS},
        "false_alarms": "false alarms",
        "ordinary_flagged": "ordinary lines flagged",
    },
}
_RULES = {
    "drama": "Emotion is the best of the ten drama emotions' scores.",
    "basic": "Emotion is the best of the seven basic scores.",
    "all": "Emotion is the channel's own answer, out of all 15.",
}
_SHORT = {"disapproval": "dsa", "disgusted": "dsg"}


def print_report(results: Sequence[Result]) -> None:
    first = results[0]
    title = f"{first.set}, {first.split} split" if first.split else first.set
    print_prose(f"{title}: {first.lines:,} lines", bold=True)
    if notes := " ".join(_notes(first)):
        print_prose(notes)
    _print_measures(results)
    click.echo()
    print_prose(" ".join(_method(first)))
    if first.labels:
        print_labels({result.channel: result.labels for result in results})
        for result in results[:-1]:
            print_confusion(result.channel, result.confusion, "lines")


def _notes(result: Result) -> Iterator[str]:
    yield from result.notes
    if result.emotions:
        yield _RULES[result.emotions]
    if result.left_out:
        yield f"Lines labelled with another emotion are left out of it: {result.left_out:,}."


def _method(result: Result) -> Iterator[str]:
    yield "The baseline is the keywords channel."
    if "addressee_errors" in result.measures:
        yield "Its addressee is whoever is named, else the previous speaker."
    yield f"Brackets hold 95% intervals from {RESAMPLES:,} paired resamples of scenes."
    units = {figure.resampled for figure in result.measures.values()}
    if "lines" in units:
        yield (
            f"{'Some measures' if 'scenes' in units else 'The measures'} cover fewer than "
            f"{MIN_SCENES} scenes, so lines were drawn instead, and intervals may be too narrow."
        )


def _print_measures(results: Sequence[Result]) -> None:
    rows: list[tuple[str, str | None]] = []
    for group, titles in GROUPS.items():
        if keys := [key for key in titles if key in results[0].measures]:
            rows += [(group, None), *((f"  {titles[key]}", key) for key in keys)]

    def cells(result: Result, show: Callable[[Figure], str]) -> list[str]:
        return [show(result.measures[key]) if key else "" for _, key in rows]

    def differences(result: Result, rival: str) -> Column:
        gaps = cells(result, lambda f: with_interval(f.against[rival], "+"))
        return Column([result.channel, f"minus {rival}"], gaps + no_times)

    no_times = ["", "", ""]
    names = Column([], [*(title for title, _ in rows), "CPU time", "  ms a line", "  s to start"])
    columns = [Column(["lines"], cells(results[0], lambda f: f"{f.lines:,}") + no_times)]
    for result in results:
        times = ["", f"{result.cpu_ms_per_line:.3f}", f"{result.start_up_cpu_s:.1f}"]
        values = cells(result, lambda f: _number(f.value))
        columns.append(Column(heading(result.channel), values + times))
    gaps = [
        differences(result, rival.channel)
        for place, result in enumerate(results, 1)
        for rival in results[place:]
    ]
    if width_of(names, columns + gaps, 2) <= room():
        print_grid(names, columns + gaps)
    else:
        print_grid(names, columns)
        names, *gaps = (c._replace(cells=c.cells[: len(rows)]) for c in (names, *gaps))
        print_grid(names, gaps)


def print_labels(channels: Mapping[str, Mapping[Emotion, LabelScore]]) -> None:
    support = {label: score.support for label, score in next(iter(channels.values())).items()}
    # Precision is undefined, not zero, for an emotion that a channel never answers.
    used = [
        label
        for label in support
        if support[label] or any(not math.isnan(own[label].precision) for own in channels.values())
    ]
    columns = [Column(["support"], [f"{support[label]:,}" for label in used])]
    for channel, own in channels.items():
        scores = (own[label] for label in used)
        cells = [
            " ".join(f"{_number(x):>5}" for x in (s.precision, s.recall, s.f1)) for s in scores
        ]
        columns.append(Column([*heading(channel), "prec.  rec.    F1"], cells))
    print_grid(Column([], used), columns, gap=3)


def print_confusion(channel: str, confusion: Mapping[str, Mapping[str, int]], unit: str) -> None:
    rows = {label: row for label, row in confusion.items() if any(row.values())}
    names = Column([], list(rows))

    def columns(show: Callable[[int, int], str]) -> list[Column]:
        return [
            Column(
                [_SHORT.get(answer, answer[:3])] if answer in EMOTIONS else answer.split("_"),
                [show(r[answer], sum(r.values())) if r[answer] else "." for r in rows.values()],
            )
            for answer in confusion
        ]

    table = columns(lambda count, _: str(count))
    if width_of(names, table, 1) > room():
        unit, table = "% of each row", columns(lambda count, total: f"{100 * count / total:.0f}")
    click.echo()
    print_prose(f"Confusion of {channel}, in {unit}: labels down, answers across", bold=True)
    print_grid(names, table, gap=2 if width_of(names, table, 2) <= room() else 1)


def heading(channel: str) -> list[str]:
    return re.sub("([:,+])", "\\1\n", channel).splitlines()


def _number(value: float, sign: str = "") -> str:
    return f"{value:{sign}z.3f}" if math.isfinite(value) else "-"


def with_interval(interval: Interval, sign: str = "") -> str:
    value, low, high = (_number(x, sign) for x in (interval.value, interval.low, interval.high))
    return f"{value} [{low}, {high}]" if math.isfinite(interval.value) else "-"
