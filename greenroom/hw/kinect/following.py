"""Keeps to the one person who agreed, among everyone whom the sensor sees."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from greenroom.corpora.skeleton_layouts import Point

SETTLE_SECONDS = 1.0
"""The sensor finds people one by one, so the first that it finds may not be the nearest."""
REGAIN_SECONDS = 1.0
REGAIN_METRES = 0.3


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    place: Point
    joints: Sequence[Point | None]

    @property
    def distance(self) -> float:
        return math.hypot(self.place[0], self.place[2])


class Follower:
    """Chooses the nearest person once, and then follows their tracking id.

    The sensor gives a new id to someone whom it loses for a moment. That id is taken up only if
    it appears at once, on the same spot, and was never seen beside the person.
    """

    def __init__(self, not_before: float = 0.0) -> None:
        self._not_before = not_before
        self._person: Person | None = None
        self._seen_at = 0.0
        self._choose_at: float | None = None
        self._bystanders: set[int] = set()

    @property
    def has_chosen(self) -> bool:
        return self._person is not None

    def pick(self, now: float, people: Sequence[Person]) -> Person | None:
        if self._person is None:
            found = self._choose(now, people)
        else:
            found = self._find(self._person, now, people)
        if found:
            self._person, self._seen_at = found, now
        if self.has_chosen:
            self._bystanders.update(person.id for person in people if person is not found)
        return found

    def _choose(self, now: float, people: Sequence[Person]) -> Person | None:
        if not people:
            self._choose_at = None
        elif self._choose_at is None:
            self._choose_at = max(now + SETTLE_SECONDS, self._not_before)
        elif now >= self._choose_at:
            return min(people, key=lambda person: person.distance)
        return None

    def _find(self, last: Person, now: float, people: Sequence[Person]) -> Person | None:
        if same := next((person for person in people if person.id == last.id), None):
            return same
        in_place = [
            person
            for person in people
            if person.id not in self._bystanders
            and math.dist(person.place, last.place) <= REGAIN_METRES
        ]
        return in_place[0] if len(in_place) == 1 and now - self._seen_at <= REGAIN_SECONDS else None
