import importlib
import sys

import pytest

from tests.sensor.stand_ins import pykinect


class FakeClock:
    def __init__(self):
        self.time = 100.0

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def install_kinect(tmp_path, monkeypatch):
    """Put a stand-in for pykinect2 on the path, and return the sensor behind it."""

    def install(package="pykinect2", faults="ABCDF"):
        pykinect.install(tmp_path / "site", package, faults)
        monkeypatch.syspath_prepend(tmp_path / "site")
        # As from Python 3.12.
        monkeypatch.setitem(sys.modules, "numpy.distutils", None)
        return importlib.import_module("kinect20")

    yield install
    for name in list(sys.modules):
        if name.startswith(("pykinect2", "kinect20", "comtypes")):
            del sys.modules[name]
