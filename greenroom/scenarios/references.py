"""Checks that the names used in a scenario lead somewhere."""

from collections.abc import Collection, Iterable, Iterator

from greenroom.scenarios.schema import Scenario

Place = tuple[str | int, ...]
Mistake = tuple[Place, str]


def broken_references(scenario: Scenario) -> Iterator[Mistake]:
    """Yield the place and cause of each name that is unknown or used twice."""
    roles = [role.name for role in scenario.roles]
    taken: set[str] = set()
    for index, role in enumerate(scenario.roles):
        if role.name.casefold() in taken:
            yield ("roles", index, "name"), f"two roles are called {role.name!r}"
        taken.add(role.name.casefold())
        others = [name for name in roles if name != role.name]
        for other in role.relationships:
            yield from _unknown(("roles", index, "relationships", other), [other], others, "role")
    for name, repertoire in scenario.lines.items():
        yield from _unknown(("lines", name), [name], roles, "role")
        for move, lines in repertoire.items():
            for index, line in enumerate(lines):
                place = ("lines", name, move, index)
                yield from _unknown((*place, "to"), line.to, roles, "role")
                yield from _unknown((*place, "topics"), line.topics, scenario.topics, "topic")


def _unknown(
    place: Place, names: Iterable[str], known: Collection[str], kind: str
) -> Iterator[Mistake]:
    for name in names:
        if name not in known:
            yield place, f"{name!r} is not a {kind} here; choose from: {', '.join(known) or 'none'}"
