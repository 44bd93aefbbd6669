"""ART-2 categories with the names of the poses that they were learnt from."""

from collections.abc import Sequence
from math import radians
from pathlib import Path
from typing import NamedTuple, Self
from zipfile import BadZipFile

import numpy as np

from greenroom.channels.gesture import GestureError
from greenroom.channels.gesture.features import VERSION
from greenroom.channels.gesture.posture import Array, lengths
from greenroom.learning.art2 import Art2, Parameters

REST = "(rest)"
OTHER = "(other)"
"""A pose that is neither rest nor a gesture, but looks like one. It may be taught."""

_ROUNDS = 3


class Sighting(NamedTuple):
    """`confidence` is 0.5 at the edge of vigilance, and 1 at the category's own pattern."""

    name: str
    confidence: float


class Repertoire:
    """A pattern resonates with a category if it is within `tolerance` degrees of it."""

    def __init__(self, prototypes: Array, names: Sequence[str], tolerance: float) -> None:
        self.names = list(names)
        self.tolerance = tolerance
        self.network = _network(prototypes.shape[1], tolerance)
        self.network.restore(prototypes / lengths(prototypes)[:, None])

    def recognise(self, pattern: Array) -> Sighting | None:
        found = self.network.recognise(pattern)
        if found is None:
            return None
        mismatch = (1 - found.match) / (1 - self.network.parameters.vigilance)
        return Sighting(self.names[found.category], 1 - min(max(mismatch, 0), 1) / 2)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            version=VERSION,
            prototypes=self.network.prototypes.astype(np.float16),
            names=self.names,
            tolerance=self.tolerance,
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path) as saved:
                if saved["version"] != VERSION:
                    raise ValueError("it was made by another version of Greenroom")
                prototypes = saved["prototypes"].astype(np.float64)
                return cls(prototypes, saved["names"].tolist(), float(saved["tolerance"]))
        except (OSError, EOFError, ValueError, KeyError, BadZipFile) as error:
            raise GestureError(
                f"{path} must be a file that `greenroom train gestures` wrote: {error}"
            ) from None


def gesture_of(name: str) -> str:
    """A name such as `hands_on_hips/one` marks a variant of a gesture."""
    return name.partition("/")[0]


def learn_prototypes(patterns: Array, tolerance: float, fewest: int) -> Array:
    """Let ART-2 divide one pose's patterns into categories with at least `fewest` members."""
    network = _network(patterns.shape[1], tolerance)
    for _ in range(_ROUNDS):
        members = np.array([network.learn(pattern, steps=0) for pattern in patterns])
        # Slow learning would take thousands of rounds to carry a category to its members' mean.
        sizes = np.bincount(members)
        kept = np.flatnonzero(sizes >= min(fewest, sizes.max()))
        network = _network(patterns.shape[1], tolerance)
        network.commit(np.array([patterns[members == each].mean(axis=0) for each in kept]))
    return network.prototypes


def _network(size: int, tolerance: float) -> Art2:
    return Art2(size, Parameters(vigilance=Parameters().match_at(radians(tolerance))))
