"""Where a face is in a picture, and cutting it out upright."""

import math
from typing import NamedTuple, Self

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

_MOST_SAMPLES = 4


class Box(NamedTuple):
    """A square by its centre, in pixels. `tilt` is in degrees, clockwise on the screen."""

    x: float
    y: float
    side: float
    tilt: float = 0.0

    def moved(self, right: float, down: float, grow: float = 1.0) -> Self:
        """Move along the box's own edges, by shares of its side."""
        cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        return self._replace(
            x=self.x + self.side * (right * cos - down * sin),
            y=self.y + self.side * (right * sin + down * cos),
            side=self.side * grow,
        )

    def distance(self, other: "Box") -> float:
        """Between the centres, in sides of this box."""
        return math.hypot(other.x - self.x, other.y - self.y) / self.side


def middle(pixels: MatLike) -> tuple[float, float]:
    return (pixels.shape[1] - 1) / 2, (pixels.shape[0] - 1) / 2


def cut(pixels: Pixels, box: Box, side: int, margin: int = 0) -> Pixels:
    """The box, upright and `side` pixels wide, with `margin` more pixels all round."""
    size = side + 2 * margin
    # Warping alone would alias a large face, so it is sampled finely and then averaged.
    samples = min(max(round(box.side / side), 1), _MOST_SAMPLES)
    centre = (size * samples - 1) / 2
    turn = cv2.getRotationMatrix2D((box.x, box.y), box.tilt, side * samples / box.side)
    turn[0, 2] += centre - box.x
    turn[1, 2] += centre - box.y
    fine = cv2.warpAffine(pixels, turn, (size * samples,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return resized(fine, size, size)


def resized(pixels: MatLike, width: int, height: int) -> Pixels:
    method = cv2.INTER_AREA if width < pixels.shape[1] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=method), np.uint8)


def stretched(pixels: NDArray[np.uint8 | np.float32]) -> Pixels:
    """From black to white, however dim the light was."""
    result = np.empty(pixels.shape, np.uint8)
    cv2.normalize(pixels, result, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    return result
