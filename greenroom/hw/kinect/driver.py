"""Loads pykinect2, which no longer runs as published, and mends its source on the way.

The installed files are only read, and `time`, `numpy` and `comtypes` stay as they are.
"""

import importlib
import importlib.util
import re
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from greenroom.hw.devices import DeviceError

# Each package, with the module that holds its COM declarations.
PACKAGES = {"pykinect2": "PyKinectV2", "pykinect2024": "PyKinect2024"}

# No repair adds or removes a line, so tracebacks still match the files.
REPAIRS = {
    "a structure's size on 32-bit Windows": (r"^assert sizeof\(tagSTATSTG\) == 72\b.*", ""),
    "a check for one version of comtypes": (r"^from comtypes import _check_version\b.*", ""),
    "time.clock": (r"\btime\.clock\b", "time.perf_counter"),
    "numpy.object": (r"\bnumpy\.object\b", "object"),
    "numpy.distutils": (
        r"^import numpy\.distutils\.system_info as sysinfo\b.*",
        f"class sysinfo: platform_bits = {sys.maxsize.bit_length() + 1}",
    ),
}


def load_driver() -> Callable[[], Any]:
    """Return what opens the sensor for bodies. Loading does not switch it on."""
    package = next(filter(importlib.util.find_spec, PACKAGES), None)
    if package is None:
        raise _unusable("pykinect2 is missing: install Greenroom with the extra `kinect`")
    try:
        declarations = _import_mended(package, PACKAGES[package])
        runtime = _import_mended(package, "PyKinectRuntime")
    except OSError as error:
        raise _unusable(
            f"install Microsoft's Kinect for Windows SDK 2.0, which has Kinect20.dll ({error})"
        ) from error
    except Exception as error:
        raise _unusable(f"{package} cannot be loaded ({error!r})") from error
    return partial(runtime.PyKinectRuntime, declarations.FrameSourceTypes_Body)


def _unusable(cause_on_windows: str) -> DeviceError:
    if sys.platform == "win32":
        return DeviceError(cause_on_windows)
    return DeviceError("a Kinect can be read only on Windows; here, --file plays a recording")


class _MendingLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Never read or write cached bytecode, which other programs share."""
        source = self.get_data(self.path).decode("utf-8-sig", "replace")
        for pattern, replacement in REPAIRS.values():
            source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
        return compile(source, self.path, "exec", dont_inherit=True)


def _import_mended(package: str, name: str) -> ModuleType:
    parent, full_name = importlib.import_module(package), f"{package}.{name}"
    spec = importlib.util.find_spec(full_name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"there is no {full_name}")
    spec.loader = _MendingLoader(full_name, spec.origin)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    # The runtime imports the declarations, and must find the mended ones.
    sys.modules[full_name] = module
    setattr(parent, name, module)
    return module
