"""What a single posture cannot show: whether the hands are still, and whether they clap.

Lengths are in arm's lengths, and times in seconds.
"""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from greenroom.channels.gesture.posture import FORWARD, HAND, OUT, UP, Array

_SPEED_WINDOW = 0.19
_SWING_WINDOW = 0.42
_STRIKE_SETTLES = 0.19
_REBOUND_WITHIN = 0.65
_APPLAUSE_PAUSE = 0.8

# Between the hands.
_TOUCHING = 0.36
_ABOUT_TO_TOUCH = 0.55
_CROSSED = -0.25
_FULL_SWING = 0.33
_EACH_HAND = 0.08
_FLUTTER = 0.13
# How far hands that have met may move down, up, and back or forth.
_DROP, _LIFT, _THRUST = 0.45, 0.15, 0.22

_RISING = 2.5
_STRIKE = 3.5
"""Hands that close at this speed clap even if they then stay together."""


class _Moment(NamedTuple):
    t: float
    hands: list[list[float]]
    gap: float
    width: float
    """The gap from side to side alone, which is negative when the hands are crossed."""
    height: float
    reach: float


@dataclass(slots=True)
class _Contact:
    """The hands have met. `nearest` is where they came closest so far."""

    first: _Moment
    nearest: _Moment
    full_swing: bool = False
    struck: bool = False


class Motion:
    def __init__(self) -> None:
        self._recent: deque[_Moment] = deque()
        self._contact: _Contact | None = None
        self._flutters: list[float] = []
        self._clapped_at = -inf
        self._hands_meet = False

    def add(self, t: float, posture: Array) -> None:
        left, right = hands = posture[:, HAND].tolist()
        gap = dist((-left[OUT], left[UP], left[FORWARD]), right)
        height, reach = (left[UP] + right[UP]) / 2, (left[FORWARD] + right[FORWARD]) / 2
        self._recent.append(_Moment(t, hands, gap, left[OUT] + right[OUT], height, reach))
        while self._recent[0].t < t - _SWING_WINDOW:
            self._recent.popleft()

    def speed(self) -> float:
        """How fast the higher hand moves."""
        now = self._recent[-1]
        earlier = [each for each in self._recent if now.t - each.t >= _SPEED_WINDOW]
        higher = now.hands[1][UP] > now.hands[0][UP]
        # Two earlier moments, in case a joint had jumped in one.
        return min(
            dist(now.hands[higher], then.hands[higher]) / max(now.t - then.t, 0.03)
            for then in earlier[-2:] or [self._recent[0]]
        )

    def clap(self, hands_meet: bool, palms: bool) -> float | None:
        """The time of the clap that the latest posture completes: hands part, or have struck."""
        now = self._recent[-1]
        self._hands_meet = hands_meet
        if self._contact is not None:
            return self._follow(self._contact, now, palms)
        if hands_meet:
            self._meet(now, _TOUCHING)
        return None

    def forget_contact(self) -> None:
        """The hands met on their way into another gesture."""
        self._contact = None

    def unfinished_clap(self) -> float | None:
        """The time of a clap at the very end of a recording, before the hands could part."""
        if not self._recent:
            return None
        now = self._recent[-1]
        if self._contact is None and self._hands_meet:
            self._meet(now, _ABOUT_TO_TOUCH)
        contact = self._contact
        if contact and contact.full_swing and now.t - contact.first.t < _SWING_WINDOW:
            return contact.first.t
        return None

    def _meet(self, now: _Moment, within: float) -> None:
        if now.gap > within or now.width < _CROSSED:
            return
        widest = max(self._recent, key=lambda moment: moment.width)
        if min(widest.width - now.width, widest.gap - now.gap) < _FLUTTER:
            return
        # Hands also come together on their way up to the face.
        before = self._recent[-2]
        if now.height - before.height < _RISING * (now.t - before.t):
            self._contact = _Contact(now, now)
            self._weigh_swing(self._contact, now)

    def _weigh_swing(self, contact: _Contact, now: _Moment) -> None:
        widest = max(self._recent, key=lambda moment: moment.width)
        inwards = [a[OUT] - b[OUT] for a, b in zip(widest.hands, now.hands, strict=True)]
        # When a joint jumps, only one hand moves.
        contact.full_swing |= sum(inwards) > _FULL_SWING and min(inwards) > _EACH_HAND
        arrival = pairwise(list(self._recent)[-3:])
        contact.struck |= any(a.width - b.width > _STRIKE * (b.t - a.t) for a, b in arrival)

    def _follow(self, contact: _Contact, now: _Moment, palms: bool) -> float | None:
        first, nearest = contact.first, contact.nearest
        parted, risen = now.width - nearest.width, now.height - first.height
        stayed = -_DROP < risen < _LIFT and abs(now.reach - first.reach) < _THRUST
        struck = contact.struck and contact.full_swing and palms
        rebounded = now.gap - nearest.gap > _FLUTTER and parted > max(0.7 * _FLUTTER, 2 * risen)
        if now.t - first.t > _REBOUND_WITHIN or now.width < _CROSSED or not stayed:
            self._contact = None
        elif rebounded or (struck and now.t - first.t > _STRIKE_SETTLES):
            self._contact = None
            return self._count(first.t, contact.full_swing)
        elif now.gap < nearest.gap:
            contact.nearest = now
            self._weigh_swing(contact, now)
        return None

    def _count(self, t: float, full_swing: bool) -> float | None:
        """One full swing is a clap. Small ones must come in a run, which jitter seldom does."""
        run = self._flutters if self._flutters and t - self._flutters[-1] < _APPLAUSE_PAUSE else []
        self._flutters = [*run[-2:], t]
        if full_swing or t - self._clapped_at < _APPLAUSE_PAUSE:
            self._clapped_at = t
            return t
        if len(self._flutters) == 3:
            self._clapped_at = t
            return self._flutters[0]
        return None
