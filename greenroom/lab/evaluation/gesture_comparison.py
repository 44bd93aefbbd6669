"""Adds intervals and a confusion table to several channels' scores on the same gesture clips."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import asdict

from greenroom.corpora.gesture_clips import IDLE, NONE
from greenroom.lab.evaluation.bootstrap import Tally, share, summed
from greenroom.lab.evaluation.comparison import Estimate, estimate
from greenroom.lab.evaluation.emotions import confusion_of
from greenroom.lab.evaluation.gestures import GestureScores, Outcome

# A measure's key, the labels of the clips that it counts, and how it scores them.
_Measure = tuple[str, Sequence[str], Callable[[Sequence[Outcome]], Tally]]


class GestureResult(GestureScores, frozen=True):
    channel: str
    measures: dict[str, Estimate]
    confusion: dict[str, dict[str, int]]


def compare_gestures(scores: Mapping[str, GestureScores], seed: int) -> list[GestureResult]:
    first = next(iter(scores.values()))
    measures: dict[str, dict[str, Estimate]] = {name: {} for name in scores}
    for key, labels, tally in _measures(list(first.recall)):
        if subjects := [clip.subject for clip in first.clips if clip.gesture in labels]:
            tallies = {
                name: tally([clip for clip in own.clips if clip.gesture in labels])
                for name, own in scores.items()
            }
            for name, found in estimate(tallies, subjects, seed).items():
                measures[name][key] = found
    return [
        GestureResult(
            **asdict(own), channel=name, measures=measures[name], confusion=_confusion(own.clips)
        )
        for name, own in scores.items()
    ]


def _measures(gestures: Sequence[str]) -> Iterator[_Measure]:
    yield from ((f"recall_{gesture}", [gesture], _recall) for gesture in gestures)
    yield "recall", gestures, _recall
    yield "confused", gestures, _mistaken
    yield "false_alarms", [NONE], _mistaken
    yield "idle_alarms", [IDLE], _alarms_in_five_minutes


def _recall(clips: Sequence[Outcome]) -> Tally:
    return share([clip.gesture in clip.seen for clip in clips])


def _mistaken(clips: Sequence[Outcome]) -> Tally:
    return share([bool(set(clip.seen) - {clip.gesture}) for clip in clips])


def _alarms_in_five_minutes(clips: Sequence[Outcome]) -> Tally:
    counts = np.array([(len(clip.seen), clip.seconds) for clip in clips])
    return summed(counts, lambda sums: 300 * sums[:, 0] / sums[:, 1])


def _confusion(clips: Sequence[Outcome]) -> dict[str, dict[str, int]]:
    """A clip's answer is its own gesture if that was seen, and else the first that was."""
    acted = [clip for clip in clips if clip.gesture != IDLE]
    truth = [clip.gesture for clip in acted]
    answers = [c.gesture if c.gesture in c.seen else next(iter(c.seen), NONE) for c in acted]
    return confusion_of(truth, answers, [*sorted({*truth, *answers} - {NONE}), NONE])
