"""Changes a recording to what another body or a worse tracker would have given. All simulated."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from greenroom.affect.signals import JOINTS, Skeleton

# Each joint's parent, and a six-year-old's bone as a rough share of an adult's. The head shrinks
# least. Parents come first.
_CHILD_BONES = {
    "head": ("neck", 0.78),
    **{
        f"{joint}_{side}": (parent if parent == "neck" else f"{parent}_{side}", share)
        for side in ("left", "right")
        for joint, parent, share in (
            ("shoulder", "neck", 0.7),
            ("hip", "neck", 0.68),
            ("elbow", "shoulder", 0.65),
            ("wrist", "elbow", 0.65),
            ("hand", "wrist", 0.7),
        )
    },
}
_CHILD_PACE = 1.2
_CHILD_NOISE = 0.008


def as_child(frames: Sequence[Skeleton], rng: Generator) -> list[Skeleton]:
    """The same joint angles on a child's bones, a fifth faster, with 8 mm more noise."""
    adult = np.array([frame.joints for frame in frames])
    child = adult.copy()
    for joint, (parent, share) in _CHILD_BONES.items():
        at, above = JOINTS.index(joint), JOINTS.index(parent)
        child[:, at] = child[:, above] + (adult[:, at] - adult[:, above]) * share
    child += rng.normal(0, _CHILD_NOISE, child.shape)
    return [Skeleton(f.t / _CHILD_PACE, joints) for f, joints in zip(frames, child, strict=True)]
