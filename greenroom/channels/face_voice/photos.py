"""Finds the face in a single picture, where there is time to try every search."""

from greenroom.channels.face_voice.crops import Box, Pixels, cut, middle, resized
from greenroom.channels.face_voice.finding import VOTES_TO_KEEP, look_closely, search, sweeps
from greenroom.channels.face_voice.network import FACE_SIDE

_LARGEST_SIDE = 1280
_SMALLEST_SIDE = 16
_SQUARE_ENOUGH = 1.35
_FILLS = 0.75
_LEAST_CONTRAST = 2.0


def face_in(pixels: Pixels, *, cropped: bool = False) -> Pixels | None:
    """The main face, `FACE_SIDE` square. If `cropped`, any picture that is not blank is one."""
    shrink = _LARGEST_SIDE / max(pixels.shape)
    if min(pixels.shape) * min(shrink, 1) < _SMALLEST_SIDE:
        return None
    if shrink < 1:
        pixels = resized(pixels, round(pixels.shape[1] * shrink), round(pixels.shape[0] * shrink))
    whole = resized(pixels, FACE_SIDE, FACE_SIDE)
    if cropped:
        return whole if whole.std() >= _LEAST_CONTRAST else None
    if _is_tight(pixels):
        return whole
    face = next((face for sweep in sweeps(pixels, depth=3) for face in search(pixels, sweep)), None)
    return cut(pixels, face.box, FACE_SIDE) if face else None


def _is_tight(pixels: Pixels) -> bool:
    """A search misses a face that touches the picture's edges."""
    side = min(pixels.shape)
    if max(pixels.shape) > _SQUARE_ENOUGH * side:
        return False
    face = look_closely(pixels, Box(*middle(pixels), side))
    return face.votes >= VOTES_TO_KEEP and face.box.side >= _FILLS * side
