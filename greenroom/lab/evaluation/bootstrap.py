"""Paired bootstrap intervals, for measures that depend only on sums over lines."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.float64]
Unit = Literal["scenes", "lines"]

RESAMPLES = 2000
MIN_SCENES = 8
_DRAWS_AT_ONCE = 2_000_000


class Tally(NamedTuple):
    """One channel's result, in a form that makes resampling a product of matrices."""

    value: float
    counts: Floats
    """A row for each line."""
    statistic: Callable[[Floats], Floats]
    """Takes rows that each sum a sample of `counts`, and gives each sample's value."""


def share(hits: Sequence[bool]) -> Tally:
    counts = np.column_stack([hits, np.ones(len(hits))])
    return Tally(float(np.mean(hits)), counts, lambda sums: sums[:, 0] / sums[:, 1])


def summed(counts: Floats, statistic: Callable[[Floats], Floats]) -> Tally:
    """A tally whose value is the statistic of all the lines."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return Tally(statistic(counts.sum(axis=0, keepdims=True)).item(), counts, statistic)


def resample(tallies: Sequence[Tally], scenes: Sequence[int], seed: int) -> tuple[Floats, Unit]:
    """A row of values for each tally, all from the same samples, and what was drawn.

    Lines of one scene are alike, so whole scenes are drawn wherever there are enough of them.
    """
    lines = np.arange(len(scenes))
    _, units = np.unique(scenes, return_inverse=True)
    unit: Unit = "scenes" if units.max() + 1 >= min(MIN_SCENES, len(lines)) else "lines"
    members = sparse.csr_array((np.ones(len(lines)), (units if unit == "scenes" else lines, lines)))
    sums = [members @ tally.counts for tally in tallies]
    size = members.shape[0]
    rng = np.random.default_rng(seed)
    step = max(1, _DRAWS_AT_ONCE // size)
    values = []
    for start in range(0, RESAMPLES, step):
        draws = rng.integers(size, size=(min(step, RESAMPLES - start), size))
        draws += size * np.arange(len(draws))[:, None]
        weights = np.bincount(draws.ravel(), minlength=draws.size).reshape(draws.shape) * 1.0
        with np.errstate(divide="ignore", invalid="ignore"):
            values.append([t.statistic(weights @ s) for t, s in zip(tallies, sums, strict=True)])
    return np.concatenate(values, axis=1), unit


def interval(differences: Floats) -> tuple[float, float]:
    """The middle 95% of the samples in which the measure is defined."""
    defined = differences[np.isfinite(differences)]
    low, high = np.percentile(defined, [2.5, 97.5]) if len(defined) else (np.nan, np.nan)
    return float(low), float(high)
