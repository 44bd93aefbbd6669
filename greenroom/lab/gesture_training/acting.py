"""Posed recordings: a simulated person moves from rest into a pose and back, for a tracker."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from greenroom.affect.signals import JOINTS, Skeleton
from greenroom.channels.gesture.posture import (
    ELBOW,
    HAND,
    HEAD,
    HIP,
    MIRROR,
    OUT,
    SHOULDER,
    Array,
    lengths,
)
from greenroom.corpora.skeletons import write_skeletons
from greenroom.lab.gesture_training.figure import Figures, unit
from greenroom.lab.gesture_training.poses import HANGING, POSES, Pose

__all__ = ["Take", "perform", "write_skeletons"]

_REST = 0.6


@dataclass(frozen=True)
class Take:
    """`move` and `hold` are in seconds, and the tracker's `noise` is in metres."""

    move: float = 0.5
    hold: float = 2.0
    rate: float = 30.0
    noise: float = 0.005
    claps_a_second: float = 3.0


def perform(pose: str | Pose, seed: int, take: Take | None = None) -> list[Skeleton]:
    """The seed picks the body, its handedness, place and turn, and how it makes the pose."""
    take = take or Take()
    rng = np.random.default_rng(seed)
    if isinstance(pose, str):
        ways = [each for each in POSES if each.name == pose]
        pose = ways[rng.integers(len(ways))]
    figure = Figures(1, rng)
    rest = figure.pose(HANGING, HANGING)
    held = figure.pose(*(arms[rng.integers(len(arms))] for arms in (pose.first, pose.second)))
    t = np.arange(0, 2 * (_REST + take.move) + take.hold, 1 / take.rate)
    progress = np.interp(t, np.cumsum([_REST, take.move, take.hold, take.move]), [0, 1, 1, 0])
    postures = _between(rest, held, (1 - np.cos(np.pi * progress)) / 2)
    if pose.name == "clapping":
        swing = (1 - np.cos(2 * np.pi * take.claps_a_second * t)) / 2 * progress
        postures[:, :, HAND, OUT] += swing[:, None] * rng.uniform(0.12, 0.3)
    joints = _filmed(postures[:, :: rng.choice([-1, 1])], rng)
    return list(map(Skeleton, t.tolist(), joints + rng.normal(0, take.noise, joints.shape)))


def _between(first: Array, last: Array, shares: Array) -> Array:
    """The bones swing evenly from one posture to the other, and keep their lengths."""
    start, end = (np.diff(each[:, :, : HAND + 1], axis=2) for each in (first, last))
    angle = np.arccos(np.vecdot(unit(start), unit(end)).clip(-0.9999, 0.9999))[..., None]
    share = shares[:, None, None, None]
    turned = np.sin((1 - share) * angle) * unit(start) + np.sin(share * angle) * unit(end)
    bones = unit(turned) * lengths(start)[..., None]
    postures = np.repeat(first, len(shares), axis=0)
    postures[:, :, ELBOW : HAND + 1] = postures[:, :, None, SHOULDER] + bones.cumsum(axis=2)
    return postures


def _filmed(postures: Array, rng: Generator) -> Array:
    """The joints on a sensor's axes, in metres."""
    named = {"head": postures[:, 1, HEAD], "neck": postures[:, 1, HEAD] * 0.3}
    for side, arm in (("left", postures[:, 0] * MIRROR), ("right", postures[:, 1])):
        palm = unit(arm[:, HAND] - arm[:, ELBOW]) * 0.05
        named |= {
            f"shoulder_{side}": arm[:, SHOULDER],
            f"elbow_{side}": arm[:, ELBOW],
            f"wrist_{side}": arm[:, HAND] - palm,
            f"hand_{side}": arm[:, HAND] + palm,
            f"hip_{side}": arm[:, HIP],
        }
    turn = np.radians(rng.uniform(-30, 30))
    cos, sin = np.cos(turn), np.sin(turn)
    # Forwards is towards the sensor, against its z.
    axes = np.array([[cos, 0, sin], [0, 1, 0], [sin, 0, -cos]])
    body = np.stack([named[joint] for joint in JOINTS], axis=1) * rng.uniform(0.32, 0.58)
    joints: Array = body @ axes + rng.uniform((-1, -0.2, 1.5), (1, 0.7, 3.5))
    return joints
