"""Turns a tracker's skeletons into postures, free of the body's size, place, turn and tilt.

A posture has the shape (arm, point, axis). The points are `SHOULDER` to `HIP`, measured in arm's
lengths from between the shoulders. The axes run outwards, up and forwards, so the two arms are
mirror images and swapping them changes the person's handedness.
"""

from collections import deque
from math import isfinite, radians
from statistics import median

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.signals import JOINTS, Skeleton
from greenroom.channels.gesture.bearing import Bearing

Array = NDArray[np.float64]

SHOULDER, ELBOW, HAND, HEAD, HIP = range(5)
OUT, UP, FORWARD = range(3)
MIRROR = np.array([-1.0, 1.0, 1.0])

MEMORY = 0.35
"""The seconds for which a lost joint is taken to be where it was."""

_PARTS = ("shoulder", "elbow", "wrist", "hand", "head", "hip")
_ARMS = np.array(
    [
        [JOINTS.index(part if part == "head" else f"{part}_{side}") for part in _PARTS]
        for side in ("left", "right")
    ]
)
# A hand's point lies midway between the wrist and hand joints, where trackers differ least.
_POINTS = np.array(
    [[1, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0], [0, 0, 0.5, 0.5, 0, 0], [0, 0, 0, 0, 1, 0],
     [0, 0, 0, 0, 0, 1]]
)  # fmt: skip
_SIDES = np.array([MIRROR, np.ones(3)])[:, None]
_USUAL = {HEAD: (0.0, 0.52, 0.1), HIP: (0.16, -0.85, 0.0)}
_SIZES_KEPT = 75
_MEASURE_EVERY = 4


class Tracker:
    """Follows one body."""

    def __init__(self) -> None:
        self._joints = np.full((len(JOINTS), 3), np.nan)
        self._seen_at = np.full(len(JOINTS), -np.inf)
        self._sizes: deque[float] = deque(maxlen=_SIZES_KEPT)
        self._bearing = Bearing()
        self._size = 0.0
        self._count = 0

    def posture(self, skeleton: Skeleton) -> Array | None:
        """None if too little of the arms can be seen."""
        complete = isfinite(skeleton.joints.sum())
        if complete:
            self._joints[:], self._seen_at[:] = skeleton.joints, skeleton.t
            arms = skeleton.joints.take(_ARMS, axis=0)
            points = _POINTS @ arms
        else:
            arms = self._mended(skeleton)
            if np.isnan(arms[:, :4].sum()):
                return None
            hands = arms[:, 2:4].mean(axis=1, keepdims=True)
            points = np.concatenate([arms[:, :2], hands, arms[:, 4:]], axis=1)
        size = self._measure(arms)
        if not size:
            return None
        points = (points - (points[0, SHOULDER] + points[1, SHOULDER]) / 2) / size
        across = points[1, SHOULDER] - points[0, SHOULDER]
        hips = (points[0, HIP] + points[1, HIP]) / 2
        head = points[0, HEAD]
        axes = self._bearing.axes(skeleton.t, across.tolist(), head.tolist(), hips.tolist())
        if axes is None:
            return None
        posture: Array = points @ np.array(axes).T * _SIDES
        if not complete:
            for point, usual in _USUAL.items():
                posture[np.isnan(posture[:, point, OUT]), point] = usual
        return posture

    def _mended(self, skeleton: Skeleton) -> Array:
        """Each arm's joints, lost ones recalled. A wrist and its hand can replace each other."""
        seen = np.isfinite(skeleton.joints.sum(axis=1))
        self._seen_at[seen] = skeleton.t
        self._joints[self._seen_at < skeleton.t - MEMORY] = np.nan
        np.copyto(self._joints, skeleton.joints, where=seen[:, None])
        arms: Array = self._joints[_ARMS]
        ends = arms[:, 2:4]
        arms[:, 2:4] = np.where(np.isnan(ends), ends[:, ::-1], ends)
        return arms

    def _measure(self, arms: Array) -> float:
        """The arm's usual length lately, for trackers stretch and shrink bones all the time."""
        self._count += 1
        if self._count <= 3 * _MEASURE_EVERY or self._count % _MEASURE_EVERY == 0:
            self._sizes.append(float(lengths(arms[:, 1:3] - arms[:, :2]).sum()) / 2)
            self._size = median(self._sizes)
        return self._size


def lengths(vectors: Array) -> Array:
    found: Array = np.sqrt(np.vecdot(vectors, vectors))
    return found


def blurred(postures: Array, rng: "np.random.Generator") -> Array:
    """A stack of postures as other trackers might see them: leaning a little, and noisy."""
    lean = rng.normal(0, radians(4), (len(postures), 1, 1))
    moved = postures.copy()
    moved[..., UP] -= postures[..., FORWARD] * lean
    moved[..., FORWARD] += postures[..., UP] * lean
    moved[..., ELBOW : HAND + 1, :] += rng.normal(0, 0.02, (len(postures), 2, 2, 3))
    return moved
