"""Decides whether to speak now, later or not at all."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from greenroom.agents.behaviours.improvise.composer import Composer
from greenroom.agents.behaviours.improvise.floor import Floor
from greenroom.agents.behaviours.improvise.hearing import Heard
from greenroom.agents.behaviours.improvise.moves import explain
from greenroom.agents.behaviours.improvise.script import Choice
from greenroom.plugins import Act, Behaviour, Character, Reading, Say, Settings, View, Wake

# Seconds that a person playing alone waits for an apt line, before any line will do.
LONELY = 1.5
# A line that scores this much was written for the moment, so it is worth jumping in with.
APT = 3.0
# A line to this role is still answered this many lines later.
REPLY_WINDOW = 8


class ActorSettings(Settings, frozen=True):
    """Characters typed a second, readiness to speak unasked, and seconds of silence borne."""

    typing_speed: Annotated[float, Meta(ge=1, le=100)] = 8.0
    talkativeness: Annotated[float, Meta(ge=0, le=3)] = 1.0
    patience: Annotated[float, Meta(ge=5, le=600)] = 20.0


class Actor(Behaviour):
    """Plays one role. It remembers nothing: each decision comes from the view and its dice."""

    def __init__(self, settings: ActorSettings, character: Character) -> None:
        self._settings = settings
        self._character = character
        self._name = character.role.name

    @cached_property
    def _composer(self) -> Composer:
        # Most roles are played by people, and never need one.
        return Composer(self._character)

    def act(self, view: View) -> list[Act]:
        if not view.may_speak:
            return []
        if view.cue:
            return self._say(self._composer.on_cue(view), view)
        if not view.recent:
            return self._open(view)
        if view.recent[-1].reading.flags:
            # That is for the director to answer.
            return []
        if heard := self._owed_reply(view):
            return self._say(self._composer.reply(heard, view), view, heard)
        if view.typing:
            # Everyone is asked again when that line arrives.
            return []
        floor = Floor(self._name, view)
        return self._join_in(view, floor) or self._break_silence(view, floor)

    def _open(self, view: View) -> list[Act]:
        """A class gets the first chance to begin; a person alone should not have to."""
        keenness = self._character.role.goal.get("open", 1.0)
        if view.typing or not keenness:
            return []
        wait = 0.0 if len(view.people) <= 1 else self._settings.patience / 2
        wait += 1 / max(0.1, keenness)
        if view.now < wait:
            return [Wake(wait - view.now + 0.1)]
        return self._say(self._composer.opening(view), view)

    def _owed_reply(self, view: View) -> Heard | None:
        """The latest line from a person to this role that is still waiting for an answer."""
        recent, ear = view.recent, self._composer.ear
        typing = self._name in view.typing
        if typing and view.heard and self._ends_silence(view):
            # The line on its way was meant for a silence, and no longer fits.
            heard = ear.hear(recent, len(recent) - 1)
            if len(recent) == 1 or heard.aim != "elsewhere":
                return heard
        waiting: list[int] = []
        just_spoke = recent[-1].speaker == self._name
        for index in reversed(range(max(0, len(recent) - REPLY_WINDOW), len(recent) - just_spoke)):
            turn = recent[index]
            if turn.speaker == self._name or turn.reading.flags:
                break
            if not turn.ai and ear.aim(recent, index) == "to_me":
                waiting.append(index)
        if typing:
            # Drop a remark for an answer, but not one answer for the next, or none would arrive.
            owed = view.heard is not None and waiting == [len(recent) - 1]
        else:
            owed = len(waiting) > just_spoke
        return ear.hear(recent, waiting[0]) if owed else None

    def _ends_silence(self, view: View) -> bool:
        *earlier, last = view.recent[-2:]
        return not last.ai and all(last.at - turn.at > self._settings.patience for turn in earlier)

    def _join_in(self, view: View, floor: Floor) -> list[Act]:
        """Speak unasked if there is room, or answer another AI role."""
        last, composer = view.recent[-1], self._composer
        if last.speaker == self._name or floor.run >= floor.run_limit or floor.awaits_person:
            return []
        talkativeness = self._settings.talkativeness
        alone = floor.solo and not last.ai and talkativeness > 0
        if view.heard is None and not (alone and floor.silence < self._settings.patience):
            return []
        heard = composer.ear.hear(view.recent, len(view.recent) - 1)
        if view.heard is None:
            # Nobody has taken up the only person's line, whoever it seemed to be for.
            heard = replace(heard, aim="to_all") if heard.aim == "elsewhere" else heard
            return self._say(composer.reply(heard, view), view, heard)

        if heard.aim == "to_me" and ("question" in heard.kinds or heard.hostile):
            return self._say(composer.remark(heard, view, floor), view, heard)
        chance = talkativeness * composer.thrift(view) * floor.eagerness(heard)
        luck = view.rng.random()
        choice = composer.remark(heard, view, floor) if luck < chance else None
        # With one person, hold a vague line back in case another role has an apt one.
        if choice and (choice.score >= APT or (not alone and luck < chance / 2)):
            return self._say(choice, view, heard)
        return [Wake(LONELY + luck - min(1.0, chance))] if alone else []

    def _break_silence(self, view: View, floor: Floor) -> list[Act]:
        due = floor.revival_due(self._settings.patience)
        if due is None or not self._settings.talkativeness:
            return []
        if due > 0:
            return [Wake(due + 0.1 + view.rng.random())]
        return self._say(self._composer.revival(view, floor), view)

    def _say(self, choice: Choice | None, view: View, heard: Heard | None = None) -> list[Act]:
        if choice is None:
            return []
        topics = choice.entry.topics or (heard.turn.reading.topics if heard else ())
        intent = Reading.of(
            choice.entry.feel,
            0.55 + 0.4 * view.mood.intensity,
            addressees=(choice.to,) if choice.to else (),
            topics=topics[:3],
            reason=explain(choice.option, choice.to),
        )
        after = view.rng.uniform(0.6, 1.6)
        if not view.cue:
            after += len(choice.text) / self._settings.typing_speed
        return [Say(choice.text, round(after, 2), intent, choice.key)]
