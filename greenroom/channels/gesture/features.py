"""The patterns that ART-2 is given for postures. Each function takes one posture or a stack."""

from collections.abc import Callable, Mapping

import numpy as np

from greenroom.channels.gesture import Features
from greenroom.channels.gesture.posture import (
    ELBOW,
    HAND,
    HEAD,
    HIP,
    MIRROR,
    OUT,
    SHOULDER,
    UP,
    Array,
    lengths,
)

VERSION = 1
"""Categories fit only the features that they were learnt from. Raise this when those change."""

# For each arm: the least and the most that matter, and the weight.
_BODY = np.array(
    [
        *[(-1, 1, 1.0)] * 3,  # the upper arm's direction
        *[(-1, 1, 0.8)] * 3,  # the forearm's direction
        (-0.6, 1.2, 1.4), (-1.1, 1.3, 1.6), (-0.5, 1.1, 1.0),  # where the hand is
        (-0.2, 1.4, 0.7),  # how far the elbow juts out
        (0.15, 0.7, 0.7),  # from the hand to the head
        (0.6, 1.1, 0.6),  # to its own shoulder
        (0.15, 0.5, 0.7),  # to the neck
        (0.1, 0.6, 0.5),  # to the other elbow
        (0.1, 0.7, 0.4),  # to the other hand
        (-0.5, 0.5, 0.8),  # the hand's height above the head
    ]
).T  # fmt: skip
# In a gesture of one arm, the lower arm may be doing anything.
_WEIGHTS = _BODY[2] * [[1.0], [0.7]]
_LEAST, _SPAN = _BODY[0], _BODY[1] - _BODY[0]


def _reaches(postures: Array) -> Array:
    shoulder, elbow, hand, head = (postures[..., at, :] for at in (SHOULDER, ELBOW, HAND, HEAD))
    other = postures[..., ::-1, :, :] * MIRROR
    neck = head * (0, 0.4, 0.4)
    sources = elbow, head, shoulder, neck, other[..., ELBOW, :], other[..., HAND, :]
    return np.stack([elbow - shoulder, *(hand - source for source in sources)], axis=-2)


# `_reaches` is linear, and one product takes a tenth of the time for a single posture.
_REACHES = _reaches(np.eye(30).reshape(30, 2, 5, 3)).reshape(30, -1)


def _body(postures: Array) -> Array:
    stack = postures.shape[:-3]
    reaches = (postures.reshape(*stack, 30) @ _REACHES).reshape(*stack, 2, -1, 3)
    distances = lengths(reaches)
    bones = reaches[..., :2, :] / (distances[..., :2, None] + 1e-9)
    upper, fore = bones[..., 0, :], bones[..., 1, :]
    jut = upper[..., OUT, None] - fore[..., OUT, None]
    values = upper, fore, postures[..., HAND, :], jut, distances[..., 2:], reaches[..., 2, UP, None]
    shares = (np.concatenate(values, axis=-1) - _LEAST) / _SPAN
    return _coded(shares, _WEIGHTS).reshape(*stack, -1)


def _paper(postures: Array) -> Array:
    """Each hand to its hip, the other elbow and the head, and hand to hand."""
    hand = postures[..., HAND, :]
    other = postures[..., ::-1, :, :] * MIRROR
    targets = postures[..., HIP, :], other[..., ELBOW, :], postures[..., HEAD, :]
    distances = [lengths(hand - target) for target in targets]
    distances.append(lengths(hand - other[..., HAND, :])[..., :1])
    return _coded(np.concatenate(distances, axis=-1) / 2.2, np.ones(7))


def _coded(shares: Array, weights: Array) -> Array:
    """ART-2 sees only a pattern's direction, so each share from 0 to 1 becomes an angle."""
    angles = np.minimum(np.maximum(shares, 0), 1) * (np.pi / 2)
    return np.concatenate([np.sin(angles) * weights, np.cos(angles) * weights], axis=-1)


_CODERS: Mapping[Features, Callable[[Array], Array]] = {"body": _body, "paper": _paper}
SIZES: Mapping[Features, int] = {"body": 4 * _BODY.shape[1], "paper": 14}


def patterns(postures: Array, features: Features) -> Array:
    """The arm with the higher hand comes first, so handedness makes no difference."""
    heights = postures[..., HAND, UP]
    swap = heights[..., 1] > heights[..., 0]
    ordered = np.where(swap[..., None, None, None], postures[..., ::-1, :, :], postures)
    return _CODERS[features](ordered)
