"""A clock that stands still while the machine sleeps."""

from collections.abc import Callable
from typing import Any

HEARTBEAT = 0.25
LONGEST_GAP = 5.0


class AwakeClock:
    """Must be read every `HEARTBEAT`, so that a long gap can only be sleep or a clock being set."""

    def __init__(self, timers: Any) -> None:
        self.call_later: Callable[..., Any] = timers.callLater
        self.sleeps = 0
        self._seconds: Callable[[], float] = timers.seconds
        self._last = self._seconds()
        self._awake = 0.0

    def now(self) -> float:
        seconds = self._seconds()
        gap, self._last = seconds - self._last, seconds
        if 0 <= gap <= LONGEST_GAP:
            self._awake += gap
        else:
            self.sleeps += 1
        return self._awake
