"""Finds the face in a single picture, where there is time to try every search."""

from greenroom.channels.face_voice.crops import Box, Pixels, cut, middle, resized
from greenroom.channels.face_voice.finding import (
    VOTES_TO_FIND,
    VOTES_TO_KEEP,
    Sweep,
    look_closely,
    search,
    sweeps,
)
from greenroom.channels.face_voice.network import FACE_SIDE

_LARGEST_SIDE = 1280
_SMALLEST_SIDE = 16
_SQUARE_ENOUGH = 1.3
_FILLS = 0.8
_THUMBNAIL = 128
_LEAST_CONTRAST = 2.0


def face_in(pixels: Pixels, *, cropped: bool = False) -> Pixels | None:
    """The main face, `FACE_SIDE` square. If `cropped`, any picture that is not blank is one."""
    shrink = _LARGEST_SIDE / max(pixels.shape)
    if min(pixels.shape) * min(shrink, 1) < _SMALLEST_SIDE:
        return None
    if shrink < 1:
        pixels = resized(pixels, round(pixels.shape[1] * shrink), round(pixels.shape[0] * shrink))
    if cropped:
        whole = resized(pixels, FACE_SIDE, FACE_SIDE)
        return whole if whole.std() >= _LEAST_CONTRAST else None
    upright, *tilted = sweeps(pixels, depth=2)
    # A hard face can fall between one search's steps.
    offset = [Sweep(tilted[0].smallest * grow) for grow in (1.12, 1.35)]
    for sweep in (upright, *tilted, *offset):
        faces = search(pixels, sweep)
        if faces and faces[0].box.side < _FILLS * max(pixels.shape):
            return cut(pixels, faces[0].box, FACE_SIDE)
        if faces or (sweep == upright and _is_tight(pixels)):
            return resized(pixels, FACE_SIDE, FACE_SIDE)
    return None


def _is_tight(pixels: Pixels) -> bool:
    """A search misses a face that touches the picture's edges."""
    side = min(pixels.shape)
    if max(pixels.shape) > _SQUARE_ENOUGH * side:
        return False
    # A small square picture is far likelier to be a crop than a scene.
    votes = VOTES_TO_KEEP if side <= _THUMBNAIL else VOTES_TO_FIND
    boxes = (Box(*middle(pixels), side * grow) for grow in (1, 1.25))
    return any(look_closely(pixels, box).votes >= votes for box in boxes)
