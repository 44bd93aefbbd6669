"""The joints of each body tracker, their conversion to `JOINTS`, and a frame on the wire."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from greenroom.affect.signals import JOINTS, Skeleton

Layout = Literal["kinect_v1", "kinect_v2", "mediapipe"]
Point = tuple[float, float, float]

_KINECT_LIMBS = (
    "shoulder_left", "elbow_left", "wrist_left", "hand_left",
    "shoulder_right", "elbow_right", "wrist_right", "hand_right",
    "hip_left", "knee_left", "ankle_left", "foot_left",
    "hip_right", "knee_right", "ankle_right", "foot_right",
)  # fmt: skip
_MEDIAPIPE_PAIRS = (
    "ear", "mouth", "shoulder", "elbow", "wrist", "pinky", "index", "thumb",
    "hip", "knee", "ankle", "heel", "foot_index",
)  # fmt: skip
SIDES = ("left", "right")

LAYOUTS: Mapping[Layout, tuple[str, ...]] = {
    "kinect_v1": ("hip_center", "spine", "shoulder_center", "head", *_KINECT_LIMBS),
    "kinect_v2": (
        "spine_base", "spine_mid", "neck", "head", *_KINECT_LIMBS,
        "spine_shoulder", "hand_tip_left", "thumb_left", "hand_tip_right", "thumb_right",
    ),
    "mediapipe": (
        "nose",
        *(f"{part}_{side}" for side in SIDES for part in ("eye_inner", "eye", "eye_outer")),
        *(f"{part}_{side}" for part in _MEDIAPIPE_PAIRS for side in SIDES),
    ),
}  # fmt: skip

# Where a source lacks a joint, it is the mean of the first of these groups that the source has.
_STAND_INS: Mapping[str, Sequence[tuple[str, ...]]] = {
    "head": [("ear_left", "ear_right"), ("nose",)],
    "neck": [("shoulder_center",), ("spine_shoulder",), ("shoulder_left", "shoulder_right")],
    **{f"wrist_{side}": [(f"hand_{side}",)] for side in SIDES},
    **{
        f"hand_{side}": [(f"wrist_{side}", f"index_{side}", f"pinky_{side}"), (f"wrist_{side}",)]
        for side in SIDES
    },
}
SOURCE_JOINTS = sorted(
    {*JOINTS, *(name for groups in _STAND_INS.values() for group in groups for name in group)}
)
"""The joints, of any tracker, that a conversion can use."""

_MEDIAPIPE_AXES = np.array([-1.0, -1.0, 1.0])
_ALL_AXES = np.full((3, 1), 1 / 3)
_UNSEEN = (np.nan, np.nan, np.nan)
# Far beyond any tracker's range even in millimetres, and safe to square.
_FARTHEST = 1e6


class Conversion:
    """Turns a source's points into `JOINTS`. It takes those of the joints in `used`, in order."""

    def __init__(self, names: Collection[str]) -> None:
        groups = [
            next((g for g in [(joint,), *_STAND_INS.get(joint, ())] if set(g) <= set(names)), ())
            for joint in JOINTS
        ]
        self.missing = [joint for joint, group in zip(JOINTS, groups, strict=True) if not group]
        self.used = sorted({name for group in groups for name in group})
        self._members = np.array([[name in g for name in self.used] for g in groups], dtype=float)
        self._means: NDArray[np.float64] = self._members / [
            [len(group) or np.nan] for group in groups
        ]
        # Of the three trackers only MediaPipe has no head, and its y points down.
        self._axes = np.ones(3) if "head" in names else _MEDIAPIPE_AXES

    def __call__(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Convert one frame or a stack of them. Kinect puts a joint it cannot see at 0, 0, 0."""
        size = np.abs(points) @ _ALL_AXES
        if size.min() > 0 and size.max() < _FARTHEST:
            return self._means @ points * self._axes
        seen = (size > 0) & (size < _FARTHEST)
        counts = self._members @ seen
        counts[counts == 0] = np.nan
        joints: NDArray[np.float64] = self._members @ np.where(seen, points, 0) / counts
        return joints * self._axes


class _Frame(msgspec.Struct, forbid_unknown_fields=True):
    layout: Layout
    joints: Sequence[Point | None]


_decode = msgspec.json.Decoder(_Frame).decode


@cache
def _conversion(layout: Layout) -> tuple[Conversion, list[int]]:
    convert = Conversion(LAYOUTS[layout])
    return convert, [LAYOUTS[layout].index(name) for name in convert.used]


def decode_frame(t: float, payload: bytes) -> Skeleton:
    """Read a `skeleton` frame's payload, or raise a ValueError that says what is wrong."""
    try:
        frame = _decode(payload)
    except msgspec.DecodeError as error:
        raise ValueError(f"not a skeleton frame: {error}") from None
    expected = len(LAYOUTS[frame.layout])
    if len(frame.joints) != expected:
        raise ValueError(f"{frame.layout} has {expected} joints, not {len(frame.joints)}")
    convert, places = _conversion(frame.layout)
    return Skeleton(t, convert(np.array([frame.joints[place] or _UNSEEN for place in places])))


def encode_frame(layout: Layout, joints: Sequence[Point | None]) -> bytes:
    """The payload for a tracker's joints, in its own order and axes."""
    seen = [point if point is not None and np.isfinite(point).all() else None for point in joints]
    return msgspec.json.encode(_Frame(layout, seen))


def encode_skeleton(skeleton: Skeleton) -> bytes:
    """The payload for a recorded skeleton."""
    points = dict(zip(JOINTS, map(tuple, skeleton.joints.tolist()), strict=True))
    return encode_frame("kinect_v2", [points.get(name) for name in LAYOUTS["kinect_v2"]])
