import json

import pytest
from click.testing import CliRunner

from greenroom.channels.gesture.channel import GestureChannel
from greenroom.channels.gesture.recordings import gestures_in
from greenroom.cli import main
from greenroom.corpora.skeletons import write_skeletons
from greenroom.lab.gesture_training.acting import perform


@pytest.fixture(scope="session")
def channel():
    return GestureChannel()


@pytest.fixture(scope="session")
def seen(channel):
    return lambda frames: [each.gesture for each in gestures_in(channel, frames)]


@pytest.fixture
def recorded(tmp_path):
    def record(pose, seed=1):
        path = tmp_path / f"{getattr(pose, 'name', pose)}{seed}.csv"
        write_skeletons(path, perform(pose, seed))
        return path

    return record


@pytest.fixture
def greenroom():
    def run(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        if "--json" in arguments:
            result.rows = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run
