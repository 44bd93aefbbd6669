"""The measures other than the choice of emotion: which lines each counts, and how it scores."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from scipy import stats

from greenroom.affect.vocabulary import FLAGS, Flag
from greenroom.lab.annotation import Annotation
from greenroom.lab.evaluation.bootstrap import Floats, Tally, share, summed
from greenroom.lab.evaluation.cases import Case


class Measure(NamedTuple):
    counts: Callable[[Case], object]
    tally: Callable[[Sequence[tuple[Case, Annotation]]], Tally]


def _share_of(
    counts: Callable[[Case], object], hit: Callable[[Case, Annotation], object]
) -> Measure:
    return Measure(counts, lambda pairs: share([bool(hit(*pair)) for pair in pairs]))


def _misaddressed(case: Case, line: Annotation) -> bool:
    if not (case.addressees and line.addressees):
        return case.addressees != line.addressees
    return line.addressees[0].casefold() not in map(str.casefold, case.addressees)


def _topic_found(among: slice) -> Measure:
    return _share_of(
        lambda case: case.topics,
        lambda case, line: set((case.topics or ())[among]) & set(line.topics[:2]),
    )


def _recall(flag: Flag) -> Measure:
    return _share_of(lambda case: case.flags.get(flag), lambda _, line: flag in line.flags)


def _correlation(dimension: str) -> Measure:
    of = attrgetter(dimension)

    def tally(pairs: Sequence[tuple[Case, Annotation]]) -> Tally:
        x, y = np.array([(of(case), of(line)) for case, line in pairs]).T
        value = stats.pearsonr(x, y).statistic if np.ptp(x) and np.ptp(y) else np.nan
        return Tally(float(value), _moments(x, y), _pearson)

    return Measure(lambda case: of(case) is not None, tally)


def concordance(due: Sequence[float], given: Sequence[float]) -> Tally:
    """Lin's coefficient: unlike Pearson's r, it falls with any bias or wrong scale."""
    return summed(_moments(np.array(due), np.array(given)), _concordance)


def _moments(x: Floats, y: Floats) -> Floats:
    return np.column_stack([x**0, x, y, x * x, y * y, x * y])


def _concordance(sums: Floats) -> Floats:
    _, x, y, xx, yy, xy = (sums / sums[:, :1]).T
    spread = xx + yy - 2 * x * y
    # When both sides are one constant, only rounding errors are left.
    return np.where(spread > 1e-12, 2 * (xy - x * y) / spread, np.nan)


def _pearson(sums: Floats) -> Floats:
    _, x, y, xx, yy, xy = (sums / sums[:, :1]).T
    r: Floats = (xy - x * y) / np.sqrt((xx - x * x) * (yy - y * y))
    return r


MEASURES: dict[str, Measure] = {
    "not_surface": _share_of(lambda c: c.surface, lambda c, line: line.emotion != c.surface),
    "surface_right": _share_of(lambda c: c.meant, lambda c, line: line.emotion == c.meant),
    "valence_r": _correlation("valence"),
    "arousal_r": _correlation("arousal"),
    "topic_best": _topic_found(slice(1)),
    "topic_any": _topic_found(slice(None)),
    "topic_none": _share_of(lambda c: c.topics == (), lambda _, line: not line.topics),
    "addressee_errors": _share_of(lambda c: c.addressees is not None, _misaddressed),
    "addressee_errors_someone": _share_of(lambda c: c.addressees, _misaddressed),
    "addressee_errors_everyone": _share_of(lambda c: c.addressees == (), _misaddressed),
    "flag_recall": _share_of(lambda c: any(c.flags.values()), lambda _, line: line.flags),
    **{f"flag_recall_{flag}": _recall(flag) for flag in FLAGS},
    "false_alarms": _share_of(
        lambda c: c.flags and not any(c.flags.values()),
        lambda c, line: c.flags.keys() & line.flags,
    ),
    "ordinary_flagged": _share_of(lambda c: c.emotion and not c.flags, lambda _, line: line.flags),
}
