"""Finds faces with a Haar cascade: a rough search proposes, and a close look confirms."""

import math
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import cv2.data
import numpy as np

from greenroom.channels.face_voice.crops import Box, Pixels, cut, middle, resized, stretched

_SMALLEST_FACE = 36
# The usual search finds faces down to 40 pixels in 320x240.
_FACES_TO_A_PICTURE = 48
_SEARCH_TILTS = (28, -28)
_TILT_STEP = 14
_MOST_TILT = 45
_CASCADE = Path(cv2.data.haarcascades) / "haarcascade_frontalface_alt.xml"
_CASCADE_SIDE = 20
_MOST_PROPOSALS = 3

# The cascade accepts a face over an octave of sizes. All are tried, to find their middle.
_CLOSE_SIDE = 27
_CLOSE_MARGIN = 9
_CLOSE_STEP = 1.125
VOTES_TO_FIND = 5
VOTES_TO_KEEP = 2
_SURE_VOTES = 14
_SURE_AT_A_GLANCE = 24

cv2.setNumThreads(1)
_thread = threading.local()


class Face(NamedTuple):
    box: Box
    votes: int
    """How many of the cascade's windows saw it."""


class Sweep(NamedTuple):
    """One search: for faces of at least this side in pixels, and about this tilt."""

    smallest: float
    tilt: float = 0


def sweeps(pixels: Pixels, depth: int) -> list[Sweep]:
    """Upright, then tilted. Each step of `depth` finds upright faces of half the size."""
    least = min(_SMALLEST_FACE, min(pixels.shape) / 2)
    usual = max(math.sqrt(pixels.size / _FACES_TO_A_PICTURE), least)
    finest = max(usual / 2**depth, least)
    return [Sweep(finest), *(Sweep(usual, tilt) for tilt in _SEARCH_TILTS)]


def search(pixels: Pixels, sweep: Sweep) -> list[Face]:
    """The largest and clearest faces first. Small ones cost most, so a sure face ends it."""
    found: list[Face] = []
    for octave in reversed(range(int(math.log2(min(pixels.shape) / sweep.smallest) + 1))):
        for box in _propose(pixels, sweep.smallest * 2**octave, sweep.tilt):
            face = look_closely(pixels, box)
            if face.votes and (face.votes < _SURE_VOTES or not _centred(face.box, box)):
                face = look_closely(pixels, face.box)
            # Every further tilt is another chance for a pattern to pass for a face.
            if face.votes >= VOTES_TO_FIND * (2 if face.box.tilt else 1):
                found.append(face)
        if any(face.votes >= _SURE_VOTES for face in found):
            break
    return sorted(found, key=lambda face: -face.box.side * min(face.votes, _SURE_VOTES))


def _centred(found: Box, guess: Box) -> bool:
    return guess.distance(found) < 0.1 and abs(found.side / guess.side - 1) < 0.1


def _propose(pixels: Pixels, smallest: float, tilt: float) -> Iterator[Box]:
    """Guesses at faces from `smallest` to twice that, the likeliest first."""
    scale = _CASCADE_SIDE / smallest
    height, width = (round(side * scale) for side in pixels.shape)
    if min(height, width) < _CASCADE_SIDE:
        return
    # The cascade skips windows of low contrast, such as a dim face before a bright window.
    small = cv2.createCLAHE(4, (3, 3)).apply(stretched(resized(pixels, width, height)))
    centre = middle(small)
    if tilt:
        turn = cv2.getRotationMatrix2D(centre, tilt, 1)
        small = cv2.warpAffine(small, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)
    most = 2 * _CASCADE_SIDE - 2
    hits = [list(hit) for hit in _cascade().detectMultiScale(small, 1.26, 0, maxSize=(most, most))]
    # Doubled, since grouping drops a hit that stands alone.
    groups, counts = cv2.groupRectangles(hits * 2, 1, 0.25)
    whole = Box(*middle(pixels), 1 / scale, tilt)
    for place in np.argsort(counts)[::-1][:_MOST_PROPOSALS]:
        left, top, side, _ = map(float, groups[place])
        reach = (side - 1) / 2
        yield whole.moved(left + reach - centre[0], top + reach - centre[1], side)


def look_closely(pixels: Pixels, box: Box) -> Face:
    """The face at about this place, size and tilt. It has no votes if there is none."""
    face = _count_votes(pixels, box)
    tilts = [box.tilt - _TILT_STEP, box.tilt + _TILT_STEP]
    if face.votes >= _SURE_VOTES:
        tilts = [tilt for tilt in tilts if abs(tilt) < abs(box.tilt)]
    others = [_count_votes(pixels, box._replace(tilt=t)) for t in tilts if abs(t) <= _MOST_TILT]
    # Upright wins a near tie, as the training faces were not turned.
    return max([face, *others], key=lambda f: f.votes * (1 if f.box.tilt else 1.3))


def _count_votes(pixels: Pixels, box: Box) -> Face:
    face = _scan(pixels, box, 1)
    return face if face.votes >= _SURE_AT_A_GLANCE else _scan(pixels, box, 2)


def _scan(pixels: Pixels, box: Box, zoom: int) -> Face:
    """OpenCV tries every other position, but every one at a `zoom` of 2: four times the work."""
    side, margin = zoom * _CLOSE_SIDE, zoom * _CLOSE_MARGIN
    patch = cut(pixels, box, side, margin)
    edge = margin + side // 6
    darkest, brightest, *_ = cv2.minMaxLoc(patch[edge:-edge, edge:-edge])
    gain = 200 / max(brightest - darkest, 10)
    lit = cv2.addWeighted(patch, gain, patch, 0, 28 - gain * darkest)
    least = zoom * _CASCADE_SIDE
    most = 2 * least - 1
    hits = _cascade().detectMultiScale(
        lit, _CLOSE_STEP, 0, minSize=(least, least), maxSize=(most, most)
    )
    if not len(hits):
        return Face(box, 0)
    left, top, size, _ = (np.mean(hits, axis=0) / side).tolist()
    shift = size / 2 - 0.5 - margin / side
    return Face(box.moved(left + shift, top + shift, size), len(hits) * 4 // zoom**2)


def _cascade() -> cv2.CascadeClassifier:
    """A cascade keeps its working images in itself, so threads cannot share one."""
    if not hasattr(_thread, "cascade"):
        # OpenCV cannot open a non-ASCII path on Windows.
        storage = cv2.FileStorage(
            _CASCADE.read_text(encoding="utf-8"), cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY
        )
        _thread.cascade = cv2.CascadeClassifier()
        _thread.cascade.read(storage.getFirstTopLevelNode())
    cascade: cv2.CascadeClassifier = _thread.cascade
    return cascade
