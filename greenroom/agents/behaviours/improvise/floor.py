"""Turn-taking: how much has been said, by whom, and whether there is room for more."""

from collections import Counter
from itertools import pairwise

from greenroom.affect.vocabulary import HOSTILE
from greenroom.agents.behaviours.improvise.hearing import Heard
from greenroom.plugins import View

# A share is judged over this many of the latest lines.
WINDOW = 15
# A person is quiet after this many lines without one of their own.
QUIET_FOR = 8
# AI lines in a row, by all AI roles together, that follow a person's line unprompted.
RUN_WITH_ONE_PERSON = 3
RUN_WITH_SEVERAL = 2
# Further lines that try to revive a silent scene. After them the AI waits for a person.
REVIVALS = 3


class Floor:
    """The state of the conversation, as one role sees it."""

    def __init__(self, name: str, view: View) -> None:
        self._name, self._view = name, view
        self.run = 0
        for turn in reversed(view.recent):
            if not turn.ai:
                break
            self.run += 1
        self.solo = len(view.people) <= 1
        self.run_limit = RUN_WITH_ONE_PERSON if self.solo else RUN_WITH_SEVERAL
        self.silence = view.now - (view.recent[-1].at if view.recent else 0.0)

    @property
    def closing(self) -> bool:
        """The next AI line is the last of its run, so it should hand over to a person."""
        return self.run + 1 >= self.run_limit

    @property
    def awaits_person(self) -> bool:
        """An AI role has just asked a person something, and not as a taunt."""
        last = self._view.recent[-1]
        if last.reading.emotion in HOSTILE and last.reading.addressees:
            return False
        asked = set(last.reading.addressees) or set(self._view.people)
        return last.ai and "?" in last.text and not asked.isdisjoint(self._view.people)

    def eagerness(self, heard: Heard) -> float:
        """The chance of speaking unasked that steers this role towards an equal share."""
        view = self._view
        if heard.aim == "elsewhere" and "question" in heard.kinds and not heard.hostile:
            # Let whoever was asked answer it.
            return 0.0
        if heard.aim == "about_me" and not heard.hostile:
            # Speaking up at its own name would look like mistaking it for a call.
            return 0.0
        window = view.recent[-WINDOW:]
        speakers = Counter(turn.speaker for turn in window)
        # People who have stopped typing are not owed a share.
        active = sum(name in speakers for name in view.people)
        fair = 1 / max(2, len(view.ai_roles) + (active + len(view.people)) / 2)
        owed = fair * (len(window) + 1) - speakers[self._name]
        drama = 0.35 if heard.upset or heard.hostile else 0.0
        chance = 0.35 + 0.45 * owed + drama + 0.25 * self.solo
        if not self.solo and len(window) > 1 and window[-2].speaker == self._name:
            chance /= 2
        return min(1.0, max(drama * 0.7, chance))

    def quiet_person(self) -> str | None:
        """Someone who has long said nothing, and whom nobody has just turned to."""
        view = self._view
        window = view.recent[-QUIET_FOR:]
        if len(window) < QUIET_FOR:
            return None
        involved = {turn.speaker for turn in window}
        involved.update(name for turn in window if turn.ai for name in turn.reading.addressees)
        quiet = [name for name in view.people if name not in involved]
        return view.rng.choice(quiet) if quiet else None

    def revival_due(self, patience: float) -> float | None:
        """Seconds until the silence is long enough to break, or None if it is to be left."""
        view = self._view
        run = pairwise(view.recent[-self.run - 1 :])
        after_silence = sum(later.at - earlier.at > patience for earlier, later in run)
        tries = max(after_silence, self.run - self.run_limit)
        if tries >= REVIVALS:
            return None
        # Whoever spoke last gives the other AI roles the first chance.
        again = 2.0 if view.recent[-1].speaker == self._name else 0.0
        return patience * (1 + tries) + again - self.silence
