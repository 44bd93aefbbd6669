"""Follows one person's face: a template from frame to frame, and the cascade now and then."""

import math

import cv2
import numpy as np

from greenroom.channels.face_voice.crops import Box, Pixels, cut
from greenroom.channels.face_voice.finding import VOTES_TO_KEEP, Face, look_closely
from greenroom.channels.face_voice.lookout import Lookout

_SIDE = 24
_REACH = 10
# Correlations with the face as the cascade last confirmed it.
_UNCHANGED = 0.85
_ALIKE = 0.7
# In seconds.
_CHECK_EVERY = 0.9
_TRUST_UNCONFIRMED = 3.0
_RETRY = 0.25


class Tracker:
    def __init__(self) -> None:
        self._lookout = Lookout()
        self._box: Box | None = None
        self._template: Pixels = np.empty((0, 0), np.uint8)
        self._shape: tuple[int, ...] = ()
        self._confirmed = self._checked = -math.inf

    def follow(self, t: float, pixels: Pixels, *, settle: bool) -> Box | None:
        """Where the face is now. Its framing changes only if it must, or if `settle` allows."""
        if pixels.shape != self._shape:
            self._resize(pixels.shape)
        if self._box is not None:
            box, likeness = self._match(pixels, self._box)
            due = likeness < _UNCHANGED or t - self._checked >= _CHECK_EVERY
            if (settle and due) or (likeness < _ALIKE and t - self._checked >= _RETRY):
                self._check(t, pixels, box, likeness)
            elif likeness >= _ALIKE:
                self._box = box
            else:
                return None
        if settle and (face := self._lookout.look(t, pixels, self._box)):
            self._take(t, pixels, face)
        return self._box

    def _check(self, t: float, pixels: Pixels, box: Box, likeness: float) -> None:
        self._checked = t
        face = look_closely(pixels, box)
        if face.votes >= VOTES_TO_KEEP:
            self._take(t, pixels, face)
        elif likeness >= _ALIKE and t - self._confirmed < _TRUST_UNCONFIRMED:
            # A grimace or a turn can defeat the cascade for a moment.
            self._box = box
        else:
            self._lookout.lose(t, box)
            self._box = None

    def _take(self, t: float, pixels: Pixels, face: Face) -> None:
        self._box = face.box
        self._template = cut(pixels, face.box, _SIDE)
        self._confirmed = self._checked = t

    def _match(self, pixels: Pixels, box: Box) -> tuple[Box, float]:
        around = cut(pixels, box, _SIDE, _REACH)
        likeness = cv2.matchTemplate(around, self._template, cv2.TM_CCOEFF_NORMED)
        _, best, _, (x, y) = cv2.minMaxLoc(likeness)
        right = _summit(likeness[y].tolist(), x) - _REACH
        down = _summit(likeness[:, x].tolist(), y) - _REACH
        return box.moved(right / _SIDE, down / _SIDE), best

    def _resize(self, shape: tuple[int, ...]) -> None:
        """A camera that changes its resolution still shows the same scene."""
        if self._box is not None:
            tall, wide = shape[0] / self._shape[0], shape[1] / self._shape[1]
            x, y, side, tilt = self._box
            self._box = Box(x * wide, y * tall, side * tall, tilt)
        self._shape = shape
        self._lookout = Lookout()


def _summit(heights: list[float], top: int) -> float:
    """Where the peak at `top` lies, to a fraction of a step."""
    if not 0 < top < len(heights) - 1:
        return top
    before, peak, after = heights[top - 1 : top + 2]
    return top + (after - before) / (2 * (2 * peak - before - after) + 1e-9)
