"""Runs channels and the baseline over a labelled set, and compares them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from greenroom.affect.records import Record
from greenroom.affect.vocabulary import Emotion
from greenroom.corpora.transcripts import TranscriptError
from greenroom.lab.addressee_rule import named_or_previous
from greenroom.lab.evaluation.bootstrap import Tally, Unit
from greenroom.lab.evaluation.cases import Case, LabelledSet, Part, Rule
from greenroom.lab.evaluation.comparison import Interval, compare
from greenroom.lab.evaluation.emotions import LABELS, Choices, LabelScore, narrowest_rule
from greenroom.lab.evaluation.measures import MEASURES
from greenroom.lab.evaluation.runs import Run, timed_run
from greenroom.plugins.company import Company

BASELINE = "baseline"


class Figure(Record, frozen=True):
    value: float
    lines: int
    resampled: Unit
    against: dict[str, Interval]


class Result(Record, frozen=True):
    """All that was measured of one channel. A value that is undefined is NaN, or null in JSON."""

    channel: str
    set: str
    split: str | None
    lines: int
    emotions: Rule | None
    left_out: int
    """Lines whose emotion is not one of those scored."""
    measures: dict[str, Figure]
    labels: dict[Emotion, LabelScore]
    confusion: dict[str, dict[str, int]]
    cpu_ms_per_line: float
    start_up_cpu_s: float
    notes: Sequence[str]


def evaluate(
    labelled: LabelledSet,
    companies: Mapping[str, Company],
    baseline: Company,
    *,
    seed: int = 0,
    reached: Callable[[int], None] = lambda _: None,
) -> list[Result]:
    """A result for each company, then the baseline's. `reached` is told how many lines are read."""
    cases = [case for part in labelled.parts for case in part.cases]
    emotions = {place: case.emotion for place, case in enumerate(cases) if case.emotion}
    rule = labelled.rule or narrowest_rule(emotions.values())
    truth = {place: emotion for place, emotion in emotions.items() if emotion in LABELS[rule]}
    if not truth and not any(measure.counts(c) for measure in MEASURES.values() for c in cases):
        raise TranscriptError(
            f"{labelled.name}: there is nothing to score; it needs labels in a column called "
            "emotion, addressees, topics or flags"
        )

    runs = _runs(labelled.parts, {**companies, BASELINE: baseline}, reached)
    runs[BASELINE] = _addressed_by_rule(runs[BASELINE], labelled.parts)
    choices = {
        name: Choices(list(truth.values()), [run.lines[place] for place in truth], rule)
        for name, run in runs.items()
        if truth
    }
    scenes = _scenes(labelled.parts)
    figures: dict[str, dict[str, Figure]] = {name: {} for name in runs}
    for key, places, tallies in (*_emotions(choices, list(truth)), *_others(cases, runs)):
        for name, own, against, unit in compare(tallies, [scenes[p] for p in places], seed):
            figures[name][key] = Figure(own.value, len(places), unit, against)
    return [
        Result(
            channel=name,
            set=labelled.name,
            split=labelled.split,
            lines=len(cases),
            emotions=rule if emotions else None,
            left_out=len(emotions) - len(truth),
            measures=figures[name],
            labels=choices[name].by_label() if truth else {},
            confusion=choices[name].confusion() if truth else {},
            cpu_ms_per_line=round(run.cpu_ms_per_line, 3),
            start_up_cpu_s=round(run.start_up_cpu_s, 2),
            notes=labelled.notes,
        )
        for name, run in runs.items()
    ]


def _runs(
    parts: Sequence[Part], companies: Mapping[str, Company], reached: Callable[[int], None]
) -> dict[str, Run]:
    rows = [(part.rows, part.scenario) for part in parts]
    runs, earlier = {}, 0

    def reached_in_all(lines: int) -> None:
        reached(earlier + lines)

    for name, company in companies.items():
        runs[name] = timed_run(rows, company, reached_in_all)
        earlier += len(runs[name].lines)
    return runs


def _addressed_by_rule(run: Run, parts: Sequence[Part]) -> Run:
    ruled = (
        names
        for part in parts
        for names in named_or_previous(
            part.rows, part.scenario.setting.cast if part.scenario else ()
        )
    )
    pairs = zip(run.lines, ruled, strict=True)
    return run._replace(lines=[replace(line, addressees=names) for line, names in pairs])


def _scenes(parts: Sequence[Part]) -> list[int]:
    """A number for each line's scene. As in `annotate`, a name that returns is a new scene."""
    names = [(n, case.row.scene) for n, part in enumerate(parts) for case in part.cases]
    return list(accumulate((one != other for one, other in pairwise(names)), initial=0))


# A measure's key, the places of the lines that it counts, and each channel's tally.
_Tallied = tuple[str, list[int], dict[str, Tally]]


def _emotions(choices: Mapping[str, Choices], places: list[int]) -> Iterator[_Tallied]:
    by_key: defaultdict[str, dict[str, Tally]] = defaultdict(dict)
    for name, chosen in choices.items():
        for key, tally in chosen.tallies().items():
            by_key[key][name] = tally
    return ((key, places, tallies) for key, tallies in by_key.items())


def _others(cases: Sequence[Case], runs: Mapping[str, Run]) -> Iterator[_Tallied]:
    for key, measure in MEASURES.items():
        if places := [place for place, case in enumerate(cases) if measure.counts(case)]:
            tallies = {
                name: measure.tally([(cases[place], run.lines[place]) for place in places])
                for name, run in runs.items()
            }
            yield key, places, tallies
