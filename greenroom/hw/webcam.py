"""Reads this computer's camera and microphone. Needs the `sense` extra."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

import cv2
import numpy as np

from greenroom.affect.signals import SAMPLE_RATE, Picture, Sound
from greenroom.hw.devices import WALL_CLOCK, Clock, DeviceError, Frame
from greenroom.hw.microphone import PIECES_A_SECOND, Hearing, open_microphone

PICTURES_A_SECOND = 10
PIXELS = 320 * 240
JPEG_QUALITY = 80
BLIND_SECONDS = 5.0
_RETRY_SECONDS = 0.05
_PIECE = SAMPLE_RATE // PIECES_A_SECOND


@contextmanager
def open_webcam(
    camera: int = 0, microphone: str | None = None, listen: bool = True, clock: Clock = WALL_CLOCK
) -> Iterator[Iterator[Picture | Sound]]:
    """Switch the devices on, and give their signals without end, timed from now.

    Use it on the main thread, the only one on which macOS can ask for permission.
    """
    with ExitStack() as devices:
        # OpenCV would print a warning for each driver that it tries.
        log = cv2.utils.logging
        devices.callback(log.setLogLevel, log.setLogLevel(log.LOG_LEVEL_SILENT))
        capture = cv2.VideoCapture(camera)
        devices.callback(capture.release)
        if not capture.isOpened():
            raise DeviceError(
                f"camera {camera} did not open. Close any program that is using it, allow this "
                "terminal to use it in the system's privacy settings, or try another --camera"
            )
        # Every webcam offers this size. Smaller ones are often crops.
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, 640)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 480)
        start = clock.now()
        timer = Clock(lambda: clock.now() - start, clock.sleep)
        hearing = devices.enter_context(open_microphone(microphone, timer.now)) if listen else None
        yield as_webcam(_capture(capture, hearing, timer))


def as_webcam(signals: Iterable[Picture | Sound]) -> Iterator[Picture | Sound]:
    """Thin and shrink any pictures, and cut any sound, to what the server expects of a camera."""
    slot, cut = None, _cutter()
    for signal in signals:
        if isinstance(signal, Sound):
            yield from cut(signal)
        elif (tenth := math.floor(round(signal.t * PICTURES_A_SECOND, 3))) != slot:
            slot = tenth
            yield _shrunk(signal)


def camera_frame(signal: Picture | Sound) -> Frame:
    if isinstance(signal, Picture):
        _, jpeg = cv2.imencode(".jpg", signal.pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
        return Frame("picture", signal.t, jpeg.tobytes())
    return Frame("sound", signal.t, np.rint(signal.samples * 32767).astype("<i2").tobytes())


def _capture(
    capture: cv2.VideoCapture, hearing: Hearing | None, clock: Clock
) -> Iterator[Picture | Sound]:
    seen_at = clock.now()
    while True:
        # Every frame is read, or the driver's queue would hand out stale ones.
        seen, frame = capture.read()
        now = clock.now()
        if hearing:
            yield from hearing.sounds()
        if seen:
            seen_at = now
            yield Picture(now, np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), np.uint8))
        elif now - seen_at > BLIND_SECONDS:
            raise DeviceError("the camera gives no pictures. Is it unplugged, or in use elsewhere?")
        else:
            clock.sleep(_RETRY_SECONDS)


def _shrunk(picture: Picture) -> Picture:
    scale = math.sqrt(PIXELS / picture.pixels.size)
    if scale >= 1:
        return picture
    size = [max(1, round(side * scale)) for side in picture.pixels.shape[::-1]]
    pixels = cv2.resize(picture.pixels, size, interpolation=cv2.INTER_AREA)
    return Picture(picture.t, np.asarray(pixels, np.uint8))


def _cutter() -> Callable[[Sound], Iterator[Sound]]:
    left = np.empty(0, np.float32)

    def cut(sound: Sound) -> Iterator[Sound]:
        nonlocal left
        t, left = sound.t - len(left) / SAMPLE_RATE, np.concatenate([left, sound.samples])
        while len(left) >= _PIECE:
            piece, left = left[:_PIECE], left[_PIECE:]
            yield Sound(t, piece)
            t += _PIECE / SAMPLE_RATE

    return cut
