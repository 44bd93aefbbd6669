"""Contains one plugin in one room: checks its answers, and switches it off if it keeps failing."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from greenroom.plugins.catalogue import Choice
from greenroom.plugins.dispatcher import Call, CallFailed, CallHung, Job

T = TypeVar("T")
R = TypeVar("R")

STRIKES = 3
CALLS_TO_FORGIVE = 50
FIRST_REST = 60.0
LONGEST_REST = 960.0

log = logging.getLogger(__name__)


def _plain(value: Any) -> Any:
    """Models answer in numpy's numbers and strings."""
    return value.tolist()


_encode = msgspec.json.Encoder(enc_hook=_plain).encode


def checker(expected: Any) -> Callable[[Any], Any]:
    """Return a function that copies a plugin's answer, or raises if it is not an `expected`."""
    decode = msgspec.json.Decoder(expected).decode

    def check(answer: Any) -> Any:
        try:
            return decode(_encode(answer))
        except (msgspec.ValidationError, AttributeError) as error:
            raise ValueError(f"its answer is not valid: {error}") from None

    return check


@dataclass
class Health:
    """Shared by a room's guards: the room's clock, and what the director has yet to be told.

    When `strict`, a failure is raised instead, for commands whose whole result it would spoil.
    """

    now: float = 0.0
    reports: list[str] = field(default_factory=list)
    strict: bool = False


class PluginFailed(Exception):
    """A plugin failed under a strict `Health`."""


class Guard(Generic[T]):
    """A `discreet` guard reports the type of an exception, and never its message."""

    def __init__(
        self,
        choice: Choice,
        make: Callable[[], T],
        health: Health,
        role: str | None = None,
        *,
        discreet: bool = False,
    ) -> None:
        self.plugin = choice.plugin
        # Tells a last call that failed, or was not made, from one that answered None.
        self.answered = False
        self._label = choice.label
        self._title = f"The {choice.label}" + (f" of {role}" if role else "")
        self._make = make
        self._health, self._discreet = health, discreet
        self._instance: T | None = None
        self._strikes = 0
        self._good_calls = 0
        self._off_until = float("-inf")
        self._rest = FIRST_REST

    @property
    def resting(self) -> bool:
        return self._health.now < self._off_until

    def discard(self) -> None:
        """Have the instance made afresh for the next call."""
        self._instance = None

    def call(
        self, function: Callable[[T, Any], R], argument: Any = None, *, batched: bool = False
    ) -> Job[Any]:
        """The result of `function(instance, argument)`, or None if it fails or is switched off."""
        self.answered = False
        if self.resting:
            return None
        try:
            if self._instance is None:
                self._instance = yield Call(self._label, self.plugin.warm_up, _run, self._make)
            result = yield Call(
                self._label, self.plugin.deadline, function, self._instance, argument, batched
            )
        except CallFailed as failure:
            self._strike(failure)
            return None
        self._good_calls += 1
        self.answered = True
        return result

    def _strike(self, failure: CallFailed) -> None:
        if self._health.strict:
            raise PluginFailed(f"{self._title} failed: {failure}") from failure.__cause__
        self._log(failure)
        self._strikes = 1 if self._good_calls >= CALLS_TO_FORGIVE else self._strikes + 1
        self._good_calls = 0
        # A hung call may still be using the instance, so one is enough.
        if self._strikes >= STRIKES or isinstance(failure, CallHung):
            error = failure.__cause__
            cause = type(error).__name__ if error and self._discreet else str(failure)[:200]
            # Worded alike each time, so that a lasting fault keeps to one open alert.
            self._health.reports.append(
                f"{self._title} is switched off in this room and will be tried again later. "
                f"The scene goes on. Cause: {cause}"
            )
            self._off_until = self._health.now + self._rest
            self._rest = min(2 * self._rest, LONGEST_REST)
            self._strikes = 0
            self.discard()

    def _log(self, failure: CallFailed) -> None:
        # An exception's message may quote a pupil, so only its type and place are logged.
        error = failure.__cause__ or failure
        place = "".join(traceback.format_tb(error.__traceback__, limit=-3))
        log.warning("%s failed with %s\n%s", self._title, type(error).__name__, place.rstrip())


def _run(make: Callable[[], T], _: None) -> T:
    return make()
