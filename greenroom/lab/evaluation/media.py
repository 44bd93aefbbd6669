"""Scores stream channels on a manifest of faces or voices."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greenroom.affect.records import Reading, Record
from greenroom.affect.vocabulary import BASIC_EMOTIONS, Emotion
from greenroom.corpora.manifests import ManifestError, Sample, read_manifest
from greenroom.corpora.media import MediaError
from greenroom.lab.evaluation.bootstrap import Floats, Tally, share, summed
from greenroom.lab.evaluation.comparison import Estimate, estimate
from greenroom.lab.evaluation.emotions import LabelScore, confusion_of, label_scores
from greenroom.lab.evaluation.measures import concordance
from greenroom.plugins.catalogue import SetupError

Sense = Callable[[Path], Reading | None]
NO_READING = "none"


class Listing(NamedTuple):
    """The files of a manifest that can be scored, and how many cannot."""

    path: Path
    samples: list[Sample]
    also_in_train: int
    unlabelled: int


class MediaResult(Record, frozen=True):
    """All that was measured of one channel. A value that is undefined is NaN, or null in JSON."""

    channel: str
    set: str
    files: int
    left_out: dict[str, int]
    errors: list[str]
    """The files that could not be read, with the cause. They are left out."""
    no_reading: int
    derived: bool
    """Whether the labels of valence and arousal are derived from those of emotion."""
    measures: dict[str, Estimate]
    labels: dict[Emotion, LabelScore]
    confusion: dict[str, dict[str, int]]
    cpu_ms_per_file: float


class _Run(NamedTuple):
    readings: dict[int, Reading | None]
    cpu_ms_per_file: float


def read_listing(path: Path) -> Listing:
    listed = read_manifest(path)
    unseen = [sample for sample in listed if not sample.also_in_train]
    samples = [s for s in unseen if s.emotion or (s.affect and not s.derived)]
    if not samples:
        raise ManifestError(
            f"{path}: there is nothing to score; it needs files, not also in train, that have "
            "one basic emotion, or valence and arousal"
        )
    return Listing(path, samples, len(listed) - len(unseen), len(unseen) - len(samples))


def evaluate_media(
    listing: Listing,
    senses: Mapping[str, Sense],
    *,
    seed: int = 0,
    reached: Callable[[int], None] = lambda _: None,
) -> list[MediaResult]:
    """A result for each channel, on the same files. `reached` is told how many files are read."""
    errors: dict[int, str] = {}
    runs: dict[str, _Run] = {}
    for name, sense in senses.items():
        earlier = len(runs) * len(listing.samples)
        runs[name] = _run(name, sense, listing.samples, errors, earlier, reached)
    kept = {place: s for place, s in enumerate(listing.samples) if place not in errors}
    if not kept:
        raise ManifestError(
            f"{listing.path}: none of its files could be read; the first is {errors[0]}"
        )
    truth = {place: sample.emotion for place, sample in kept.items() if sample.emotion}
    measures: dict[str, dict[str, Estimate]] = {name: {} for name in runs}
    for key, places, tallies in (*_emotions(truth, runs), *_affects(kept, runs)):
        for name, found in estimate(tallies, [kept[p].speaker for p in places], seed).items():
            measures[name][key] = found
    due = list(truth.values())
    given = {name: [_answer(run.readings[p]) for p in truth] for name, run in runs.items()}
    return [
        MediaResult(
            channel=name,
            set=listing.path.name,
            files=len(kept),
            left_out={"also_in_train": listing.also_in_train, "unlabelled": listing.unlabelled},
            errors=list(errors.values()),
            no_reading=sum(run.readings[place] is None for place in kept),
            derived=any(sample.derived for sample in kept.values()),
            measures=measures[name],
            labels=label_scores(due, given[name], BASIC_EMOTIONS) if truth else {},
            confusion=confusion_of(due, given[name], (*BASIC_EMOTIONS, NO_READING)),
            cpu_ms_per_file=round(run.cpu_ms_per_file, 3),
        )
        for name, run in runs.items()
    ]


def _run(
    name: str,
    sense: Sense,
    samples: Sequence[Sample],
    errors: dict[int, str],
    earlier: int,
    reached: Callable[[int], None],
) -> _Run:
    # A first reading pays for imports and caches. If it fails, it fails again below.
    with suppress(Exception):
        sense(samples[0].file)
    readings, began = {}, time.process_time()
    for place, sample in enumerate(samples):
        try:
            readings[place] = sense(sample.file)
        except MediaError as error:
            errors[place] = str(error)
        except Exception as error:
            raise SetupError(f"the channel {name!r} failed on {sample.file}: {error!r}") from error
        reached(earlier + place + 1)
    return _Run(readings, 1000 * (time.process_time() - began) / max(1, len(readings)))


def _answer(reading: Reading | None, among: Collection[Emotion] = BASIC_EMOTIONS) -> str:
    if reading is None:
        return NO_READING
    # Scores are rounded, so a tie goes to the channel's own choice.
    best = max(among, key=lambda e: (reading.basic.get(e, 0), e == reading.emotion))
    return best if reading.basic.get(best) else NO_READING


# A measure's key, the places of the files that it counts, and each channel's tally.
_Tallied = tuple[str, list[int], dict[str, Tally]]


def _emotions(truth: Mapping[int, Emotion], runs: Mapping[str, _Run]) -> Iterator[_Tallied]:
    present = tuple(emotion for emotion in BASIC_EMOTIONS if emotion in truth.values())
    rules = {"": BASIC_EMOTIONS} if truth else {}
    if 1 < len(present) < len(BASIC_EMOTIONS):
        rules["_present"] = present
    due = np.array([[label == emotion for emotion in present] for label in truth.values()], float)
    for suffix, among in rules.items():
        hits = {
            name: [_answer(run.readings[place], among) == label for place, label in truth.items()]
            for name, run in runs.items()
        }
        yield f"accuracy{suffix}", list(truth), {name: share(h) for name, h in hits.items()}
        recalls = {
            name: summed(np.hstack([due * np.c_[right], due]), _mean_recall)
            for name, right in hits.items()
        }
        yield f"mean_recall{suffix}", list(truth), recalls


def _mean_recall(sums: Floats) -> Floats:
    right, due = np.hsplit(sums, 2)
    mean: Floats = np.average(right / np.maximum(due, 1), axis=1, weights=np.sign(due))
    return mean


def _affects(samples: Mapping[int, Sample], runs: Mapping[str, _Run]) -> Iterator[_Tallied]:
    rated = {place: sample.affect for place, sample in samples.items() if sample.affect}
    for axis, dimension in enumerate(("valence", "arousal") if rated else ()):
        due = [affect[axis] for affect in rated.values()]
        tallies = {
            name: concordance(
                due, [getattr(run.readings[p] or Reading(), dimension) for p in rated]
            )
            for name, run in runs.items()
        }
        yield f"{dimension}_ccc", list(rated), tallies
