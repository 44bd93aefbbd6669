"""Decides when a moving picture is worth a whole search, and whose face to take up."""

import math

import cv2

from greenroom.channels.face_voice.crops import Box, Pixels, resized
from greenroom.channels.face_voice.finding import (
    VOTES_TO_FIND,
    Face,
    Sweep,
    look_closely,
    search,
    sweeps,
)

# In seconds.
_EAGER = 3.0
_REST_WHILE_MOVING = 0.9
_REST_WHILE_STILL = 2.9
_KEEP_PLACE = 2.0
_KEEP_DISTANCE = 10.0
_LOOK_FOR_NEARER = 5.0

_VOTES_TO_FOLLOW = 12
_NEARBY = 1.0
_FURTHER_BACK = 0.6
_MUCH_NEARER = 2.0
_THUMBNAIL = (16, 12)
_MOVEMENT = 12


class Lookout:
    def __init__(self) -> None:
        self._lost: Box | None = None
        self._since: float | None = None
        self._searched = -math.inf
        self._searches = 0
        self._scene: Pixels | None = None

    def lose(self, t: float, box: Box) -> None:
        self._lost, self._since = box, t
        self._searches = 0

    def look(self, t: float, pixels: Pixels, followed: Box | None) -> Face | None:
        """A face to follow from now on, if there is one. Call it twice a second."""
        if followed:
            return self._much_nearer(t, pixels, followed)
        if self._since is None:
            self._since = t
        absence = t - self._since
        if self._lost and absence < _KEEP_PLACE:
            face = look_closely(pixels, self._lost)
            if face.votes >= VOTES_TO_FIND:
                return face
        scene = resized(pixels, *_THUMBNAIL)
        moved = self._scene is None or cv2.norm(scene, self._scene, cv2.NORM_INF) > _MOVEMENT
        rest = _REST_WHILE_MOVING if moved else _REST_WHILE_STILL
        if absence >= _EAGER and t - self._searched < rest:
            return None
        self._searched, self._scene = t, scene
        # Most people arrive near and upright, so that search has every other turn.
        usual, others = sweeps(pixels, depth=0)[0], sweeps(pixels, depth=1)[::-1]
        turn, unusual = divmod(self._searches, 2)
        self._searches += 1
        faces = _clear_faces(pixels, others[turn % len(others)] if unusual else usual)
        return next((face for face in faces if self._may_be_them(face.box, absence)), None)

    def _may_be_them(self, box: Box, absence: float) -> bool:
        """A sneeze or a raised hand must not hand the channel to a bystander."""
        if self._lost is None or absence >= _KEEP_DISTANCE:
            return True
        near = absence >= _KEEP_PLACE or self._lost.distance(box) < _NEARBY
        return near and box.side > _FURTHER_BACK * self._lost.side

    def _much_nearer(self, t: float, pixels: Pixels, followed: Box) -> Face | None:
        """The first face seen may have been a poster, or someone at the back of the room."""
        if t - self._searched < _LOOK_FOR_NEARER:
            return None
        self._searched = t
        smallest = _MUCH_NEARER * followed.side
        faces = _clear_faces(pixels, Sweep(smallest))
        return next((face for face in faces if face.box.side >= smallest), None)


def _clear_faces(pixels: Pixels, sweep: Sweep) -> list[Face]:
    """Searched often enough, the furniture would pass a photo's test. People get many chances."""
    return [face for face in search(pixels, sweep) if face.votes >= _VOTES_TO_FOLLOW]
