"""Gives each channel's value an interval, and compares it with the channels after it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from greenroom.affect.records import Record
from greenroom.lab.evaluation import bootstrap
from greenroom.lab.evaluation.bootstrap import Tally, Unit


class Interval(Record, frozen=True):
    """A value, or one channel's value less another's, with its 95% interval."""

    value: float
    low: float
    high: float


class Estimate(Interval, frozen=True):
    """A measure over files."""

    files: int
    resampled: Literal["speakers", "files"]
    against: dict[str, Interval]


def compare(
    tallies: Mapping[str, Tally], scenes: Sequence[int], seed: int
) -> Iterator[tuple[str, Interval, dict[str, Interval], Unit]]:
    """Each channel's name, its value, its lead over each later one, and what was drawn."""
    samples, unit = bootstrap.resample(list(tallies.values()), scenes, seed)
    entrants = list(zip(tallies, tallies.values(), samples, strict=True))
    for place, (name, tally, sample) in enumerate(entrants, 1):
        against = {
            rival: Interval(tally.value - theirs.value, *bootstrap.interval(sample - others))
            for rival, theirs, others in entrants[place:]
        }
        yield name, Interval(tally.value, *bootstrap.interval(sample)), against, unit


def estimate(
    tallies: Mapping[str, Tally], speakers: Sequence[str], seed: int
) -> dict[str, Estimate]:
    """`speakers` has a name for each file. A file with a blank one is drawn by itself."""
    numbers: dict[str | int, int] = {}
    groups = [
        numbers.setdefault(name.casefold() or n, len(numbers)) for n, name in enumerate(speakers)
    ]
    return {
        name: Estimate(
            own.value,
            own.low,
            own.high,
            len(speakers),
            "speakers" if unit == "scenes" and any(speakers) else "files",
            against,
        )
        for name, own, against, unit in compare(tallies, groups, seed)
    }
