"""ART-2 (Carpenter and Grossberg 1987): stable categories of non-negative patterns."""

from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]

_TINY = 1e-12
_ROUNDING = 1e-7
_SETTLED = 1e-16
_MOST_CYCLES = 200


@dataclass(frozen=True)
class Parameters:
    """The paper's constants. F1 erases each component of a unit pattern that is below `theta`."""

    vigilance: float = 0.98
    theta: float = 0.0
    a: float = 10.0
    b: float = 10.0
    c: float = 0.1
    d: float = 0.9
    rate: float = 0.6

    def __post_init__(self) -> None:
        if not (0 <= self.vigilance <= 1 and 0 <= self.theta < 1 and 0 < self.rate <= 1):
            raise ValueError("vigilance, theta and rate must lie between 0 and 1")
        if min(self.a, self.b, self.c) <= 0 or not 0 < self.d < 1:
            raise ValueError("a, b and c must be positive, and d must lie between 0 and 1")
        if self.c * self.d / (1 - self.d) > 1 + _TINY:
            raise ValueError("c * d / (1 - d) must be at most 1, or learning could cause a reset")

    def match_at(self, angle: float) -> float:
        """The vigilance that admits patterns within `angle` radians of a learnt category."""
        return float(self.match(np.cos(angle) / (1 - self.d), 1 / (1 - self.d) ** 2))

    def match(self, overlap: Any, square: Any) -> Any:
        """The length of r = (u + c p) / (|u| + c |p|), where p = u + d T and u is a unit vector.

        It needs only `overlap`, T . u, and `square`, T . T, so all categories are tested at once.
        """
        c, d = self.c, self.d
        above = (1 + c) ** 2 + 2 * (1 + c) * c * d * overlap + (c * d) ** 2 * square
        return above**0.5 / (1 + c * (1 + 2 * d * overlap + d * d * square) ** 0.5)


class Resonance(NamedTuple):
    """The category that passed the vigilance test, how well, and after how many resets."""

    category: int
    match: float
    resets: int


class Art2:
    """Categories are numbered from 0 as they are made, and carry no labels."""

    def __init__(self, size: int, parameters: Parameters | None = None) -> None:
        self.size = size
        self.parameters = parameters or Parameters()
        # A category's first pattern is learnt fast, which makes its bottom-up and top-down
        # weights equal. One rule then moves both, so one matrix holds them.
        self._weights = np.empty((0, size), dtype=np.float32)
        self._squares = np.empty(0)
        self._unused = 0.5 / ((1 - self.parameters.d) * sqrt(size))

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def prototypes(self) -> Vector:
        """Each category's pattern, of about unit length."""
        return self._weights.astype(np.float64) * (1 - self.parameters.d)

    def commit(self, patterns: Vector) -> None:
        """Give each pattern a new category, at the fixed point of fast learning."""
        self.restore(np.reshape([self.settle(pattern) for pattern in patterns], (-1, self.size)))

    def restore(self, prototypes: Vector) -> None:
        """Add categories from the `prototypes` of another network."""
        weights = prototypes / (1 - self.parameters.d)
        self._weights = np.vstack([self._weights, weights], dtype=np.float32)
        self._squares = np.append(self._squares, np.vecdot(weights, weights))

    def settle(self, pattern: Vector, category: int | None = None) -> Vector:
        """Run F1 until u stops changing, with `category` active in F2 if there is one."""
        if pattern.shape != (self.size,):
            raise ValueError(f"a pattern must have {self.size} components")
        if not (pattern.min() >= 0 and _TINY < pattern @ pattern < np.inf):
            raise ValueError("a pattern must be finite, not negative and not all zero")
        k = self.parameters
        u = _unit(self._suppress(_unit(pattern)))
        if not u.any():
            raise ValueError("theta erases every component of this pattern")
        for _ in range(_MOST_CYCLES):
            x = _unit(pattern + k.a * u)
            q = u if category is None else _unit(u + k.d * self._weights[category])
            before, u = u, _unit(self._suppress(x) + k.b * self._suppress(q))
            change = u - before
            if change @ change < _SETTLED:
                break
        return u

    def recognise(self, pattern: Vector) -> Resonance | None:
        """Search the learnt categories and learn nothing. None means that all were reset."""
        return self._search(self.settle(pattern), floor=0.0)

    def learn(self, pattern: Vector, steps: int = 1) -> int:
        """Move the resonating category `steps` slow steps, or make a new one. Returns it."""
        u = self.settle(pattern)
        found = self._search(u, floor=self._unused * u.sum())
        if found is None:
            self.commit(pattern[None])
            return len(self) - 1
        k = self.parameters
        weights = self._weights[found.category]
        for _ in range(steps):
            weights += k.rate * k.d * (self.settle(pattern, found.category) - (1 - k.d) * weights)
        self._squares[found.category] = weights @ weights
        return found.category

    def _search(self, u: Vector, floor: float) -> Resonance | None:
        """Try categories from the most excited down, until the unused one, at `floor`, wins."""
        if not len(self):
            return None
        k = self.parameters
        excitement = self._weights @ u.astype(np.float32)
        best = int(excitement.argmax())
        match = float(k.match(float(excitement[best]), float(self._squares[best])))
        resets = 0
        if match < k.vigilance - _ROUNDING:
            matches = k.match(excitement.astype(np.float64), self._squares)
            passing = np.flatnonzero(matches >= k.vigilance - _ROUNDING)
            if not len(passing):
                return None
            best = int(passing[excitement[passing].argmax()])
            match, resets = float(matches[best]), int((excitement > excitement[best]).sum())
        return Resonance(best, match, resets) if excitement[best] >= floor else None

    def _suppress(self, values: Vector) -> Vector:
        theta = self.parameters.theta
        return values * (values >= theta) if theta else values


def _unit(values: Vector) -> Vector:
    return values / (_TINY + sqrt(values @ values))
