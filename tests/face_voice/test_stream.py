import io
import pickle
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from greenroom.affect.signals import Impression, Picture, Sound
from greenroom.affect.vocabulary import BASIC_EMOTIONS
from greenroom.channels.face_voice.channel import FaceVoiceChannel
from greenroom.channels.face_voice.network import Network
from greenroom.channels.face_voice.payloads import decode_picture, decode_sound
from greenroom.channels.face_voice.windows import Windows
from greenroom.plugins.guard import checker
from tests.face_voice.performers import hush, room, signals, talk

SEEN, EMPTY = [room((160, 120, 90))], [room()]
FACE, VOICE, BOTH = ("face",), ("voice",), ("face", "voice")


@pytest.fixture(scope="module")
def channel():
    return FaceVoiceChannel(Network())


def play(channel, frames):
    stream = channel.open()
    return [*(each for frame in frames for each in stream.feed([frame])), *stream.finish()]


def sources(impressions):
    return {impression.start: impression.sources for impression in impressions}


def jpeg(pixels, **options):
    file = io.BytesIO()
    Image.fromarray(pixels).convert("RGB").save(file, "JPEG", **options)
    return file.getvalue()


def test_each_half_second_rests_on_what_was_there(channel):
    sound = np.concatenate([hush(0.5), talk(1), hush(1)])
    impressions = play(channel, signals(SEEN * 10 + EMPTY * 15, sound))
    assert sources(impressions) == {0: FACE, 0.5: BOTH, 1: VOICE}
    for impression in checker(list[Impression])(impressions):
        basic = impression.reading.basic
        assert impression.end == impression.start + 0.5
        assert set(basic) == set(BASIC_EMOTIONS)
        assert sum(basic.values()) == pytest.approx(1, abs=1e-3)
        assert impression.confidence == basic[impression.reading.emotion] == max(basic.values())


def test_impressions_come_promptly_and_do_not_depend_on_batching(channel):
    frames = signals(SEEN * 18, talk(2)[:28800])
    impressions = channel.open().feed(frames)
    assert list(impressions) == play(channel, frames)[:3]


def test_the_mean_face_is_sharp_although_the_head_moves():
    faces = []

    class Watched(Network):
        def face(self, face):
            faces.append(face)
            return super().face(face)

    moving = [room((160 + 11 * n, 120 - 5 * n, 90)) for n in range(5)]
    for pictures in (SEEN * 5, moving):
        play(FaceVoiceChannel(Watched()), signals(pictures))
    assert np.corrcoef(faces[0].ravel(), faces[1].ravel())[0, 1] > 0.99


def test_swapped_and_repeated_frames_change_nothing(channel):
    frames = signals(SEEN * 20, talk(2))
    muddled = [frame for n in range(0, 40, 4) for frame in frames[n : n + 4][::-1] * 2]
    assert play(channel, muddled) == play(channel, frames)


def test_lost_frames_leave_the_rest_readable(channel):
    frames = [frame for n, frame in enumerate(signals(SEEN * 20, talk(2))) if n % 7 != 3]
    assert sources(play(channel, frames)) == dict.fromkeys([0, 0.5, 1, 1.5], BOTH)


def test_a_lagging_microphone_is_waited_for(channel):
    frames = signals(SEEN * 30, talk(3))
    frames.sort(key=lambda frame: frame.t + (0.6 if isinstance(frame, Sound) else 0))
    assert [each.sources for each in play(channel, frames)][1:] == [BOTH] * 5


@pytest.mark.parametrize(("pictures", "seconds", "left"), [(10, 4, VOICE), (40, 1, FACE)])
def test_one_sensor_goes_on_when_the_other_stops(channel, pictures, seconds, left):
    impressions = channel.open().feed(signals(SEEN * pictures, talk(seconds)))
    assert [each.sources for each in impressions] == [BOTH] * 2 + [left] * 5


@pytest.mark.parametrize("start", [0, 1.7e9])
def test_reading_goes_on_after_the_clock_jumps(channel, start):
    frames = signals(SEEN * 10, talk(1), 500) + signals(SEEN * 25, talk(2.5), start)
    found = sources(play(channel, frames))
    assert found[500] == found[500.5] == found[start + 1.5] == found[start + 2] == BOTH


def test_stray_times_cost_a_second_or_so(channel):
    frames = signals(SEEN * 40)
    frames[5:5] = [Picture(t, SEEN[0]) for t in (float("nan"), float("inf"), -3e8, 1e308, 9e9)]
    assert {0, 2, 2.5, 3, 3.5} <= set(sources(play(channel, frames)))


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.floats(-0.3, 0.4) | st.floats(-99, 99)), max_size=99))
def test_any_timing_holds_few_frames_and_repeats_none(steps):
    windows, t, closed = Windows(), 0.0, []
    for n, (seen, step) in enumerate(steps):
        t += step
        closed += windows.add(Picture(t, np.array(n)) if seen else Sound(t, np.zeros(1600, "f")))
    left = windows.flush()
    assert len(left) <= 6
    assert all(earlier.start < later.start for earlier, later in pairwise(left))
    shown = [int(each.pixels) for window in closed + left for each in window.pictures.values()]
    assert len(shown) == len(set(shown))


def test_a_stuck_clock_does_not_fill_memory():
    windows = Windows()
    for n in range(500):
        windows.add(Picture(n * 1e-6, np.zeros((48, 48), np.uint8)))
        windows.add(Sound(n * 1e-6, np.zeros(1600, np.float32)))
    assert len(pickle.dumps(windows)) < 100_000


def test_frames_from_the_wire_are_decoded():
    picture = decode_picture(3.0, jpeg(SEEN[0]))
    assert picture.t == 3.0
    assert np.abs(picture.pixels - SEEN[0].astype(int)).mean() < 2
    sound = decode_sound(3.0, b"\x00\x80\x00\x40")
    assert sound.samples.dtype == np.float32
    assert sound.samples.tolist() == [-1, 0.5]


@pytest.mark.parametrize(
    ("decode", "payload", "cause"),
    [
        (decode_picture, b"", "must be a JPEG"),
        (decode_picture, b"\x89PNG\r\n\x1a\n" + bytes(99), "must be a JPEG"),
        (decode_picture, jpeg(SEEN[0])[:1500], "cut short"),
        (decode_picture, jpeg(SEEN[0][:8]), "at least"),
        (decode_picture, jpeg(SEEN[0], progressive=True), "baseline"),
        (decode_picture, jpeg(SEEN[0]).replace(b"\x00\xf0\x01\x40", b"\xea\x60" * 2), "60000x"),
        (decode_sound, b"", "0 bytes"),
        (decode_sound, b"odd", "3 bytes"),
        (decode_sound, bytes(32002), "up to a second"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_frames_are_refused_with_the_cause(decode, payload, cause):
    with pytest.raises(ValueError, match=cause):
        decode(0.0, payload)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 255)), max_size=4))
def test_a_damaged_jpeg_is_a_picture_or_a_value_error(damage):
    payload = bytearray(jpeg(SEEN[0][90:150, 130:190]))
    for place, byte in damage:
        payload[place] = byte
    try:
        pixels = decode_picture(0.0, bytes(payload)).pixels
    except ValueError as error:
        assert "picture" in str(error)
    else:
        assert pixels.ndim == 2
        assert pixels.dtype == np.uint8
