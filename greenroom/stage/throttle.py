"""Rate limits, worked out from timestamps."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from twisted.internet.defer import Deferred

from greenroom.room.rules import Refused
from greenroom.stage.clock import AwakeClock

FREE_GUESSES = 60
GUESSES_A_SECOND = 1.0
MAX_WAITING_GUESSES = 100


class Bucket:
    """Allows `burst` at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._full_at = 0.0

    def wait(self, now: float) -> float:
        """Seconds until the next is allowed."""
        return max(0.0, self._full_at - now - (self._burst - 1) / self._rate)

    def take(self, now: float) -> bool:
        if self.wait(now):
            return False
        self._full_at = max(self._full_at, now) + 1 / self._rate
        return True

    def is_full(self, now: float) -> bool:
        return self._full_at <= now


@dataclass
class _Address:
    wrong: Bucket = field(default_factory=lambda: Bucket(GUESSES_A_SECOND, FREE_GUESSES))
    waiting: deque[tuple[str, Deferred[bool]]] = field(default_factory=deque)


class GuessThrottle:
    """Slows the guessing of codes without shutting out a class that shares one address.

    Only wrong codes are charged for. Once an address has run out, its attempts wait their turn,
    right or wrong, since a quick answer to the right one would tell a guesser all they want.
    """

    def __init__(self, clock: AwakeClock, is_right: Callable[[str], bool]) -> None:
        self._clock, self._is_right = clock, is_right
        self._addresses: dict[str, _Address] = {}

    def check(self, address: str, code: str) -> Deferred[bool]:
        entry = self._addresses.setdefault(address, _Address())
        if len(entry.waiting) >= MAX_WAITING_GUESSES:
            raise Refused("too_fast", "Too many wrong codes from here. Use the QR code or link.")
        answer: Deferred[bool] = Deferred()
        entry.waiting.append((code, answer))
        if len(entry.waiting) == 1:
            self._serve(entry)
        return answer

    def forget_idle(self) -> None:
        now = self._clock.now()
        self._addresses = {
            address: entry
            for address, entry in self._addresses.items()
            if entry.waiting or not entry.wrong.is_full(now)
        }

    def _serve(self, entry: _Address) -> None:
        while entry.waiting:
            now = self._clock.now()
            if wait := entry.wrong.wait(now):
                self._clock.call_later(wait + 0.001, self._serve, entry)
                return
            code, answer = entry.waiting.popleft()
            right = self._is_right(code)
            if not right:
                entry.wrong.take(now)
            answer.callback(right)
