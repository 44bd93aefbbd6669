"""Scores any gesture channel on labelled recordings, played to it as the wire would."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import numpy as np

from greenroom.affect.records import Record
from greenroom.channels.gesture import SKELETON
from greenroom.channels.gesture.recordings import whole_gestures
from greenroom.corpora.gesture_clips import IDLE, NONE, Clip, Half, read_clips
from greenroom.corpora.skeleton_layouts import encode_skeleton
from greenroom.corpora.skeletons import SkeletonError, read_skeletons
from greenroom.lab.gesture_training.distortion import as_child
from greenroom.plugins import Impression, Skeleton, StreamChannel

_LIVE_RATE = 30


class Outcome(Record, frozen=True):
    """`seen` has a name for each gesture that the clip raised, outside the spans to ignore."""

    file: str
    subject: str
    gesture: str
    action: str
    seen: list[str]
    seconds: float


class Share(Record, frozen=True):
    count: int
    of: int


class GestureScores(Record, frozen=True):
    recall: dict[str, Share]
    """Clips of each gesture that raised it."""
    confused: Share
    """Clips of a gesture that raised a different one, as well or instead."""
    false_alarms: Share
    """Clips of other actions that raised any gesture."""
    false_alarms_by_action: dict[str, int]
    idle_minutes: float
    alarms_per_5_idle_minutes: float | None
    cpu_percent: float | None
    """Of one core, to decode and read the clips that have 30 frames a second, one at a time."""
    clips: list[Outcome]
    errors: list[str]


def score_gestures(
    manifest: Path, channel: StreamChannel, *, half: Half = "all", children: bool = False
) -> GestureScores:
    """With `children`, each recording is first rescaled to a simulated child."""
    outcomes, errors = [], []
    cpu = frame_count = 0.0
    for clip in read_clips(manifest, half):
        try:
            frames = read_skeletons(clip.file)
        except SkeletonError as error:
            errors.append(str(error))
            continue
        played = as_child(frames, np.random.default_rng(len(frames))) if children else frames
        impressions, seconds = _play(channel, played)
        if _is_at_live_rate(played):
            cpu, frame_count = cpu + seconds, frame_count + len(frames)
        outcomes.append(_outcome(clip, impressions, frames, played))
    percent = round(100 * cpu / frame_count * _LIVE_RATE, 2) if frame_count else None
    return _scores(outcomes, percent, errors)


def _is_at_live_rate(frames: Sequence[Skeleton]) -> bool:
    """A channel may skip frames of a fast stream, so other rates say little about its cost."""
    return abs((frames[-1].t - frames[0].t) * _LIVE_RATE - len(frames)) < len(frames) / 8


def _play(channel: StreamChannel, frames: Sequence[Skeleton]) -> tuple[list[Impression], float]:
    payloads = [(frame.t, encode_skeleton(frame)) for frame in frames]
    stream = channel.open()
    started = process_time()
    impressions = [each for sent in payloads for each in stream.feed([SKELETON.decode(*sent)])]
    return whole_gestures([*impressions, *stream.finish()]), process_time() - started


def _outcome(
    clip: Clip,
    impressions: Sequence[Impression],
    recorded: Sequence[Skeleton],
    played: Sequence[Skeleton],
) -> Outcome:
    times = np.array([frame.t for frame in played])
    ignore = [np.interp(span, [frame.t for frame in recorded], times) for span in clip.ignore]
    seen = [
        str(each.gesture)
        for each in impressions
        if not any(each.start < stop and each.end > start for start, stop in ignore)
    ]
    counted = np.ones(len(times), dtype=bool)
    for start, stop in ignore:
        counted &= (times < start) | (times >= stop)
    seconds = round(float(np.diff(times).clip(0, 1)[counted[:-1]].sum()), 2)
    subject = "/".join(filter(None, (clip.source, clip.subject)))
    return Outcome(str(clip.file), subject, clip.gesture, clip.action, seen, seconds)


def _scores(outcomes: list[Outcome], cpu_percent: float | None, errors: list[str]) -> GestureScores:
    others = [each for each in outcomes if each.gesture == NONE]
    idle = [each for each in outcomes if each.gesture == IDLE]
    made = [each for each in outcomes if each.gesture not in (NONE, IDLE)]
    clips = Counter(each.gesture for each in made)
    found = Counter(each.gesture for each in made if each.gesture in each.seen)
    alarmed = Counter(each.action or NONE for each in others if each.seen)
    minutes = sum(each.seconds for each in idle) / 60
    alarms = sum(len(each.seen) for each in idle)
    return GestureScores(
        recall={gesture: Share(found[gesture], clips[gesture]) for gesture in sorted(clips)},
        confused=Share(sum(bool(set(each.seen) - {each.gesture}) for each in made), len(made)),
        false_alarms=Share(alarmed.total(), len(others)),
        false_alarms_by_action=dict(alarmed.most_common()),
        idle_minutes=round(minutes, 1),
        alarms_per_5_idle_minutes=round(5 * alarms / minutes, 2) if minutes else None,
        cpu_percent=cpu_percent,
        clips=outcomes,
        errors=errors,
    )
