"""The bundled lines, and how a mistake in a teacher's own is reported."""

from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from greenroom.agents.behaviours.improvise.language import plain
from greenroom.scenarios.loader import ScenarioError, load_scenario
from greenroom.scenarios.repertoire import AuthoredLine, Kind, Move, authored, listed
from tests.agents.cast import EVERY_ROLE, SCENARIOS

TWO_ROLES = """\
name: queue
title: The queue
premise: One ticket is left.
roles:
  - {name: Ann, about: First., briefing: Keep it.}
  - {name: Bo, about: Second., briefing: Get it.}
lines:
  Ann:
    answer:
      - """


def wordings(name, role):
    entries = (entry for move in SCENARIOS[name].lines[role].values() for entry in move)
    return [wording for entry in entries for wording in listed(authored(entry).say)]


@pytest.mark.parametrize(("name", "role"), EVERY_ROLE)
def test_every_role_has_plenty_of_short_lines(name, role):
    assert len(wordings(name, role)) >= 120
    assert max(map(len, wordings(name, role))) <= 80


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_wording_is_written_twice(name):
    counts = Counter(plain(text) for role in SCENARIOS[name].lines for text in wordings(name, role))
    assert [text for text, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("Hello, {name}.", r":10:9: lines > Ann > answer > item 1: 'name' is not a slot"),
        ("say: [Hi., 'Oh, {to.']", r"say > item 2: a curly bracket has no partner"),
        ("{say: Hi., to: Cy}", r"to: 'Cy' is not a role here; choose from: Bo"),
        ("{say: Hi., about: [Ann]}", r"about: 'Ann' is not a role"),
        ("{say: Hi., topics: trains}", r"topics: 'trains' is not a topic"),
        ("{say: Hi., kind: shout}", r"kind: 'shout' is not allowed here"),
        ("{say: Hi., after: confide}", r"after: this role has no 'confide' lines"),
        ("{say: Hi., words: 'ti*et'}", r"words: 'ti\*et' needs"),
    ],
)
def test_a_mistake_in_a_line_is_reported_with_its_place(tmp_path, line, report):
    path = tmp_path / "queue.yaml"
    path.write_text(TWO_ROLES + line, encoding="utf-8")
    with pytest.raises(ScenarioError, match=report):
        load_scenario(path)


def test_the_manuals_example_loads_and_every_move_and_kind_is_in_the_manual(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    path = tmp_path / "queue.yaml"
    path.write_text(manual.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert load_scenario(path).lines["Bo"]["answer"][0].feel == "shy"
    names = (*get_args(Move), *get_args(Kind), *AuthoredLine.__struct_fields__)
    assert [name for name in names if f"`{name}`" not in manual] == []
