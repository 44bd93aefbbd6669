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
_SEARCH_TILTS = (28, -28)
_TILT_STEP = 14
_MOST_TILT = 45
_CASCADE = Path(cv2.data.haarcascades) / "haarcascade_frontalface_alt.xml"
_CASCADE_SIDE = 20
_MOST_PROPOSALS = 4

# OpenCV tries every position, and not every other, on faces of over twice the cascade's size.
_CLOSE_SIDE = 50
_CLOSE_MARGIN = 13
_CLOSE_SIZES = (41, 62)
VOTES_TO_FIND = 8
VOTES_TO_KEEP = 2
_SURE_VOTES = 16

cv2.setNumThreads(1)
_thread = threading.local()


class Face(NamedTuple):
    box: Box
    votes: int
    """How many of the cascade's windows saw it."""


class Sweep(NamedTuple):
    """One search: for faces of these sides in pixels, and about this tilt."""

    smallest: float
    largest: float
    tilt: float


def sweeps(pixels: Pixels, depth: int) -> list[Sweep]:
    """The likeliest first. Each step of `depth` finds faces half the size, for thrice the work."""
    smallest = max(math.sqrt(pixels.size / 48), min(_SMALLEST_FACE, min(pixels.shape) / 2))
    upright = [Sweep(smallest, math.inf, 0)]
    while len(upright) < depth and (larger := upright[-1].smallest) > 1.2 * _SMALLEST_FACE:
        upright.append(Sweep(max(larger / 2, _SMALLEST_FACE), 1.3 * larger, 0))
    return upright + [Sweep(smallest, math.inf, tilt) for tilt in _SEARCH_TILTS]


def search(pixels: Pixels, sweep: Sweep) -> list[Face]:
    """The faces found, the largest and clearest first."""
    # A second look is centred, so its votes and its box are fairer than the first's.
    glimpses = (look_closely(pixels, box) for box in _propose(pixels, *sweep))
    faces = (look_closely(pixels, face.box) for face in glimpses if face.votes)
    # Every further tilt is another chance for a pattern to pass for a face.
    found = [face for face in faces if face.votes >= VOTES_TO_FIND * (1.5 if face.box.tilt else 1)]
    return sorted(found, key=lambda face: -face.box.side * min(face.votes, _SURE_VOTES))


def _propose(pixels: Pixels, smallest: float, largest: float, tilt: float) -> Iterator[Box]:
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
    most = round(min(largest * scale, height, width))
    hits = [list(hit) for hit in _cascade().detectMultiScale(small, 1.2, 0, maxSize=(most, most))]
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
    if face.votes >= _SURE_VOTES and not box.tilt:
        return face
    tilts = (box.tilt - _TILT_STEP, box.tilt + _TILT_STEP)
    others = [_count_votes(pixels, box._replace(tilt=t)) for t in tilts if abs(t) <= _MOST_TILT]
    # Upright wins a near tie, as the training faces were not turned.
    return max(face, *others, key=lambda f: f.votes * (1 if f.box.tilt else 1.3))


def _count_votes(pixels: Pixels, box: Box) -> Face:
    patch = cut(pixels, box, _CLOSE_SIDE, _CLOSE_MARGIN)
    inner = patch[_CLOSE_MARGIN:-_CLOSE_MARGIN, _CLOSE_MARGIN:-_CLOSE_MARGIN]
    darkest, brightest, *_ = cv2.minMaxLoc(inner[8:-8, 8:-8])
    gain = 200 / max(brightest - darkest, 10)
    patch = cv2.addWeighted(patch, gain, patch, 0, 28 - gain * darkest)
    least, most = _CLOSE_SIZES
    hits = _cascade().detectMultiScale(patch, 1.1, 0, minSize=(least, least), maxSize=(most, most))
    if not len(hits):
        return Face(box, 0)
    left, top, side, _ = (np.mean(hits, axis=0) / _CLOSE_SIDE).tolist()
    shift = side / 2 - 0.5 - _CLOSE_MARGIN / _CLOSE_SIDE
    return Face(box.moved(left + shift, top + shift, side), len(hits))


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
