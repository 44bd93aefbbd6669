"""Learns a new gesture from a few recordings, each of which enters, holds and leaves one pose."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from greenroom.affect.vocabulary import Emotion
from greenroom.channels.gesture import GESTURES, GestureError
from greenroom.channels.gesture.channel import GestureChannel, Pace, Recogniser
from greenroom.channels.gesture.features import SIZES, patterns
from greenroom.channels.gesture.motion import Motion
from greenroom.channels.gesture.posture import Array, Tracker, blurred, lengths
from greenroom.channels.gesture.repertoire import OTHER, REST, gesture_of, learn_prototypes
from greenroom.channels.gesture.taught import NAME, TOLERANCE, Taught, changing
from greenroom.plugins import Skeleton

MOST_TAUGHT = 50
MOST_EXAMPLES = 30

_STILL = 0.7
_FEWEST_POSTURES = 4
_MOST_POSTURES = 300
_SAME_POSE = np.cos(np.radians(11))
_LEARNT_FROM_EACH = 120
_CLASH = 0.4


def teach(
    data: Path, name: str, emotion: Emotion, examples: Mapping[str, Sequence[Skeleton]]
) -> Taught:
    """Add a gesture to those in the data folder. `examples` are recordings, by their names."""
    if not re.fullmatch(NAME, name) or name in ("none", "idle"):
        raise GestureError(
            "a gesture's name is up to 40 small letters, digits and underscores, such as "
            "arms_up. It starts with a letter, and is not `none` or `idle`"
        )
    if name in GESTURES:
        raise GestureError(f"{name} is built in; change its emotion with the setting `emotions`")
    if not 0 < len(examples) <= MOST_EXAMPLES:
        raise GestureError(f"give from 1 to {MOST_EXAMPLES} recordings")
    with changing(data) as known:
        if any(gesture.name == name for gesture in known):
            raise GestureError(f"{name} is already taught; forget it first")
        if len(known) >= MOST_TAUGHT:
            raise GestureError(f"at most {MOST_TAUGHT} gestures can be taught; forget one first")
        recognise = GestureChannel().recogniser(known)
        held = {label: _held(label, frames, recognise) for label, frames in examples.items()}
        # A known gesture may be made in unlike ways, and the clash is the better explanation.
        _unclaimed(list(held.values()), recognise)
        postures = _unclaimed(_common_pose(held), recognise)
        known.append(_learn(name, emotion, postures))
        return known[-1]


def _held(label: str, frames: Sequence[Skeleton], recognise: Recogniser) -> Array:
    """The postures in which the arms are still and not at rest."""
    pace, tracker, motion = Pace(), Tracker(), Motion()
    still = []
    for frame in frames:
        if pace.takes(frame.t) and (posture := tracker.posture(frame)) is not None:
            motion.add(frame.t, posture)
            if motion.speed() < _STILL:
                still.append(posture)
    held = [posture for posture in still if _name(recognise, posture) != REST]
    if len(held) < _FEWEST_POSTURES:
        seen = "the arms are only ever still at rest" if still else "no body holds still"
        raise GestureError(f"{label}: {seen}; hold a pose that differs from rest for a second")
    return np.array(held[:: -(-len(held) // _MOST_POSTURES)])


def _common_pose(held: Mapping[str, Array]) -> list[Array]:
    """Each recording's postures near the one that the recordings dwell on most."""
    seen = [patterns(postures, "body") for postures in held.values()]
    seen = [each / lengths(each)[:, None] for each in seen]
    candidates = np.vstack(seen)
    # The root favours a pose that is in every recording over one that fills a single one.
    support = sum(np.sqrt((candidates @ each.T > _SAME_POSE).mean(axis=1)) for each in seen)
    first = candidates[np.argmax(support)]
    centre = candidates[candidates @ first > _SAME_POSE].mean(axis=0)
    centre /= lengths(centre)
    near = []
    for (label, postures), each in zip(held.items(), seen, strict=True):
        near.append(postures[each @ centre > _SAME_POSE])
        if len(near[-1]) < _FEWEST_POSTURES:
            raise GestureError(f"{label}: it does not hold the pose that the other recordings do")
    return near


def _unclaimed(examples: list[Array], recognise: Recogniser) -> list[Array]:
    """The postures that are no gesture yet, unless too many of them are one."""
    claims: defaultdict[str, float] = defaultdict(float)
    free = []
    for postures in examples:
        names = np.array([_name(recognise, posture) for posture in postures])
        for name in names[names != OTHER].tolist():
            claims[name] += 1 / (len(names) * len(examples))
        free.append(postures[names == OTHER])
    if sum(claims.values()) > _CLASH:
        rival = max(claims, key=claims.__getitem__)
        raise GestureError(f"this pose is too like {rival} to be told from it")
    return [postures for postures in free if len(postures)]


def _learn(name: str, emotion: Emotion, examples: list[Array]) -> Taught:
    rng = np.random.default_rng(0)
    drawn = np.vstack([rng.choice(postures, _LEARNT_FROM_EACH) for postures in examples])
    postures = blurred(rng.permutation(drawn), rng)
    categories = {
        features: learn_prototypes(patterns(postures, features), TOLERANCE[features] * 0.7, 8)
        .round(4)
        .tolist()
        for features in SIZES
    }
    return Taught(name, emotion, len(examples), categories)


def _name(recognise: Recogniser, posture: Array) -> str:
    sighting = recognise(posture)
    return gesture_of(sighting.name) if sighting else OTHER
