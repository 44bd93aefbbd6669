import cv2
import numpy as np
import pytest

from greenroom.affect.signals import Picture
from greenroom.channels.face_voice import lookout
from greenroom.channels.face_voice.photos import face_in
from greenroom.channels.face_voice.tracking import Tracker
from greenroom.corpora.media import read_video
from tests.face_voice.performers import FACE, room

TIGHT = cv2.resize(FACE[40:160, 40:160], (48, 48), interpolation=cv2.INTER_AREA)
ACTOR, OTHER = (90, 120, 80), (240, 110, 96)


def likeness(face):
    """A drawing has no one true box, so any framing of it will do."""
    framings = (cv2.resize(FACE[edge:-edge, edge:-edge], (48, 48)) for edge in range(20, 45, 4))
    return max(np.corrcoef(face.ravel(), each.ravel())[0, 1] for each in framings)


def follow(pictures):
    tracker = Tracker()
    return [tracker.follow(n / 10, each, settle=n % 5 == 0) for n, each in enumerate(pictures)]


def at(box, x, y, *_):
    return box is not None and np.hypot(box.x - x, box.y - y) < 0.12 * box.side


@pytest.mark.parametrize(
    "picture",
    [
        room((160, 120, 150)),
        room((50, 60, 48)),
        room((160, 120, 90, 28)),
        room((160, 120, 90, -28)),
        room((160, 120, 90), light=0.1),
        room((250, 70, 20), zoom=5),
        room((160, 120, 70))[:, 40:280],
    ],
    ids=["near", "far", "tilted", "tilted back", "dim", "small in a large photo", "square"],
)
def test_a_photo_gives_the_same_upright_crop(picture):
    assert likeness(face_in(picture)) > 0.8


def test_a_tight_crop_is_taken_whole():
    assert np.array_equal(face_in(TIGHT), TIGHT)
    assert likeness(face_in(cv2.resize(TIGHT, (400, 400)))) > 0.95


def test_pictures_without_a_face_give_none():
    noise = np.random.default_rng(0).integers(0, 256, (240, 320), np.uint8)
    squares = np.kron(np.indices((6, 8)).sum(axis=0) % 2 * 255, np.ones((40, 40))).astype(np.uint8)
    for pixels in (room(), noise, noise[:48, :48], squares, noise[:1, :1], noise[:2], noise[:17]):
        assert face_in(pixels) is None
    for shade in (0, 128, 255):
        assert face_in(np.full((48, 48), shade, np.uint8), cropped=True) is None


def test_a_face_is_followed_as_it_moves_nears_and_tilts():
    path = [(80 + 4 * n, 120 + 20 * np.sin(n / 4), 70 + n, n * 0.8) for n in range(40)]
    boxes = follow([room(place) for place in path])
    assert all(at(box, *place) for box, place in zip(boxes, path, strict=True))
    assert boxes[-1].side > 1.25 * boxes[0].side
    assert boxes[-1].tilt > 10


def test_a_face_that_has_gone_is_dropped_at_once_and_found_again():
    boxes = follow([room(ACTOR)] * 7 + [room()] * 33 + [room(OTHER)] * 20)
    assert all(boxes[:7])
    assert not any(boxes[7:40])
    assert at(boxes[-1], *OTHER)


def test_a_newcomer_does_not_take_over_even_while_the_actor_is_hidden():
    both = [room(ACTOR, OTHER)]
    boxes = follow([room(ACTOR)] * 5 + both * 60 + [room(OTHER)] * 15 + both * 10)
    assert all(at(box, *ACTOR) for box in boxes[:65] + boxes[80:])
    assert not any(boxes[65:80])


def test_an_actor_who_sits_down_takes_over_from_a_poster():
    poster, actor = (280, 45, 48), (120, 130, 140)
    boxes = follow([room(poster)] * 10 + [room(poster, actor)] * 50)
    assert at(boxes[9], *poster)
    assert at(boxes[-1], *actor)


def test_a_change_of_resolution_keeps_the_same_person():
    boxes = follow([room(ACTOR)] * 3 + [room(ACTOR, OTHER, zoom=2)] * 7)
    assert all(at(box, 180, 240) for box in boxes[3:])


def test_an_empty_room_is_seldom_searched(monkeypatch):
    searches = []
    search = lookout.search
    monkeypatch.setattr(lookout, "search", lambda *args: searches.append(args) or search(*args))
    assert not any(follow([room()] * 300))
    assert 10 <= len(searches) <= 16


def test_a_real_face_is_held_steadily_through_a_clip(shared):
    signals = read_video(shared / "data/clips/1001_DFA_FEA_XX.flv")
    boxes = follow([signal.pixels for signal in signals if isinstance(signal, Picture)][::3])
    assert all(at(box, 217, 137) and 120 < box.side < 150 for box in boxes)
