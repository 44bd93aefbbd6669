"""Checks that the names used in a scenario lead somewhere."""

import re
from collections.abc import Collection, Iterable, Iterator

from greenroom.scenarios.repertoire import (
    MAX_SLOTS,
    SLOT,
    SLOT_NAMES,
    AuthoredLine,
    Repertoire,
    authored,
    listed,
)
from greenroom.scenarios.schema import Scenario

Place = tuple[str | int, ...]
Mistake = tuple[Place, str]

_CUE_WORDS = re.compile(r"[^*]*[^\W_][^*]*\*?")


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
        others = [other for other in roles if other != name]
        for move, entries in repertoire.items():
            for index, line in enumerate(map(authored, entries)):
                place = ("lines", name, move, index)
                for key in ("to", "not_to", "about"):
                    yield from _unknown((*place, key), listed(getattr(line, key)), others, "role")
                topics = listed(line.topics)
                yield from _unknown((*place, "topics"), topics, scenario.topics, "topic")
                yield from _unusable_conditions(place, line, repertoire)
                yield from _broken_wordings(place, entries[index])


def _unusable_conditions(
    place: Place, line: AuthoredLine, repertoire: Repertoire
) -> Iterator[Mistake]:
    for key, move in (("before", line.before), ("after", line.after)):
        if move and not repertoire.get(move):
            yield (*place, key), f"this role has no {move!r} lines, so it never makes that move"
    for words in listed(line.words):
        if not _CUE_WORDS.fullmatch(words):
            yield (*place, "words"), f"{words!r} needs a letter or digit, and * only at its end"


def _broken_wordings(place: Place, entry: str | AuthoredLine) -> Iterator[Mistake]:
    if isinstance(entry, str):
        yield from _broken_slots(place, entry)
    elif isinstance(entry.say, str):
        yield from _broken_slots((*place, "say"), entry.say)
    else:
        for index, wording in enumerate(entry.say):
            yield from _broken_slots((*place, "say", index), wording)


def _broken_slots(place: Place, wording: str) -> Iterator[Mistake]:
    slots = SLOT.findall(wording)
    yield from _unknown(place, slots, SLOT_NAMES, "slot")
    if {"{", "}"} & set(SLOT.sub("", wording)):
        yield place, "a curly bracket has no partner; write {to} or {about}"
    if len(slots) > MAX_SLOTS:
        yield place, f"more than the limit of {MAX_SLOTS} slots"
    if not wording.strip():
        yield place, "the line is blank"


def _unknown(
    place: Place, names: Iterable[str], known: Collection[str], kind: str
) -> Iterator[Mistake]:
    for name in names:
        if name not in known:
            yield place, f"{name!r} is not a {kind} here; choose from: {', '.join(known) or 'none'}"
