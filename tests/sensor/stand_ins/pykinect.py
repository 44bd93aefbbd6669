"""Writes a stand-in for pykinect2, with any of the real releases' faults.

A  asserts a size that holds only on 32-bit systems
B  asks comtypes for a version that it never has
C  calls time.clock
D  names numpy.object, and swallows the error
E  imports numpy.distutils
F  never clears its flag for a new frame
"""

import shutil
from pathlib import Path

RELEASES = {
    "PyPI 0.1.0": ("pykinect2", "ABCDF"),
    "GitHub head": ("pykinect2", "BCDE"),
    "pykinect2024": ("pykinect2024", "D"),
}
DECLARATIONS = {"pykinect2": "PyKinectV2", "pykinect2024": "PyKinect2024"}

_COMTYPES = """\
def _check_version(actual):
    if actual != "1.4":
        raise ImportError("Wrong version")
"""

_DECLARATIONS = """\
from ctypes import *
{distutils}

class tagSTATSTG(Structure):
    _fields_ = [("name", c_wchar_p), ("kind", c_uint32), ("rest", c_uint64 * 8)]

assert sizeof(tagSTATSTG) == {size}, sizeof(tagSTATSTG)

class Position(Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("z", c_float)]

class Joint(Structure):
    _fields_ = [("JointType", c_int), ("Position", Position), ("TrackingState", c_int)]

assert sizeof(Joint) == 20
FrameSourceTypes_Body = 32
{version}
import kinect20
kinect20.load()
"""

_RUNTIME = """\
import ctypes, time, types
import numpy
import kinect20
from {package} import {declarations} as declared

class Body:
    def __init__(self, seen):
        self.is_tracked, self.tracking_id = seen is not None, -1
        if seen:
            self.tracking_id, joints = seen
            array = (declared.Joint * 25)(*((at, *joint) for at, joint in enumerate(joints)))
            self.joints = ctypes.cast(array, ctypes.POINTER(declared.Joint))

class PyKinectRuntime:
    max_body_count = 6

    def __init__(self, sources):
        assert sources == declared.FrameSourceTypes_Body
        self._sensor, self._bodies = kinect20.Sensor(), None
        self._asked = self._arrived = time.{clock}()

    def close(self):
        self._sensor.close()

    def _catch_up(self):
        try:
            if (slots := self._sensor.acquire()) is not None:
                bodies = numpy.empty(6, dtype={object})
                bodies[:] = [Body(seen) for seen in slots]
                self._bodies, self._arrived = bodies, time.{clock}()
        except:
            pass

    def has_new_body_frame(self):
        self._catch_up()
        return self._arrived > self._asked

    def get_last_body_frame(self):
        self._catch_up()
        if self._bodies is not None:
            {asked} = time.{clock}()
            return types.SimpleNamespace(bodies=self._bodies.copy())
"""


def install(folder: Path, package: str, faults: str) -> None:
    size = "64 + sysinfo.platform_bits // 4" if "E" in faults else "64 + 2 * sizeof(c_void_p)"
    parts = {
        "package": package,
        "declarations": DECLARATIONS[package],
        "size": "72" if "A" in faults else size,
        "version": "from comtypes import _check_version; _check_version('')" * ("B" in faults),
        "clock": "clock" if "C" in faults else "perf_counter",
        "object": "numpy.object" if "D" in faults else "object",
        "distutils": "import numpy.distutils.system_info as sysinfo" * ("E" in faults),
        "asked": "asked" if "F" in faults else "self._asked",
    }
    (folder / package).mkdir(parents=True)
    for name, source in {
        "comtypes": _COMTYPES,
        f"{package}/__init__": "",
        f"{package}/{DECLARATIONS[package]}": _DECLARATIONS.format(**parts),
        f"{package}/PyKinectRuntime": _RUNTIME.format(**parts),
    }.items():
        # The real files have Windows line ends.
        (folder / f"{name}.py").write_text(source, encoding="utf-8", newline="\r\n")
    shutil.copy(Path(__file__).with_name("kinect20.py"), folder)
