"""Learns the shipped categories, from posed skeletons alone."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from greenroom.channels.gesture import Features
from greenroom.channels.gesture.features import patterns
from greenroom.channels.gesture.posture import Array, blurred
from greenroom.channels.gesture.repertoire import OTHER, Repertoire, learn_prototypes
from greenroom.lab.gesture_training.figure import Figures
from greenroom.lab.gesture_training.poses import POSES, Pose

SEED = 1987
EXAMPLES = 600
# Degrees from a category: while learning, and when recognising.
TOLERANCES: Mapping[Features, tuple[float, float]] = {"body": (7, 12), "paper": (5, 8)}


def train_gestures(destination: Path, examples: int = EXAMPLES) -> Mapping[str, object]:
    """Write a file of categories for each set of features into the folder `destination`."""
    destination.mkdir(parents=True, exist_ok=True)
    # A generator for each pose, so that changing one pose leaves the others' categories alone.
    posed = [_examples(pose, examples, np.random.default_rng(SEED)) for pose in POSES]
    figures: dict[str, object] = {"posed skeletons": sum(map(len, posed))}
    for features, (fine, broad) in TOLERANCES.items():
        learnt = [learn_prototypes(patterns(each, features), fine, fewest=2) for each in posed]
        names = [pose.name for pose, each in zip(POSES, learnt, strict=True) for _ in each]
        repertoire = _pruned(np.vstack(learnt), np.array(names), broad)
        repertoire.save(destination / f"{features}.npz")
        figures[f"{features} categories"] = len(repertoire.names)
    return figures


def _pruned(prototypes: Array, names: NDArray[np.str_], tolerance: float) -> Repertoire:
    """A near miss that is near nothing only slows the search, as no category means no gesture."""
    nearest = (prototypes @ prototypes[names != OTHER].T).max(axis=1)
    kept = nearest > np.cos(np.radians(tolerance))
    return Repertoire(prototypes[kept], names[kept].tolist(), tolerance)


def _examples(pose: Pose, count: int, rng: Generator) -> Array:
    pairs = list(product(pose.first, pose.second))
    postures = np.vstack([Figures(-(-count // len(pairs)), rng).pose(*pair) for pair in pairs])
    return blurred(rng.permutation(postures), rng)
