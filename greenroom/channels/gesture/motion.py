"""What a single posture cannot show: whether the hands are still, and whether they clap.

Lengths are in arm's lengths, and times in seconds.
"""

from collections import deque
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from greenroom.channels.gesture.posture import FORWARD, HAND, OUT, UP, Array

_SPEED_WINDOW = 0.19
_SWING_WINDOW = 0.42
_REBOUND_WITHIN = 1.0
_STRIKE_SETTLES = 0.19
_APPLAUSE_PAUSE = 0.8

_TOUCHING = 0.36
_CROSSED = -0.25
_FULL_SWING = 0.33
_EACH_HAND = 0.08
_FLUTTER = 0.13
_STRIKE = 3.5
"""Hands that close at this speed clap even if they then stay together."""
_DROP = 0.45
_LIFT = 0.15


class _Moment(NamedTuple):
    t: float
    hands: list[list[float]]
    gap: float
    width: float
    """The gap from side to side alone, which is negative when the hands are crossed."""
    height: float


class Motion:
    def __init__(self) -> None:
        self._recent: deque[_Moment] = deque()
        self._contact: _Moment | None = None
        self._full_swing = self._struck = False
        self._flutters: list[float] = []
        self._clapped_at = -inf

    def add(self, t: float, posture: Array) -> None:
        left, right = hands = posture[:, HAND].tolist()
        gap = dist((-left[OUT], left[UP], left[FORWARD]), right)
        width, height = left[OUT] + right[OUT], (left[UP] + right[UP]) / 2
        self._recent.append(_Moment(t, hands, gap, width, height))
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
        if self._contact is not None:
            return self._follow(self._contact, self._recent[-1], palms)
        if hands_meet:
            self._meet(self._recent[-1])
        return None

    def forget_contact(self) -> None:
        """The hands met on their way into another gesture."""
        self._contact = None

    def unfinished_clap(self) -> float | None:
        """The time of a clap at the very end of a recording, before the hands could part."""
        cut_short = self._contact and self._recent[-1].t - self._contact.t < _SWING_WINDOW
        return self._contact.t if self._contact and cut_short and self._full_swing else None

    def _meet(self, now: _Moment) -> None:
        widest = max(self._recent, key=lambda moment: moment.width)
        closed = min(widest.width - now.width, widest.gap - now.gap)
        if now.gap < _TOUCHING and now.width > _CROSSED and closed > _FLUTTER:
            self._contact = now
            # When a joint jumps, only one hand moves.
            inwards = [a[OUT] - b[OUT] for a, b in zip(widest.hands, now.hands, strict=True)]
            self._full_swing = sum(inwards) > _FULL_SWING and min(inwards) > _EACH_HAND
            arrival = pairwise(list(self._recent)[-3:])
            self._struck = any(a.width - b.width > _STRIKE * (b.t - a.t) for a, b in arrival)

    def _follow(self, contact: _Moment, now: _Moment, palms: bool) -> float | None:
        parted, risen = now.width - contact.width, now.height - contact.height
        if (
            now.t - contact.t > _REBOUND_WITHIN
            or now.width < _CROSSED
            or not -_DROP < risen < _LIFT
        ):
            self._contact = None
        elif self._struck and self._full_swing and palms and now.t - contact.t > _STRIKE_SETTLES:
            self._contact = None
            return self._count(contact.t)
        elif now.gap < contact.gap:
            self._contact = now._replace(t=contact.t, height=min(contact.height, now.height))
        elif now.gap - contact.gap > _FLUTTER and parted > max(0.7 * _FLUTTER, 2 * risen):
            self._contact = None
            return self._count(contact.t)
        return None

    def _count(self, t: float) -> float | None:
        """One full swing is a clap. Small ones must come in a run, which jitter seldom does."""
        run = self._flutters if self._flutters and t - self._flutters[-1] < _APPLAUSE_PAUSE else []
        self._flutters = [*run[-2:], t]
        if self._full_swing or t - self._clapped_at < _APPLAUSE_PAUSE:
            self._clapped_at = t
            return t
        if len(self._flutters) == 3:
            self._clapped_at = t
            return self._flutters[0]
        return None
