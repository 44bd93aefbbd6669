"""Finds which way a body faces and which way is up for it. Lengths are in arm's lengths."""

from math import atan2, cos, dist, hypot, inf, isnan, radians, sin

Point = tuple[float, float, float] | list[float]

_HEAD_LEANS = radians(11)
_HEAD_AGREES = radians(16)
_SENSOR_AGREES = radians(12)
_MOST_SIDEWAYS = 0.45
_HIPS_JUMP = 0.22
_DISTRUST = 0.7


class Bearing:
    """Up is along the spine, unless the hips are lost or astray, as they are behind a desk."""

    def __init__(self) -> None:
        self._hips: Point | None = None
        self._distrusted_until = -inf

    def axes(self, t: float, across: Point, head: Point, hips: Point) -> list[Point] | None:
        """The body's right, up and forwards, or None if these points cannot be a body.

        `across` runs from shoulder to shoulder. The others start between them, and may be NaN.
        """
        if not 0.15 < hypot(*across) < 2:
            return None
        right = _unit(across)
        # Pitch is measured around the shoulders' line, from the sensor's own up.
        level = _unit(_without((0, 1, 0), right))
        ahead = _cross(level, right)

        def pitch(point: Point) -> float:
            return atan2(_dot(point, ahead), _dot(point, level))

        by_head = 0.0 if isnan(head[0]) else pitch(head) - _HEAD_LEANS
        # The sensor may be tilted and the head may be bowed, so neither is trusted alone.
        chosen = by_head / 2
        if self._steady(t, hips, right):
            spine = _unit([-part for part in hips])
            by_spine = pitch(spine)
            agreed = isnan(head[0]) or abs(by_spine - by_head) < _HEAD_AGREES
            if agreed or abs(by_spine) < _SENSOR_AGREES:
                right = _unit(_without(right, spine))
                return [right, spine, _cross(spine, right)]
            chosen = sorted((by_spine, by_head, 0.0))[1]
        up = [a * cos(chosen) + b * sin(chosen) for a, b in zip(level, ahead, strict=True)]
        return [right, up, _cross(up, right)]

    def _steady(self, t: float, hips: Point, right: Point) -> bool:
        if self._hips is not None and dist(hips, self._hips) > _HIPS_JUMP:
            self._distrusted_until = t + _DISTRUST
        self._hips = hips
        height = hypot(*hips)
        upright = abs(_dot(hips, right)) < _MOST_SIDEWAYS * height
        return 0.5 < height < 1.4 and upright and t > self._distrusted_until


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _without(point: Point, axis: Point) -> Point:
    along = _dot(point, axis)
    return point[0] - axis[0] * along, point[1] - axis[1] * along, point[2] - axis[2] * along


def _unit(point: Point) -> Point:
    length = hypot(*point) + 1e-9
    return point[0] / length, point[1] / length, point[2] / length
