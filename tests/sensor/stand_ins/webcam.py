"""Stands in for a camera behind OpenCV, and for a microphone behind sounddevice."""

import sys
import threading
from contextlib import contextmanager
from itertools import cycle
from types import SimpleNamespace

import cv2
import numpy as np

from greenroom.hw.devices import WALL_CLOCK

FPS, RATE, PITCH = 30, 44_100, 440
DEVICES = [
    {"name": "Speakers", "max_input_channels": 0, "default_samplerate": 48_000.0},
    {"name": "Built-in Microphone", "max_input_channels": 2, "default_samplerate": float(RATE)},
    {"name": "USB Headset", "max_input_channels": 1, "default_samplerate": 8_000.0},
]


class PortAudioError(Exception):
    pass


class Webcam:
    """Camera 0 shows `pictures` in a loop, and each microphone hears a steady note."""

    def __init__(self, pictures, clock):
        self.on, self.devices = set(), list(DEVICES)
        self.plugged, self.hears, self.microphone_is_busy = True, True, False
        self._pictures, self._clock = cycle(pictures), clock
        self._listener, self.released = None, threading.Event()

    def capture(self, number):
        if number == 0:
            self.on.add("camera")
        return SimpleNamespace(
            isOpened=lambda: number == 0,
            set=lambda *_: False,
            read=self._read,
            release=self._release,
        )

    def _release(self):
        self.on.discard("camera")
        self.released.set()

    def query_devices(self, device=None, kind=None):
        return self.devices[device or 1] if kind else self.devices

    @contextmanager
    def input_stream(self, *, device, samplerate, blocksize, channels, dtype, callback):
        if self.microphone_is_busy:
            raise PortAudioError("Device unavailable")
        name = self.query_devices(device, "input")["name"]
        self._listener = self._blocks(samplerate, np.empty((blocksize, channels), dtype), callback)
        self.on.add(name)
        try:
            yield
        finally:
            self.on.discard(name)

    def _blocks(self, rate, buffer, callback):
        """Like PortAudio, it fills the same buffer again and again."""
        start, done = self._clock.now(), 0
        while True:
            while done + len(buffer) <= (self._clock.now() - start) * rate:
                times = (done + np.arange(len(buffer))) / rate
                buffer[:] = 0.5 * np.sin(2 * np.pi * PITCH * times)[:, None]
                done += len(buffer)
                if self.hears:
                    callback(buffer, len(buffer), None, None)
            yield

    def _read(self):
        self._clock.sleep(1 / FPS)
        if self._listener:
            next(self._listener)
        if not self.plugged:
            return False, None
        return True, cv2.cvtColor(next(self._pictures), cv2.COLOR_GRAY2BGR)


def plug_in(monkeypatch, pictures=None, clock=WALL_CLOCK):
    """`pictures` are grey arrays."""
    webcam = Webcam(pictures or [np.full((480, 640), 90, np.uint8)], clock)
    sounddevice = SimpleNamespace(
        query_devices=webcam.query_devices,
        InputStream=webcam.input_stream,
        PortAudioError=PortAudioError,
    )
    monkeypatch.setattr(cv2, "VideoCapture", webcam.capture)
    monkeypatch.setitem(sys.modules, "sounddevice", sounddevice)
    return webcam
