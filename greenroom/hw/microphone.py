"""Hears a microphone through PortAudio. Needs the `sense` extra."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from greenroom.affect.signals import SAMPLE_RATE, Sound
from greenroom.hw.devices import DeviceError

PIECES_A_SECOND = 10
KEPT_PIECES = 20
# Sound is timed by counting samples until the clock differs by this much.
_DRIFT = 0.3
_WITHOUT = "--no-microphone sends pictures alone"


class Hearing:
    """Gathers blocks on PortAudio's thread, and turns them into sounds on the caller's."""

    def __init__(self, rate: int, now: Callable[[], float]) -> None:
        self._rate, self._now = rate, now
        self._blocks: deque[tuple[float, NDArray[np.float32]]] = deque(maxlen=KEPT_PIECES)
        self._resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
        self._next = 0.0

    def hear(self, block: NDArray[np.float32], count: int, *_: object) -> None:
        self._blocks.append((self._now() - count / self._rate, block.reshape(1, -1).copy()))

    def sounds(self) -> Iterator[Sound]:
        """What has been heard since the last call."""
        while self._blocks:
            began, block = self._blocks.popleft()
            if began - self._next > _DRIFT:
                self._next = began
            frame = av.AudioFrame.from_ndarray(block, "flt", "mono")
            frame.sample_rate = self._rate
            for piece in self._resampler.resample(frame):
                yield Sound(self._next, np.asarray(piece.to_ndarray()[0], np.float32).clip(-1, 1))
                self._next += piece.samples / SAMPLE_RATE


@contextmanager
def open_microphone(name: str | None, now: Callable[[], float]) -> Iterator[Hearing]:
    """`name` is a device's number or a part of its name. None is the system's default."""
    try:
        import sounddevice
    except ImportError:
        raise DeviceError(
            "sounddevice is missing: install Greenroom with the extra `sense`"
        ) from None
    except OSError as error:
        raise DeviceError(f"{error}: on Linux, install libportaudio2; {_WITHOUT}") from None
    try:
        device = _choose(name, sounddevice.query_devices())
        # Not every microphone can record at our rate.
        rate = round(sounddevice.query_devices(device, "input")["default_samplerate"])
        hearing = Hearing(rate, now)
        with sounddevice.InputStream(
            device=device,
            samplerate=rate,
            blocksize=rate // PIECES_A_SECOND,
            channels=1,
            dtype="float32",
            callback=hearing.hear,
        ):
            yield hearing
    except sounddevice.PortAudioError as error:
        raise DeviceError(f"the microphone did not open ({error}); {_WITHOUT}") from None


def _choose(name: str | None, devices: Any) -> int | None:
    inputs = {at: each["name"] for at, each in enumerate(devices) if each["max_input_channels"]}
    if not inputs:
        raise DeviceError(f"this computer has no microphone; {_WITHOUT}")
    if name is None:
        return None
    # Windows lists each microphone once for each of its sound systems, so several may match.
    for number, full_name in inputs.items():
        if name == str(number) or (not name.isdigit() and name.casefold() in full_name.casefold()):
            return number
    listed = "".join(f"\n  {number}: {full_name}" for number, full_name in inputs.items())
    raise DeviceError(f"there is no microphone {name!r}. These are here:{listed}")
