"""The poses that the shipped categories are learnt from. Ranges are outwards, up and forwards."""

from typing import NamedTuple

from greenroom.channels.gesture.repertoire import OTHER, REST
from greenroom.lab.gesture_training.figure import Aim, Arm, Box, Reach


class Pose(NamedTuple):
    """One way to make `name`: any arm of `first`, with any of `second`."""

    name: str
    first: tuple[Arm, ...]
    second: tuple[Arm, ...]


# Where an elbow points.
DOWN: Box = ((0.0, 0.6), (-1, -1), (-0.2, 0.3))
DOWN_OR_OUT: Box = ((0.1, 1.2), (-1, -0.4), (-0.2, 0.3))
OUT: Box = ((1, 1), (-0.7, 0.1), (-0.2, 0.3))
OUT_OR_FORWARD: Box = ((0.3, 1), (-0.3, 0.1), (0, 0.9))
FORWARD: Box = ((0, 0.9), (-1, -0.3), (0.4, 1))
ANYWHERE: Box = ((0, 1), (-1, 0.1), (-0.2, 0.6))

# Arms at rest.
HANGING = Aim(((0, 0.35), (-1, -1), (-0.3, 0.25)), ((-0.15, 0.55), (-1, -1), (-0.2, 0.7)))
POCKET = Aim(((0.1, 0.36), (-1, -1), (-0.45, 0)), ((-0.35, 0), (-1, -1), (0.2, 0.8)))
BEHIND = Aim(((0, 0.35), (-1, -1), (-0.6, -0.2)), ((-1.2, -0.3), (-1, -1), (-0.5, 0)))
CLASPED = Reach("chest", ((-0.03, 0.2), (-0.95, -0.62), (0.15, 0.45)), DOWN_OR_OUT)
LAP = Reach("chest", ((0.1, 0.6), (-0.9, -0.6), (0.3, 0.7)), DOWN)
DESK = Reach("chest", ((0.12, 0.6), (-0.6, -0.35), (0.5, 0.9)), DOWN_OR_OUT)
LOW = (HANGING, HANGING, POCKET, LAP, DESK)

# Arms in gestures.
ON_HIP = Aim(((0.55, 1.4), (-1, -1), (-0.9, 0.05)), ((-0.7, -0.12), (-1, -1), (-0.2, 0.5)))
AKIMBO = Aim(((0.8, 1.8), (-1, -1), (-0.9, 0.05)), ((-1.2, -0.25), (-1, -1), (-0.1, 0.6)))
SLACK = Aim(((0.25, 0.5), (-1, -1), (-0.5, 0.1)), ((-0.8, 0.1), (-1, -1), (-0.1, 0.6)))
ON_WAIST = Aim(((0.6, 1.5), (-1, -1), (-0.9, 0.1)), ((-1.5, -0.5), (-1, -1), (0, 0.9)))
FOLDED = Reach("chest", ((-0.42, -0.08), (-0.55, -0.2), (0.18, 0.45)), DOWN_OR_OUT)
CROSSED = Reach("chest", ((-0.65, -0.05), (-0.3, 0.3), (0.25, 0.72)), DOWN)
TUCKED = Reach("chest", ((-0.1, 0.06), (-0.25, 0.05), (0.26, 0.48)), DOWN)
HELD = Aim(((-0.2, 0.25), (-1, -1), (-0.1, 0.4)), ((-0.4, 0.15), (-1, -1), (0, 0.6)))
HOLDING = Reach("other_elbow", ((-0.05, 0.2), (-0.1, 0.18), (0.03, 0.25)), FORWARD)
ON_HEAD = Reach("head", ((0.08, 0.35), (-0.02, 0.2), (-0.18, 0.21)), OUT_OR_FORWARD)
ON_TEMPLE = Reach("head", ((0.28, 0.38), (-0.15, 0.05), (-0.05, 0.16)), OUT_OR_FORWARD)
ON_CROWN = Reach("head", ((0.03, 0.3), (0.02, 0.24), (-0.2, 0.18)), OUT_OR_FORWARD)
ON_BROW = Reach("head", ((0.04, 0.22), (0, 0.16), (0.1, 0.24)), FORWARD)
ON_NECK = Reach("neck", ((-0.15, 0.2), (-0.13, 0.06), (-0.02, 0.17)), FORWARD)
ON_NAPE = Reach("neck", ((0, 0.2), (-0.03, 0.12), (-0.2, 0)), OUT_OR_FORWARD)
WATCH = Aim(((-0.2, 0.8), (-0.7, 0.25), (0.5, 1)), ((-1, -1), (0, 0.75), (-0.1, 0.8)))
LOW_WATCH = Aim(((0.1, 0.6), (-1, -1), (0.45, 1.1)), ((-1, -1), (-0.05, 0.5), (0.45, 1)))
AT_CUFF = Reach("other_hand", ((-0.25, 0), (-0.15, 0.03), (-0.1, 0.05)), DOWN_OR_OUT)
AT_WRIST = Aim(((-0.2, 0.6), (-0.6, -0.2), (0.7, 1)), ((-1, -1), (0.1, 0.6), (0, 0.6)))
PALM = Reach("chest", ((-0.03, 0.17), (-0.42, 0.22), (0.4, 0.66)), DOWN)
ON_PALM = Reach("other_hand", ((0.02, 0.3), (-0.08, 0.08), (-0.08, 0.08)), DOWN)

# Arms that come near to a gesture without making it.
SPREAD = Aim(((0.3, 2), (-1, -1), (-0.4, 0.3)), ((0.15, 2), (-1, -1), (-0.2, 0.6)))
RUNNING = Aim(((0.05, 0.6), (-1, -1), (-0.8, 0.3)), ((-0.4, 0.3), (-0.7, 0.5), (1, 1)))
RAISED = Reach("head", ((0, 0.6), (0.36, 0.7), (-0.1, 0.4)), OUT_OR_FORWARD)
WAVING = Reach("head", ((0.48, 0.9), (-0.45, 0.45), (-0.1, 0.5)), DOWN_OR_OUT)
AT_EYES = Reach("head", ((0.05, 0.24), (-0.3, -0.04), (0.2, 0.45)), OUT_OR_FORWARD)
BEFORE_FACE = Reach("head", ((0.1, 0.45), (-0.25, 0.3), (0.38, 0.7)), DOWN)
DRINKING = Reach("head", ((0.03, 0.25), (-0.05, 0.15), (0.28, 0.5)), OUT_OR_FORWARD)
AT_EAR = Reach("head", ((0.16, 0.38), (-0.28, -0.1), (0, 0.25)), DOWN_OR_OUT)
AT_MOUTH = Reach("head", ((0.03, 0.2), (-0.22, -0.05), (0.14, 0.28)), DOWN)
ABOVE_HEAD = Reach("head", ((0.1, 0.35), (0.28, 0.4), (0, 0.3)), OUT_OR_FORWARD)
ARCHED = Aim(((0.1, 0.55), (1, 1), (0, 0.6)), ((-0.9, -0.1), (1, 1), (-0.1, 0.5)))
AT_SHOULDER = Reach("chest", ((0.28, 0.6), (-0.2, 0.25), (0.15, 0.6)), DOWN_OR_OUT)
POINTING = Reach("chest", ((-0.3, 0.7), (-0.4, 0.5), (0.85, 1.1)), DOWN_OR_OUT)
OFFERING = Reach("chest", ((0.28, 0.7), (-0.35, 0.3), (0.5, 0.85)), DOWN_OR_OUT)
SWIPED = Reach("chest", ((-0.7, -0.3), (-0.2, 0.45), (0.45, 0.8)), DOWN_OR_OUT)
AT_BELLY = Reach("chest", ((-0.1, 0.25), (-0.68, -0.48), (0.25, 0.6)), DOWN_OR_OUT)
AT_CHEST = Reach("chest", ((-0.1, 0.25), (-0.48, -0.1), (0.22, 0.36)), DOWN)
HALTING = Aim(((0, 0.4), (-1, -1), (0.2, 1.2)), ((-0.6, 0.1), (0.2, 1.3), (1, 1)))
BUSY = (
    SPREAD, RUNNING, RAISED, WAVING, BEFORE_FACE, AT_MOUTH, AT_SHOULDER, POINTING,
    OFFERING, AT_BELLY, ARCHED,
)  # fmt: skip

POSES = (
    Pose("folded_arms", (FOLDED,), (FOLDED,)),
    Pose("folded_arms", (CROSSED,), (CROSSED, FOLDED, TUCKED)),
    Pose("folded_arms/tucked", (TUCKED,), (TUCKED,)),
    Pose("hand_on_elbow", (HELD,), (HOLDING,)),
    Pose("scratching_head", (ON_CROWN,), (*LOW, ON_HIP)),
    Pose("hands_on_hips", (ON_HIP, ON_WAIST), (ON_HIP, ON_WAIST)),
    Pose("hands_on_forehead", (ON_HEAD,), (ON_HEAD,)),
    Pose("hands_on_forehead", (ON_BROW,), (ON_BROW,)),
    Pose("hands_on_forehead/temples", (ON_TEMPLE,), (ON_TEMPLE,)),
    Pose("clapping", (PALM,), (ON_PALM,)),
    Pose("checking_watch", (WATCH,), LOW),
    Pose("checking_watch/low", (LOW_WATCH,), LOW),
    Pose("checking_watch/cuff", (AT_WRIST,), (AT_CUFF,)),
    Pose("touching_neck", (ON_NECK, ON_NAPE), (*LOW, ON_HIP)),
    Pose(REST, LOW, LOW),
    *(Pose(REST, (arm,), (arm,)) for arm in (HANGING, POCKET, BEHIND, CLASPED)),
    Pose("hands_on_hips/one", (AKIMBO,), (HANGING, HANGING, SPREAD, RAISED, WAVING)),
    Pose(OTHER, (AT_CHEST, HALTING, SWIPED), LOW),
    Pose(OTHER, (AT_EAR, DRINKING, SLACK), LOW),
    *(Pose(OTHER, (arm,), LOW) for arm in BUSY),
    *(Pose(OTHER, (arm,), (arm,)) for arm in (*BUSY, AT_EYES, ABOVE_HEAD)),
    Pose(OTHER, (WATCH,), (POINTING, OFFERING, RAISED, WAVING)),
    Pose(OTHER, (POINTING, RAISED, BEFORE_FACE), (AT_SHOULDER, RUNNING, OFFERING)),
    Pose(OTHER, (ON_HEAD, ON_BROW), (RAISED, WAVING, AT_EYES, BEFORE_FACE, AT_SHOULDER)),
)
