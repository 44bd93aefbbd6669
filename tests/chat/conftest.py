import pytest

from greenroom.plugins import Turn, Utterance
from greenroom.plugins.catalogue import Catalogue
from greenroom.scenarios.loader import BUNDLED, load_scenario


@pytest.fixture(scope="session")
def channel():
    plugin = Catalogue().plugins["channel"]["rules"]
    return plugin.make(plugin.settings())


@pytest.fixture(scope="session")
def bullying():
    return load_scenario(BUNDLED / "bullying").setting


@pytest.fixture(scope="session")
def crohns():
    return load_scenario(BUNDLED / "crohns").setting


@pytest.fixture(scope="session")
def play(channel, bullying):
    """Read `Speaker: text` lines as one scene, and return their readings."""

    def play(*lines, setting=bullying, channel=channel):
        turns = []
        for number, line in enumerate(lines):
            speaker, _, text = line.partition(": ")
            (reading,) = channel.read([Utterance(speaker, text, tuple(turns), setting)])
            turns.append(Turn(number, speaker, text, reading=reading))
        return [turn.reading for turn in turns]

    return play


@pytest.fixture(scope="session")
def last(play):
    return lambda *lines, **options: play(*lines, **options)[-1]
