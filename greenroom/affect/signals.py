"""What sensors send, and what stream channels make of it. Signals are never stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from greenroom.affect.records import Name, Reading, Record
from greenroom.affect.vocabulary import Unit

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 16_000
JOINTS = (
    "head", "neck", "shoulder_left", "shoulder_right", "elbow_left", "elbow_right",
    "wrist_left", "wrist_right", "hand_left", "hand_right", "hip_left", "hip_right",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Skeleton:
    """A row of x, y and z for each of `JOINTS`, in metres on Kinect's axes. NaN is unseen."""

    t: float
    joints: "NDArray[np.float64]"


@dataclass(frozen=True, slots=True)
class Picture:
    """A camera's whole frame, in grey."""

    t: float
    pixels: "NDArray[np.uint8]"


@dataclass(frozen=True, slots=True)
class Sound:
    """Mono samples from -1 to 1 at `SAMPLE_RATE`. The first was heard at `t`."""

    t: float
    samples: "NDArray[np.float32]"


@dataclass(frozen=True)
class SignalKind:
    """One kind of frame on the wire.

    `decode(t, payload)` makes the signal, or raises a ValueError that says what is wrong.
    `sensor` names the device for the person who is asked to agree, such as "camera".
    """

    name: str
    sensor: str
    decode: Callable[[float, bytes], Any]
    max_bytes: int
    max_per_second: float


class Impression(Record, frozen=True):
    """How a person came across from `start` to `end`, in seconds on the sensor's clock.

    A gesture that is held is given again, with the same `start` and a later `end`.
    """

    start: float
    end: float
    reading: Reading
    confidence: Unit
    gesture: Name | None = None
    sources: tuple[Name, ...] = ()
    """What the reading rests on, such as "face" and "voice"."""


class Glimpse(Record, frozen=True):
    """A channel's latest impression of a person, which ended `age` seconds ago."""

    channel: str
    version: str
    reading: Reading
    confidence: Unit
    age: float = 0.0
    gesture: Name | None = None
    sources: tuple[Name, ...] = ()

    def later(self, seconds: float) -> "Glimpse":
        return replace(self, age=round(self.age + seconds, 2))


class Bearing(Record, frozen=True):
    """How a person comes across between lines, with all their sensors fused.

    It has had this emotion and gesture `since` that second of playing time.
    """

    reading: Reading
    gesture: Name | None = None
    since: float = 0.0
