"""Decides what a character would say: which moves are open, and which line makes one best."""

from collections.abc import Iterable

from greenroom.agents.behaviours.improvise import moves
from greenroom.agents.behaviours.improvise.floor import Floor
from greenroom.agents.behaviours.improvise.hearing import Ear, Heard
from greenroom.agents.behaviours.improvise.moves import Option
from greenroom.agents.behaviours.improvise.script import Choice, script_for
from greenroom.agents.behaviours.improvise.stock import stock_script
from greenroom.plugins import Character, View

# The repertoire is spread over a scene of this many seconds.
LONG_SCENE = 1800.0
# A role confides once its trust, multiplied by its `confide` goal, reaches this.
ENOUGH_TRUST = 1.5
# Seconds of playing time that earn as much trust as one kind line.
TRUST_TIME = 150.0
# Kind lines count for this many lines afterwards.
FRESH = 24
# A line that scores less than this would ignore the question that it follows.
EVASIVE = 0.3
_QUIET = "who had gone quiet"


class Composer:
    """Finds one role's next line, for each reason that it might have to speak."""

    def __init__(self, character: Character) -> None:
        self._role = character.role
        self._script = script_for(character.lines)
        self.ear = Ear(character)

    def opening(self, view: View) -> Choice | None:
        return self._choose([Option("open", 1.0)], None, view)

    def reply(self, heard: Heard, view: View) -> Choice | None:
        """Answer a line that must not go unanswered."""
        options = self._weigh(moves.in_reply(self._role, heard, self._trusting(view)), view)
        own = self._script.choose(options, heard, view)
        if own and (own.score >= EVASIVE or "question" not in heard.kinds):
            return own
        last_resort = Option("answer", 0.01, heard.turn.speaker)
        return stock_script().choose([*_mild(options), last_resort], heard, view) or own

    def remark(self, heard: Heard, view: View, floor: Floor) -> Choice | None:
        """Add something after a line that could go unanswered."""
        options = list(moves.in_reply(self._role, heard, self._trusting(view)))
        if heard.turn.ai and "question" not in heard.kinds:
            # Two scripts have little to say to each other, so turn back to the people.
            options = [option for option in options if option.move not in ("answer", "ask")]
            options += [Option("ask", 1.0, name) for name in view.people]
        if heard.aim != "to_me" and (quiet := floor.quiet_person()):
            options.append(Option("draw_in", 2.0, quiet, why=_QUIET))
        options = self._weigh(options, view)
        if not self._script.keys:
            return stock_script().choose(_mild(options), heard, view, ask_ai=not floor.closing)
        return self._script.choose(options, heard, view, ask_ai=not floor.closing)

    def revival(self, view: View, floor: Floor) -> Choice | None:
        options = list(moves.unprompted(self._trusting(view)))
        if view.people:
            quiet = floor.quiet_person() or view.rng.choice(view.people)
            options.append(Option("draw_in", 1.0, quiet, why=_QUIET))
        return self._choose(self._weigh(options, view), None, view, ask_ai=False)

    def on_cue(self, view: View) -> Choice | None:
        """Make the director's move, or else whichever suits the moment."""
        heard = None
        if view.recent and view.recent[-1].speaker != self._role.name:
            last = self.ear.hear(view.recent, len(view.recent) - 1)
            heard = None if last.turn.reading.flags else last
        if view.cue and view.cue.move:
            option = moves.on_cue(self._role, view.cue.move, view)
            follows = heard if heard and option.to in (None, heard.turn.speaker) else None
            for script in (self._script, stock_script()):
                if choice := script.choose([option], follows, view):
                    return choice
        if heard:
            return self.reply(heard, view)
        if not view.recent:
            return self.opening(view)
        options = self._weigh(moves.unprompted(self._trusting(view)), view)
        return self._choose([*options, Option("answer", 0.01)], None, view)

    def thrift(self, view: View) -> float:
        """Falls from one as lines are used up ahead of time, to keep some for being asked."""
        keys = self._script.keys
        used = len(keys & view.spoken) / len(keys) if keys else 0.0
        ahead = used - 0.3 - 0.4 * view.now / LONG_SCENE
        return min(1.0, max(0.2, 1 - 4 * ahead))

    def _choose(
        self, options: list[Option], heard: Heard | None, view: View, ask_ai: bool = True
    ) -> Choice | None:
        own = self._script.choose(options, heard, view, ask_ai=ask_ai)
        return own or stock_script().choose(_mild(options), heard, view, ask_ai=ask_ai)

    def _weigh(self, options: Iterable[Option], view: View) -> list[Option]:
        return [
            Option(option.move, weight, option.to, option.about, option.why)
            for option in options
            if not (view.delicate and option.move == "provoke")
            and (weight := option.weight * moves.inclination(self._role, view.mood, option.move))
        ]

    def _trusting(self, view: View) -> bool:
        """Kindness and time earn a confidence; a guarded role takes more of both."""
        if self._script.has_made("confide", view.spoken):
            return True
        recent = view.recent
        kindness = sum(
            self.ear.hear(recent, index).kind
            for index in range(max(0, len(recent) - FRESH), len(recent))
            if not (recent[index].ai or recent[index].reading.flags)
            and self._role.name in recent[index].reading.addressees
        )
        trust = kindness + min(ENOUGH_TRUST, view.now / TRUST_TIME)
        return trust * self._role.goal.get("confide", 1.0) >= ENOUGH_TRUST


def _mild(options: Iterable[Option]) -> list[Option]:
    """Stock lines know nothing of a character, so they taunt or confide only on cue."""
    return [option for option in options if option.move not in ("provoke", "confide")]
