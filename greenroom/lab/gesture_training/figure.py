"""Bodies of many builds, with arms that are placed at random within given ranges.

Lengths are in arm's lengths from between the shoulders, and axes run outwards, up and forwards,
as in a posture. Every array holds a batch of bodies.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.random import Generator

from greenroom.channels.gesture.posture import (
    ELBOW,
    HAND,
    HEAD,
    HIP,
    MIRROR,
    SHOULDER,
    Array,
    lengths,
)

Range = tuple[float, float]
Box = tuple[Range, Range, Range]
Anchor = Literal["chest", "head", "neck", "other_elbow", "other_hand"]


@dataclass(frozen=True)
class Aim:
    """An arm given by the directions of its upper arm and forearm."""

    upper: Box
    fore: Box


@dataclass(frozen=True)
class Reach:
    """An arm whose hand is at `offset` from `anchor`, with its elbow turned towards `elbow`."""

    anchor: Anchor
    offset: Box
    elbow: Box


Arm = Aim | Reach


class Figures:
    """From small children to adults, with each tracker's idea of where the head and hips are."""

    def __init__(self, count: int, rng: Generator) -> None:
        self._rng = rng
        self._count = count
        self._upper = rng.uniform(0.47, 0.56, (count, 1))
        self._fore = 1 - self._upper + rng.uniform(0, 0.1, (count, 1))
        self._trunk = np.zeros((count, 2, 5, 3))
        self._trunk[:, :, SHOULDER] = self._within(((0.27, 0.41), (0, 0), (0, 0)))[:, None]
        self._trunk[:, :, HIP] = self._within(((0.13, 0.21), (-1.05, -0.68), (0, 0)))[:, None]
        head = self._within(((-0.05, 0.05), (0.38, 0.68), (-0.03, 0.22)))
        self._trunk[:, 0, HEAD], self._trunk[:, 1, HEAD] = head, head * MIRROR

    def pose(self, first: Arm, second: Arm) -> Array:
        """Postures in which `second` may be anchored to `first`."""
        postures = self._trunk.copy()
        for side, arm in enumerate((first, second)):
            own, other = postures[:, side], postures[:, 1 - side] * MIRROR
            if isinstance(arm, Aim):
                own[:, ELBOW] = own[:, SHOULDER] + self._upper * unit(self._within(arm.upper))
                own[:, HAND] = own[:, ELBOW] + self._fore * unit(self._within(arm.fore))
            else:
                anchors = {
                    "chest": np.zeros(3),
                    "head": own[:, HEAD],
                    "neck": own[:, HEAD] * 0.4,
                    "other_elbow": other[:, ELBOW],
                    "other_hand": other[:, HAND],
                }
                target = anchors[arm.anchor] + self._within(arm.offset)
                own[:, ELBOW], own[:, HAND] = self._reach(own[:, SHOULDER], target, arm.elbow)
        return postures

    def _reach(self, shoulder: Array, target: Array, towards: Box) -> tuple[Array, Array]:
        """The elbow and hand of an arm that gets as near to `target` as its bones allow."""
        line = unit(target - shoulder)
        span = np.clip(lengths(target - shoulder)[:, None], 0.2, self._upper + self._fore - 1e-3)
        along = (self._upper**2 - self._fore**2 + span**2) / (2 * span)
        hint = self._within(towards)
        aside = unit(hint - line * (hint * line).sum(axis=1, keepdims=True))
        bulge = np.sqrt(np.maximum(self._upper**2 - along**2, 0))
        return shoulder + line * along + aside * bulge, shoulder + line * span

    def _within(self, box: Box) -> Array:
        least, most = np.transpose(box)
        return self._rng.uniform(least, most, (self._count, 3))


def unit(vectors: Array) -> Array:
    return vectors / (lengths(vectors)[..., None] + 1e-9)
