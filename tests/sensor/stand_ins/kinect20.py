"""Stands in for Microsoft's driver and the sensor. Tests replace `now`, `scene` and `installed`."""

import time
from pathlib import Path

NOT_TRACKED, INFERRED, TRACKED = range(3)
SWITCH = Path(__file__).with_name("switch.log")

now = time.perf_counter
installed = True


def person(tracking_id, x=0.0, z=2.0, states=None):
    """Joint number n is n centimetres up, so that a test can tell the joints apart."""
    states = states or {}
    return tracking_id, [((x, n / 100, z), states.get(n, TRACKED)) for n in range(25)]


def scene(t):
    """The people in view, or None while the sensor is silent."""
    return [person(7)]


def load():
    if not installed:
        raise FileNotFoundError("Could not find module 'Kinect20'")


class Sensor:
    def __init__(self):
        self._start, self._frame = now(), 0
        self._log("on")

    def close(self):
        self._log("off")

    def acquire(self):
        """Six slots, 30 times a second. People change slot with every frame."""
        frame = int((now() - self._start) * 30)
        if frame == self._frame or (people := scene(frame / 30)) is None:
            return None
        self._frame = frame
        slots = [*people, *[None] * (6 - len(people))]
        return slots[frame % 6 :] + slots[: frame % 6]

    def _log(self, word):
        with SWITCH.open("a", encoding="utf-8") as file:
            print(word, file=file)
