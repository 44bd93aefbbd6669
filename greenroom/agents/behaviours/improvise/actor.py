"""Decides whether to speak now, later or not at all."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from greenroom.agents.behaviours.improvise import moves
from greenroom.agents.behaviours.improvise.floor import Floor
from greenroom.agents.behaviours.improvise.hearing import Ear, Heard
from greenroom.agents.behaviours.improvise.moves import Option
from greenroom.agents.behaviours.improvise.script import Choice, Script, script_for
from greenroom.agents.behaviours.improvise.stock import holding_script, stock_script
from greenroom.plugins import Act, Behaviour, Character, Reading, Say, Settings, View, Wake

# The repertoire is spread over a scene of this many seconds.
LONG_SCENE = 1800.0
# Seconds for which a person who plays alone waits before any AI role will respond.
LONELY = 1.5
# Seconds of playing time that earn as much trust as one kind line.
TRUST_TIME = 150.0
# A line that scores this much was written for the moment, so it is worth jumping in with.
APT = 3.0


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
        self._role = character.role
        self._name = character.role.name

    # Most roles are played by people, and never need these.
    @cached_property
    def _script(self) -> Script:
        return script_for(self._character.lines)

    @cached_property
    def _ear(self) -> Ear:
        return Ear(self._character)

    def act(self, view: View) -> list[Act]:
        if not view.may_speak:
            return []
        if view.cue:
            return self._say(self._obey(view), view, promptly=True)
        if not view.recent:
            return self._open(view)
        if view.recent[-1].reading.flags:
            return self._hold_back(view)
        if heard := self._owed_reply(view):
            return self._say(self._reply(heard, view), view, heard)
        if view.typing:
            # Everyone is asked again when that line arrives, unless it is cancelled.
            return [] if self._name in view.typing else [Wake(self._settings.patience)]
        floor = Floor(self._name, view)
        return self._join_in(view, floor) or self._break_silence(view, floor)

    def _obey(self, view: View) -> Choice | None:
        heard = None
        if view.recent and view.recent[-1].speaker != self._name:
            last = self._ear.hear(view.recent, len(view.recent) - 1)
            heard = None if last.turn.reading.flags else last
        if view.cue and view.cue.move:
            options = list(moves.on_cue(self._role, view.cue.move, view))
            if heard and options[0].to not in (None, heard.turn.speaker):
                heard = None
            choice = self._script.choose(options, heard, view)
            if choice := choice or stock_script().choose(options, heard, view):
                return choice
        if heard:
            return self._reply(heard, view)
        first = [] if view.recent else [Option("open", 9.0)]
        options = self._weigh([*first, *moves.unprompted(view, self._trusting(view))], view)
        return self._script.choose(options, None, view) or stock_script().choose(
            [*options, Option("answer", 0.01)], None, view
        )

    def _open(self, view: View) -> list[Act]:
        """A class gets the first chance to begin; a person alone should not have to."""
        keenness = self._role.goal.get("open", 1.0)
        if view.typing or not keenness:
            return []
        wait = (1.0 if len(view.people) <= 1 else self._settings.patience / 2) + 1 / keenness
        if view.now < wait:
            return [Wake(min(3600.0, wait - view.now + 0.1))]
        options = [Option("open", 1.0)]
        choice = self._script.choose(options, None, view)
        return self._say(choice or stock_script().choose(options, None, view), view)

    def _hold_back(self, view: View) -> list[Act]:
        """Leave a flagged line to the director. A line on its way might read as a reply to it."""
        if self._name not in view.typing or view.heard is None:
            return []
        option = Option("de_escalate", 1.0, why="as a line was flagged")
        return self._say(holding_script().choose([option], None, view), view)

    def _owed_reply(self, view: View) -> Heard | None:
        """The latest line from a person to this role that is still waiting for an answer."""
        recent = view.recent
        waiting: list[int] = []
        just_spoke = recent[-1].speaker == self._name
        for index in reversed(range(max(0, len(recent) - 8), len(recent) - just_spoke)):
            turn = recent[index]
            if turn.speaker == self._name or turn.reading.flags:
                break
            if not turn.ai and self._ear.aim(recent, index) == "to_me":
                waiting.append(index)
        if self._name in view.typing:
            # Drop a remark for an answer, but not one answer for the next, or none would arrive.
            owed = view.heard is not None and waiting == [len(recent) - 1]
        else:
            owed = len(waiting) > just_spoke
        return self._ear.hear(recent, waiting[0]) if owed else None

    def _reply(self, heard: Heard, view: View) -> Choice | None:
        options = self._weigh(moves.in_reply(self._role, heard, self._trusting(view)), view)
        last_resort = Option("answer", 0.01, heard.turn.speaker)
        return self._script.choose(options, heard, view) or stock_script().choose(
            [*(o for o in options if o.move not in ("provoke", "confide")), last_resort],
            heard,
            view,
        )

    def _join_in(self, view: View, floor: Floor) -> list[Act]:
        """Speak unasked if there is room, or answer another AI role."""
        last = view.recent[-1]
        if last.speaker == self._name or floor.run >= floor.run_limit or floor.awaits_person:
            return []
        alone = floor.solo and not last.ai
        if view.heard is None and not (alone and floor.silence < self._settings.patience):
            return []
        heard = self._ear.hear(view.recent, len(view.recent) - 1)
        if heard.aim == "elsewhere" and "question" in heard.kinds and not heard.hostile:
            # Let whoever was asked answer it.
            return [Wake(LONELY)] if alone and view.heard else self._fill_in(heard, view, alone)
        called = heard.aim == "to_me" and ("question" in heard.kinds or heard.hostile)
        chance = self._settings.talkativeness * self._thrift(view) * floor.eagerness()
        if floor.solo:
            chance += 0.15 * self._settings.talkativeness
        elif len(view.recent) > 1 and view.recent[-2].speaker == self._name:
            chance /= 2
        if view.heard is None:
            return self._fill_in(heard, view, alone)
        luck = 0.0 if called else view.rng.random()
        choice = self._remark(heard, view, floor) if luck <= chance * 1.6 else None
        # With one person, the role with the aptest line should get in first.
        bar = chance * (1.6 if choice and choice.score >= APT else 0.0 if alone else 0.7)
        if choice and (called or luck < bar):
            return self._say(choice, view, heard)
        return [Wake(LONELY + view.rng.random() - min(1.0, chance))] if alone else []

    def _fill_in(self, heard: Heard, view: View, alone: bool) -> list[Act]:
        """Nobody has taken up the only person's line."""
        if not alone or not self._settings.talkativeness:
            return []
        return self._say(self._reply(heard, view), view, heard)

    def _remark(self, heard: Heard, view: View, floor: Floor) -> Choice | None:
        options = list(moves.in_reply(self._role, heard, self._trusting(view)))
        if heard.turn.ai and "question" not in heard.kinds:
            # Two scripts have little to say to each other, so turn back to the people.
            options = [option for option in options if option.move not in ("answer", "ask")]
            options += [Option("ask", 1.0, name) for name in view.people]
        elif heard.aim != "to_me" and "question" not in heard.kinds:
            options = [
                Option(o.move, o.weight / 2, o.to, o.about) if o.move == "answer" else o
                for o in options
            ]
        if heard.aim != "to_me" and (quiet := floor.quiet_person()):
            options.append(Option("draw_in", 1.0 if floor.solo else 2.0, quiet, why=_QUIET))
        options = self._weigh(options, view)
        script = self._script if self._script.keys else stock_script()
        return script.choose(options, heard, view, ask_ai=not floor.closing)

    def _break_silence(self, view: View, floor: Floor) -> list[Act]:
        due = floor.revival_due(self._settings.patience)
        if due is None:
            return []
        if due > 0:
            return [Wake(due + 0.1 + view.rng.random())]
        options = list(moves.unprompted(view, self._trusting(view)))
        if view.people:
            quiet = floor.quiet_person() or view.rng.choice(view.people)
            options.append(Option("draw_in", 1.2, quiet, why=_QUIET))
        options = self._weigh(options, view)
        choice = self._script.choose(options, None, view, ask_ai=False)
        mild = [option for option in options if option.move not in ("provoke", "confide")]
        return self._say(choice or stock_script().choose(mild, None, view), view)

    def _weigh(self, options: Iterable[Option], view: View) -> list[Option]:
        # Nobody is taunted while a flagged line is fresh.
        delicate = any(turn.reading.flags for turn in view.recent)
        return [
            Option(option.move, weight, option.to, option.about, option.why)
            for option in options
            if not (delicate and option.move == "provoke")
            and (weight := option.weight * moves.inclination(self._role, view.mood, option.move))
        ]

    def _trusting(self, view: View) -> bool:
        """Kindness and time earn a confidence; a guarded role takes more of both."""
        if self._script.has_made("confide", view.spoken):
            return True
        kindness = sum(
            self._ear.hear(view.recent, index).kind
            for index, turn in enumerate(view.recent)
            if not turn.ai
            and self._name in turn.reading.addressees
            and turn.reading.emotion != "angry"
        )
        trust = kindness + min(1.5, view.now / TRUST_TIME)
        return trust * self._role.goal.get("confide", 1.0) >= 1.5

    def _thrift(self, view: View) -> float:
        """Falls from one as lines are used up ahead of time, to keep some for being asked."""
        keys = self._script.keys
        used = len(keys & view.spoken) / len(keys) if keys else 0.0
        ahead = used - 0.3 - 0.4 * view.now / LONG_SCENE
        return min(1.0, max(0.2, 1 - 4 * ahead))

    def _say(
        self, choice: Choice | None, view: View, heard: Heard | None = None, promptly: bool = False
    ) -> list[Act]:
        if choice is None:
            return []
        topics = choice.entry.topics or (heard.turn.reading.topics if heard else ())
        intent = Reading.of(
            choice.entry.feel,
            0.55 + 0.4 * view.mood.intensity,
            addressees=(choice.to,) if choice.to else (),
            topics=topics[:3],
            reason=moves.explain(choice.option, choice.to),
        )
        after = view.rng.uniform(0.6, 1.6)
        if not promptly:
            after += len(choice.text) / self._settings.typing_speed
        return [Say(choice.text, round(after, 2), intent, choice.key)]


_QUIET = "who had gone quiet"
