"""Polls the sensor, and gives the joints of the person being followed."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from greenroom.corpora.skeleton_layouts import LAYOUTS, Layout, Point
from greenroom.hw.devices import WALL_CLOCK, Clock, DeviceError
from greenroom.hw.kinect.driver import load_driver
from greenroom.hw.kinect.following import Follower, Person

LAYOUT: Layout = "kinect_v2"
POLL_SECONDS = 0.005
SILENT_SECONDS = 5.0
LOST_SECONDS = 1.0
STEP_BACK_SECONDS = 3.0

_SPINE_MID = LAYOUTS[LAYOUT].index("spine_mid")
_NOT_TRACKED = 0

SILENT = (
    "No frames are coming from the Kinect. Check its power supply, that it is in a USB 3 port, "
    "and that Kinect Configuration Verifier sees it."
)
NOBODY = "Nobody is in view. Stand 1.5 to 3 m from the Kinect, nearer than anyone else."
LOST = "The person has left the Kinect's view, and nobody else is followed. Enter chooses again."
STEP_BACK = f"In {STEP_BACK_SECONDS:g} s, the nearest person will be followed."


@dataclass(frozen=True, slots=True)
class BodyFrame:
    """The joints of `LAYOUT`, in metres. One that the sensor cannot even infer is None."""

    t: float
    joints: Sequence[Point | None]


class Kinect:
    """`say` is told of each change in what the sensor sees."""

    def __init__(self, say: Callable[[str], None], clock: Clock = WALL_CLOCK) -> None:
        self._open_runtime = load_driver()
        self._say, self._clock = say, clock
        self._said = ""
        self._choose_again = threading.Event()

    def choose_again(self) -> None:
        """Follow whoever is nearest after a short wait. Any thread may call this."""
        self._choose_again.set()

    @contextmanager
    def open(self) -> Iterator[Iterator[BodyFrame | None]]:
        """Switch the sensor on. A poll that finds nothing gives None, so the caller can stop."""
        try:
            runtime = self._open_runtime()
        except Exception as error:
            raise DeviceError(f"the Kinect did not open ({error!r})") from error
        try:
            yield self._follow(self._poll(runtime))
        finally:
            runtime.close()

    def _poll(self, runtime: Any) -> Iterator[tuple[float, list[Person] | None]]:
        start, first_slot = self._clock.now(), None
        while True:
            self._clock.sleep(POLL_SECONDS)
            frame, now = runtime.get_last_body_frame(), self._clock.now() - start
            # `has_new_body_frame` may be stuck at true, but copies of a frame share their bodies.
            if frame is None or frame.bodies[0] is first_slot:
                yield now, None
            else:
                first_slot = frame.bodies[0]
                yield now, [_person(body) for body in frame.bodies if body.is_tracked]

    def _follow(
        self, polls: Iterator[tuple[float, list[Person] | None]]
    ) -> Iterator[BodyFrame | None]:
        follower, following = Follower(), ""
        heard_at = seen_at = 0.0
        for now, people in polls:
            if self._choose_again.is_set():
                self._choose_again.clear()
                follower, following = Follower(not_before=now + STEP_BACK_SECONDS), ""
                self._report(STEP_BACK)
            if people is None:
                if now - heard_at > SILENT_SECONDS:
                    self._report(SILENT)
                yield None
                continue
            heard_at = now
            if person := follower.pick(now, people):
                seen_at = now
                following = following or _describe(person, len(people) - 1)
                self._report(following)
            elif follower.has_chosen and now - seen_at > LOST_SECONDS:
                self._report(LOST)
            elif not (follower.has_chosen or people):
                self._report(NOBODY)
            yield BodyFrame(now, person.joints) if person else None

    def _report(self, status: str) -> None:
        if status != self._said:
            self._said = status
            self._say(status)


def _person(body: Any) -> Person:
    # `joints` is a bare pointer: iterating over it would run off the end of the memory.
    joints = [body.joints[index] for index in range(len(LAYOUTS[LAYOUT]))]
    return Person(
        body.tracking_id,
        _point(joints[_SPINE_MID].Position),
        [None if each.TrackingState == _NOT_TRACKED else _point(each.Position) for each in joints],
    )


def _point(position: Any) -> Point:
    return round(position.x, 4), round(position.y, 4), round(position.z, 4)


def _describe(person: Person, others: int) -> str:
    ignored = f", and ignoring {others} more in view" if others else ""
    return f"Following the person who stood {person.distance:.1f} m from the Kinect{ignored}."
