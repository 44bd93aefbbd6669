"""Writes a skeleton file, when its user asks for one."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from greenroom.corpora.skeleton_layouts import LAYOUTS
from greenroom.hw.devices import DeviceError
from greenroom.hw.kinect.bodies import LAYOUT, BodyFrame

_UNSEEN = ("", "", "")


class Recording:
    def __init__(self, file: TextIO) -> None:
        self.frames, self.seconds = 0, 0.0
        self._start = 0.0
        self._rows = csv.writer(file, lineterminator="\n")
        self._rows.writerow(
            ["t", *(f"{joint}_{axis}" for joint in LAYOUTS[LAYOUT] for axis in "xyz")]
        )

    def add(self, frame: BodyFrame) -> None:
        if not self.frames:
            self._start = frame.t
        self.seconds = frame.t - self._start
        cells = (value for point in frame.joints for value in point or _UNSEEN)
        self._rows.writerow([f"{self.seconds:.4f}", *cells])
        self.frames += 1


@contextmanager
def new_recording(path: Path) -> Iterator[Recording]:
    """Each row is saved as it comes. No file is ever replaced, and none is left without frames."""
    try:
        with path.open("x", encoding="utf-8", newline="", buffering=1) as file:
            recording = Recording(file)
            try:
                yield recording
            finally:
                if not recording.frames:
                    file.close()
                    path.unlink()
    except FileExistsError:
        raise DeviceError(f"{path} exists already; choose another name") from None
    except OSError as error:
        raise DeviceError(f"{path} cannot be written: {error.strerror}") from None
