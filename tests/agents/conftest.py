import pytest

from greenroom.cli.common import load_company
from greenroom.lab.rehearsal import Rehearsal
from tests.agents.cast import SCENARIOS


@pytest.fixture(scope="session")
def bundled_company(tmp_path_factory):
    return load_company(tmp_path_factory.mktemp("data"))


@pytest.fixture
def stage(bundled_company):
    """Start a bundled scenario in an offline room, with the AI in the given roles."""
    return lambda name, ai, seed=0: Rehearsal(SCENARIOS[name], bundled_company, ai, seed)
