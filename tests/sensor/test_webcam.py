import numpy as np
import pytest

from greenroom.affect.signals import SAMPLE_RATE, Picture, Sound
from greenroom.hw.devices import DeviceError, Frame, paced
from greenroom.hw.webcam import as_webcam, open_webcam
from tests.sensor.stand_ins.webcam import PITCH, plug_in


@pytest.fixture
def webcam(monkeypatch, clock):
    return plug_in(monkeypatch, clock=clock)


def take(signals, clock, seconds):
    end, taken = clock.now() + seconds, []
    while clock.now() < end:
        taken.append(next(signals))
    return [[each for each in taken if isinstance(each, kind)] for kind in (Picture, Sound)]


@pytest.mark.parametrize(
    ("microphone", "opened"),
    [(None, "Built-in Microphone"), ("usb", "USB Headset"), ("2", "USB Headset")],
)
def test_any_devices_give_what_the_server_expects(webcam, clock, microphone, opened):
    with open_webcam(microphone=microphone, clock=clock) as signals:
        pictures, sounds = take(signals, clock, 3)
        assert webcam.on == {"camera", opened}
    assert webcam.on == set()
    assert len(pictures) in (30, 31)
    assert {(each.pixels.shape, each.pixels.max()) for each in pictures} == {((240, 320), 90)}
    assert len(sounds) > 26 and {len(each.samples) for each in sounds} == {1600}
    assert [each.t for each in sounds] == pytest.approx(np.arange(len(sounds)) / 10)
    heard = np.concatenate([each.samples for each in sounds])
    note = 0.5 * np.sin(2 * np.pi * PITCH * np.arange(len(heard)) / SAMPLE_RATE)
    assert np.abs(heard - note)[100:].max() < 0.01


def test_sound_keeps_time_with_pictures_after_a_dropout(webcam, clock):
    with open_webcam(clock=clock) as signals:
        take(signals, clock, 1)
        webcam.hears = False
        take(signals, clock, 2)
        webcam.hears = True
        pictures, sounds = take(signals, clock, 1)
    assert pictures[-1].t - sounds[-1].t == pytest.approx(0.15, abs=0.15)


def test_pictures_alone_leave_the_microphone_off(webcam, clock):
    with open_webcam(listen=False, clock=clock) as signals:
        pictures, sounds = take(signals, clock, 1)
        assert (webcam.on, bool(pictures), sounds) == ({"camera"}, True, [])


@pytest.mark.parametrize(
    ("choice", "fault", "words"),
    [
        ({"camera": 3}, {}, "camera 3 did not open"),
        ({"microphone": "speakers"}, {}, "1: Built-in Microphone\n  2: USB Headset"),
        ({}, {"devices": []}, "has no microphone; --no-microphone"),
        ({}, {"microphone_is_busy": True}, "did not open .Device unavailable"),
        ({}, {"plugged": False}, "unplugged"),
    ],
)
def test_a_fault_is_named_and_leaves_everything_off(webcam, clock, choice, fault, words):
    vars(webcam).update(fault)
    with pytest.raises(DeviceError, match=words), open_webcam(**choice, clock=clock) as signals:
        take(signals, clock, 10)
    assert webcam.on == set()


@pytest.mark.parametrize(("fps", "kept"), [(5, 20), (10, 40), (12, 40), (29.97, 40), (60, 40)])
def test_any_frame_rate_is_thinned_to_ten_and_keeps_its_shape(fps, kept):
    wide = np.zeros((360, 640), np.uint8)
    pictures = list(as_webcam(Picture(n / fps, wide) for n in range(round(4 * fps))))
    assert (len(pictures), pictures[0].pixels.shape) == (kept, (208, 370))


def test_a_recording_keeps_its_pace_through_gaps_and_restarts(clock):
    start, frames = clock.now(), [Frame("sound", t, b"") for t in (50, 50.1, 53, 0, 0.1)]
    played = [(each, clock.now() - start) for each in paced(frames, clock)]
    assert [at for each, at in played if each] == pytest.approx([0, 0.1, 3, 3, 3.1])
    assert np.diff([at for _, at in played]).max() < 0.21
