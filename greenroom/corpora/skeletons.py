"""Reads skeleton files: a table with `t` in seconds and `<joint>_x`, `_y` and `_z` in metres."""

import csv
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from math import isfinite, nan
from pathlib import Path

import numpy as np

from greenroom.affect.signals import Skeleton
from greenroom.corpora.skeleton_layouts import LAYOUTS, SIDES, Conversion

MAX_BYTES = 200_000_000
MAX_TITLE_LINES = 20
MAX_FRAME_GAP = 1.0

_SEPARATORS = ",\t;|"
_TIME_NAMES = ("t", "time", "timestamp", "seconds")
_EMPTY = {"", "na", "n/a", "#n/a", "null", "none", "-"}
# A tracker loses a seated person's hips, so the recogniser does without them.
_OPTIONAL = {"hip_left", "hip_right"}
_UNIT = re.compile(r"\(.*?\)|\[.*?\]")


class SkeletonError(Exception):
    """A skeleton file that cannot be read, with its name, line and cause."""


class _Mistake(Exception):
    """A line number and a cause, to which `read_skeletons` adds the file."""


def read_skeletons(path: Path) -> list[Skeleton]:
    """The file's frames, in its order. Joints may have any tracker's names, or be left empty."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SkeletonError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
        with path.open(encoding="utf-8-sig", newline="") as file:
            frames = _frames(file)
    except _Mistake as mistake:
        raise SkeletonError("{}:{}: {}".format(path, *mistake.args)) from None
    except UnicodeDecodeError:
        raise SkeletonError(f"{path}: not UTF-8 text; save it as CSV UTF-8") from None
    except csv.Error as error:
        raise SkeletonError(f"{path}: not a table ({error})") from None
    except OSError as error:
        raise SkeletonError(f"{path}: {error.strerror}") from None
    if len(frames) > 1:
        gap = np.median(np.diff([frame.t for frame in frames]))
        if not 0 < gap <= MAX_FRAME_GAP:
            raise SkeletonError(
                f"{path}: 't' usually changes by {gap:g} from row to row; "
                f"it must rise, in seconds, by at most {MAX_FRAME_GAP:g}"
            )
    return frames


def _frames(lines: Iterator[str]) -> list[Skeleton]:
    start, separator, header = _find_header(lines)
    columns = _joint_columns(start, header)
    needed = Conversion(list(columns))
    if missing := [joint for joint in needed.missing if joint not in _OPTIONAL]:
        raise _Mistake(start, f"there are no x, y and z columns for {', '.join(missing)}")
    places = [_time_column(start, header), *(at for name in needed.used for at in columns[name])]
    width = max(place for place, name in enumerate(header, 1) if name.strip())
    numbers = array("d")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if cells == header or not "".join(cells).strip():
            continue
        line = start + reader.line_num
        if len(cells) < width or "".join(cells[width:]).strip():
            raise _Mistake(line, f"{len(cells)} cells, but the header has {width} columns")
        row = [_number(line, header[place], cells[place]) for place in places]
        if not isfinite(row[0]):
            raise _Mistake(line, "this row has no time")
        numbers.extend(row)
    if not numbers:
        raise _Mistake(start, "there are no frames under the header")
    table = np.array(numbers).reshape(-1, len(places))
    joints = Conversion(needed.used)(table[:, 1:].reshape(len(table), -1, 3))
    return list(map(Skeleton, table[:, 0].tolist(), joints))


def _number(line: int, column: str, cell: str) -> float:
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        if cell.strip().casefold() in _EMPTY:
            return nan
        raise _Mistake(line, f"{column!r} must be a number, not {cell[:40]!r}") from None


def _key(name: str) -> str:
    """`Hand Left.X (m)` and `hand_left_x` are one name."""
    return "".join(filter(str.isalnum, _UNIT.sub("", name[:100]).casefold()))


def _spellings(joint: str) -> tuple[str, ...]:
    part, _, side = joint.rpartition("_")
    return (_key(joint), _key(side + part)) if side in SIDES else (_key(joint),)


_JOINT_COLUMNS = {
    spelling + axis: (joint, index)
    for names in LAYOUTS.values()
    for joint in names
    for spelling in _spellings(joint)
    for index, axis in enumerate("xyz")
}


def _find_header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(islice(lines, MAX_TITLE_LINES + 1), 1):
        for separator in _SEPARATORS:
            names = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if sum(_key(name) in _JOINT_COLUMNS for name in names) >= 3:
                return number, separator, names
    raise _Mistake(1, "expected a header row with 't', 'head_x', 'head_y', 'head_z' and so on")


def _time_column(line: int, header: Sequence[str]) -> int:
    keys = list(map(_key, header))
    for name in _TIME_NAMES:
        if keys.count(name) > 1:
            raise _Mistake(line, f"there are two columns called {name!r}")
        if name in keys:
            return keys.index(name)
    raise _Mistake(line, "the column 't', in seconds, is missing")


def _joint_columns(line: int, header: Sequence[str]) -> dict[str, list[int]]:
    """Where each joint's x, y and z are."""
    found: dict[str, dict[int, int]] = {}
    for place, name in enumerate(header):
        if _key(name) in _JOINT_COLUMNS:
            joint, axis = _JOINT_COLUMNS[_key(name)]
            if found.setdefault(joint, {}).setdefault(axis, place) != place:
                raise _Mistake(line, f"there are two columns for {name!r}")
    for joint, axes in found.items():
        if len(axes) < 3:
            raise _Mistake(line, f"{joint} needs a column for each of x, y and z")
    return {joint: [axes[0], axes[1], axes[2]] for joint, axes in found.items()}
