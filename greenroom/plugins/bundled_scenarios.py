"""Offers the bundled scenarios, as any other package would offer its own."""

from pathlib import Path

from greenroom.plugins import hookimpl
from greenroom.scenarios.loader import BUNDLED, find_scenarios


@hookimpl
def greenroom_scenarios() -> list[Path]:
    return find_scenarios(BUNDLED)
