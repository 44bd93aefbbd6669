import pytest

from greenroom.lab.rehearsal import Rehearsal
from tests import props


@pytest.fixture(scope="session")
def company():
    return props.company()


@pytest.fixture
def play(company):
    """A running scene: Ann in seat 1, Ben in seat 2, and the AI as Cat."""
    return Rehearsal(props.scenario(), company, ["Cat"])
