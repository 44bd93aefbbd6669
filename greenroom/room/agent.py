"""One role's mood, behaviours and body, each behind its guard."""

from typing import Any

from greenroom.affect.acts import Act, Express, Pose, Say
from greenroom.affect.records import Feeling, Turn
from greenroom.affect.signals import Bearing
from greenroom.plugins.catalogue import Catalogue, Kind, SetupError
from greenroom.plugins.dispatcher import Job
from greenroom.plugins.guard import Guard, Health, checker
from greenroom.plugins.interfaces import Behaviour, Body, Character, Mood, Stateful, View
from greenroom.room.events import Memory
from greenroom.scenarios.schema import Role, Scenario, Use

MAX_ACTS = 16

_check_feeling = checker(Feeling)
_check_acts = checker(list[Act])
_check_pose = checker(Pose | None)
_check_state = checker(Any)


class Agent:
    """`memories` holds, by slot, the state that a plugin is given whenever it is made afresh."""

    def __init__(
        self,
        role: Role,
        scenario: Scenario,
        catalogue: Catalogue,
        health: Health,
        memories: dict[str, Memory],
    ) -> None:
        self.name = role.name
        self._catalogue, self._health, self._memories = catalogue, health, memories
        cast = {other.name: other.aliases for other in scenario.roles}
        self._character = Character(role, scenario.lines.get(role.name, {}), scenario.premise, cast)
        self._mood_slot = f"{role.name}/mood"
        self._mood: Guard[Mood] | None = self._guard("mood", role.mood, self._mood_slot)
        self._body: Guard[Body] | None = self._guard("body", role.body, f"{role.name}/body")
        self.behaviours: dict[str, Guard[Behaviour]] = {}
        for index, use in enumerate(role.behaviours):
            slot = f"{role.name}/behaviour/{index}"
            if guard := self._guard("behaviour", use, slot):
                self.behaviours[slot] = guard

    def feel(self, turn: Turn) -> Job[None]:
        if self._mood:
            yield from self._mood.call(_feel, turn)

    def sense(self, bearing: Bearing) -> Job[None]:
        if self._mood:
            yield from self._mood.call(_sense, bearing)

    def feeling(self, now: float) -> Job[Feeling]:
        return (self._mood and (yield from self._mood.call(_current, now))) or Feeling()

    def save_mood(self) -> Job[Memory | None]:
        memory: Memory | None = (yield from self._mood.call(_memory)) if self._mood else None
        if memory:
            self._memories[self._mood_slot] = memory
        return memory

    def restore_mood(self, memory: Memory | None) -> None:
        self._memories.pop(self._mood_slot, None)
        if memory:
            self._memories[self._mood_slot] = memory
        if self._mood:
            self._mood.discard()

    def act(self, slot: str, view: View) -> Job[tuple[list[Act], Memory | None]]:
        """One behaviour's acts, and its state if that changed."""
        acts, memory = (yield from self.behaviours[slot].call(_act, view)) or ([], None)
        if memory is None or memory == self._memories.get(slot):
            return acts, None
        self._memories[slot] = memory
        return acts, memory

    def perform(self, act: Say | Express) -> Job[Pose | None]:
        return (yield from self._body.call(_perform, act)) if self._body else None

    def _guard(self, kind: Kind, use: str | Use, slot: str) -> Guard[Any] | None:
        try:
            choice = self._catalogue.choose(kind, use)
        except SetupError as error:
            # A stored scene can outlive a plugin that it names.
            self._health.reports.append(f"{self.name} goes without a {kind}: {error}")
            return None

        def make() -> Any:
            instance = choice.plugin.make(choice.settings, self._character)
            if memory := self._memories.get(slot):
                instance.set_state(_check_state(memory.state), memory.version)
            return instance

        return Guard(choice, make, self._health, self.name)


def _feel(mood: Mood, turn: Turn) -> None:
    mood.feel(turn)


def _sense(mood: Mood, bearing: Bearing) -> None:
    mood.sense(bearing)


def _current(mood: Mood, now: float) -> Any:
    return _check_feeling(mood.current(now))


def _memory(plugin: Stateful, _: None = None) -> Memory | None:
    state = plugin.get_state()
    return None if state is None else Memory(int(plugin.state_version), _check_state(state))


def _act(behaviour: Behaviour, view: View) -> tuple[list[Act], Memory | None]:
    answer = behaviour.act(view)
    if len(answer) > MAX_ACTS:
        raise ValueError(f"it gave more than {MAX_ACTS} acts at once")
    return _check_acts(answer), _memory(behaviour)


def _perform(body: Body, act: Say | Express) -> Any:
    return _check_pose(body.perform(act))
