"""Turns a tracker's skeletons into postures, free of the body's size, place, turn and tilt.

A posture has the shape (arm, point, axis). The points are `SHOULDER` to `HIP`, measured in arm's
lengths from between the shoulders. The axes run outwards, up and forwards, so the two arms are
mirror images and swapping them changes the person's handedness.
"""

from collections import deque
from math import cos, radians, sqrt
from statistics import median

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.signals import JOINTS, Skeleton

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
_VERTICAL = np.array([0.0, 1.0, 0.0])
_SIZES_KEPT = 300


class Tracker:
    """Follows one body."""

    def __init__(self) -> None:
        self._joints = np.full((len(JOINTS), 3), np.nan)
        self._seen_at = np.full(len(JOINTS), -np.inf)
        self._sizes: deque[float] = deque(maxlen=_SIZES_KEPT)

    def posture(self, skeleton: Skeleton) -> Array | None:
        """None if too little of the arms can be seen."""
        arms = self._remember(skeleton)[_ARMS]
        complete = not np.isnan(arms.sum())
        if not complete:
            ends = arms[:, 2:4]
            arms[:, 2:4] = np.where(np.isnan(ends), ends[:, ::-1], ends)
            if np.isnan(arms[:, :4].sum()):
                return None
        # Trackers stretch and shrink bones from frame to frame.
        self._sizes.append(float(lengths(arms[:, 1:3] - arms[:, :2]).sum()) / 2)
        size = median(self._sizes)
        if not size:
            return None
        points = _POINTS @ arms if complete else _points_with_gaps(arms)
        points = (points - (points[0, SHOULDER] + points[1, SHOULDER]) / 2) / size
        axes = _axes(points)
        if axes is None:
            return None
        posture: Array = points @ axes.T * _SIDES
        if not complete:
            for point, usual in _USUAL.items():
                posture[np.isnan(posture[:, point, OUT]), point] = usual
        return posture

    def _remember(self, skeleton: Skeleton) -> Array:
        seen = np.isfinite(skeleton.joints).all(axis=1)
        self._seen_at[seen] = skeleton.t
        self._joints[self._seen_at < skeleton.t - MEMORY] = np.nan
        np.copyto(self._joints, skeleton.joints, where=seen[:, None])
        return self._joints


def lengths(vectors: Array) -> Array:
    found: Array = np.sqrt((vectors * vectors).sum(axis=-1))
    return found


def hand_gap(postures: Array) -> Array:
    return lengths(postures[..., 0, HAND, :] * MIRROR - postures[..., 1, HAND, :])


def blurred(postures: Array, rng: "np.random.Generator") -> Array:
    """A stack of postures as other trackers might see them: leaning a little, and noisy."""
    lean = rng.normal(0, radians(4), (len(postures), 1, 1))
    moved = postures.copy()
    moved[..., UP] -= postures[..., FORWARD] * lean
    moved[..., FORWARD] += postures[..., UP] * lean
    moved[..., ELBOW : HAND + 1, :] += rng.normal(0, 0.02, (len(postures), 2, 2, 3))
    return moved


def _points_with_gaps(arms: Array) -> Array:
    hands = arms[:, 2:4].mean(axis=1, keepdims=True)
    return np.concatenate([arms[:, :2], hands, arms[:, 4:]], axis=1)


def _axes(points: Array) -> Array | None:
    """The body's right, up and forwards, or None if these points cannot be a body."""
    across = points[1, SHOULDER] - points[0, SHOULDER]
    width = sqrt(across @ across)
    if not 0.15 < width < 2:
        return None
    up = _up(points, across / width)
    right = _unit(across - up * (across @ up))
    (a, b, c), (x, y, z) = up.tolist(), right.tolist()
    return np.array([(x, y, z), (a, b, c), (b * z - c * y, c * x - a * z, a * y - b * x)])


def _up(points: Array, right: Array) -> Array:
    """Along the spine, unless the hips are lost or astray, as they are behind a desk."""
    spine = (points[0, HIP] + points[1, HIP]) / -2
    height = sqrt(spine @ spine)
    head = _unit(points[0, HEAD])
    if 0.5 < height < 1.4 and abs(spine @ right) < 0.55 * height:
        spine /= height
        if spine[1] > cos(radians(25)) or spine @ head > cos(radians(32)):
            return spine
    # The sensor may be tilted and the head may be bowed, so neither is trusted alone.
    guess = _VERTICAL if np.isnan(head[0]) else _VERTICAL + head / 2
    return _unit(guess - right * (guess @ right))


def _unit(vector: Array) -> Array:
    return vector / (sqrt(vector @ vector) + 1e-9)
