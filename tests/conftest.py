import os
from pathlib import Path

import pytest
from hypothesis import settings

from greenroom.lab.server_process import ServerProcess
from tests.requirements import skip_outside_ci

# Tests run side by side, and torch's threads would spin while waiting for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("greenroom", derandomize=True, deadline=None, database=None)
settings.load_profile("greenroom")


@pytest.fixture(scope="session")
def shared():
    """The folder of papers and public data, which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        skip_outside_ci("needs ../shared")
    return folder


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keep commands away from the developer's real sessions and settings."""
    monkeypatch.setenv("GREENROOM_DATA", str(tmp_path / "data"))


@pytest.fixture
def server(tmp_path):
    """`greenroom serve` in a process of its own, also answering to classroom.test."""
    with ServerProcess(tmp_path / "data", "--allow-host", "classroom.test") as process:
        yield process
