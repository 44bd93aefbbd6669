"""What the sensors' drivers share."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple


class DeviceError(Exception):
    """A sensor cannot be used. The message says why, and what to try."""


@dataclass(frozen=True)
class Clock:
    # On Windows, `monotonic` moves in steps of half a Kinect frame.
    now: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep


class Frame(NamedTuple):
    """A signal, encoded for the wire."""

    kind: str
    t: float
    payload: bytes


WALL_CLOCK = Clock()
_LONGEST_SLEEP = 0.2
_MOST_LATE = 1.0


def paced(frames: Iterable[Frame], clock: Clock = WALL_CLOCK) -> Iterator[Frame | None]:
    """Give a recording's frames as each falls due.

    A long gap is filled with Nones, so that the caller can stop during it.
    """
    start = None
    for frame in frames:
        # Catching up after a stall, or a clock that starts again, would flood the server.
        if start is None or start + frame.t < clock.now() - _MOST_LATE:
            start = clock.now() - frame.t
        while (wait := start + frame.t - clock.now()) > _LONGEST_SLEEP:
            clock.sleep(_LONGEST_SLEEP)
            yield None
        clock.sleep(max(wait, 0))
        yield frame
