"""Reads skeleton files: a table with `t` in seconds and `<joint>_x`, `_y` and `_z` in metres."""

import re
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import nan
from pathlib import Path

import numpy as np

from greenroom.affect.signals import JOINTS, Skeleton
from greenroom.corpora.skeleton_layouts import SIDES, SOURCE_JOINTS, Conversion
from greenroom.corpora.tables import Columns, Mistake, read_number, read_table

MAX_BYTES = 200_000_000
MAX_FRAME_GAP = 1.0

_UNSEEN = {"", "nan", "inf", "-inf", "na", "n/a", "#n/a", "null", "none", "-"}
# A tracker loses a seated person's hips, so the recogniser does without them.
_OPTIONAL = {"hip_left", "hip_right"}
_UNIT = re.compile(r"\(.*?\)|\[.*?\]")


class SkeletonError(Exception):
    """A skeleton file that cannot be read, with its name, line and cause."""


def _columns_of(joints: Iterable[str]) -> list[str]:
    return [f"{joint}_{axis}" for joint in joints for axis in "xyz"]


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    """`Left Hand.X (m)`, `HandLeft_x` and `hand_left_x` are one name."""
    key = "".join(filter(str.isalnum, _UNIT.sub("", name[:100]).casefold()))
    side = next((side for side in SIDES if side in key), "")
    return side + key.replace(side, "")


class _JointColumns(Columns):
    def matches(self, names: Sequence[str], column: str) -> list[int]:
        keys = list(map(_key, names))
        spellings = (_key(column), *self.aliases.get(column, ()))
        used = next((spelling for spelling in spellings if spelling in keys), None)
        return [place for place, key in enumerate(keys) if key == used]

    def places(self, number: int, names: Sequence[str]) -> dict[str, int]:
        places = super().places(number, names)
        missing = set(Conversion(_joints_in(places)).missing) - _OPTIONAL
        if missing:
            raise Mistake(number, f"{' and '.join(sorted(missing))} must have x, y and z columns")
        return places


_COLUMNS = _JointColumns(
    ("t", "shoulder_left_x"), _columns_of(SOURCE_JOINTS), {"t": ("time", "timestamp", "seconds")}
)


def read_skeletons(path: Path) -> list[Skeleton]:
    """The file's frames, in its order. Joints may have any tracker's names, or be left empty."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise SkeletonError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
    joints: list[str] = []
    columns: list[str] = []

    def parse(number: int, cells: dict[str, str]) -> list[float]:
        if not joints:
            joints.extend(Conversion(_joints_in(cells)).used)
            columns.extend(_columns_of(joints))
        places = [_coordinate(number, column, cells.get(column, "")) for column in columns]
        return [read_number(number, "t", cells["t"]), *places]

    numbers = array("d")
    for row in read_table(path, _COLUMNS, parse, SkeletonError):
        numbers.extend(row)
    if not numbers:
        raise SkeletonError(f"{path}: there are no frames in it")
    table = np.array(numbers).reshape(-1, 1 + len(columns))
    times, points = table[:, 0], table[:, 1:].reshape(len(table), -1, 3)
    if len(times) > 1 and not 0 < (gap := np.median(np.diff(times))) < MAX_FRAME_GAP:
        raise SkeletonError(
            f"{path}: 't' usually changes by {gap:g} from row to row; "
            f"it must be in seconds, and rise by less than {MAX_FRAME_GAP:g}"
        )
    return list(map(Skeleton, times.tolist(), Conversion(joints)(points)))


def write_skeletons(path: Path, frames: Iterable[Skeleton]) -> None:
    rows = [(frame.t, *frame.joints.ravel()) for frame in frames]
    header = ",".join(["t", *_columns_of(JOINTS)])
    np.savetxt(path, rows, "%.4f", ",", header=header, comments="", encoding="utf-8")


def _joints_in(columns: Iterable[str]) -> list[str]:
    present = set(columns)
    return [joint for joint in SOURCE_JOINTS if present.issuperset(_columns_of([joint]))]


def _coordinate(number: int, column: str, cell: str) -> float:
    return nan if cell.strip().casefold() in _UNSEEN else read_number(number, column, cell)
