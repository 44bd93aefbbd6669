"""A role's authored lines, and the search for the one that fits best."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

from greenroom.affect.vocabulary import Emotion
from greenroom.agents.behaviours.improvise.hearing import Heard
from greenroom.agents.behaviours.improvise.language import echoes, plain
from greenroom.agents.behaviours.improvise.moves import Option
from greenroom.plugins import View
from greenroom.scenarios.repertoire import AuthoredLine, Kind, Move, Repertoire, authored, listed

# How much likelier a line becomes for each condition that shows it was written for this moment.
_FOR_WORDS = 8.0
_FOR_KIND = 4.0
_FOR_BROAD_KIND: dict[Kind, float] = {
    "statement": 1.0, "question": 1.0, "yes_no": 1.6, "why": 2.5, "laughter": 2.5,
}  # fmt: skip
_FOR_EMOTION = 1.8
_FOR_TOPIC = 1.5
_FOR_NAME = 1.25

_USUAL_FEELING: dict[Move, Emotion] = {
    "comfort": "caring", "challenge": "disapproval", "side_with": "approval",
    "draw_in": "caring", "de_escalate": "worried", "provoke": "disapproval", "defend": "angry",
    "confide": "sad", "thank": "grateful", "apologise": "regretful",
}  # fmt: skip


class Entry:
    """An authored line, ready to be matched."""

    def __init__(self, move: Move, line: AuthoredLine) -> None:
        self.feel = line.feel or _USUAL_FEELING.get(move, "neutral")
        self.to, self.about = listed(line.to), listed(line.about)
        self.not_to = listed(line.not_to)
        self.topics = listed(line.topics)
        self.before, self.after = line.before, line.after
        # Keyed by wording alone, so that two roles never say the same line either.
        self.wordings = {_key(wording): wording for wording in listed(line.say)}
        # A second mention of a subject, or a second confidence, builds on the first.
        self.in_order = bool(line.words) or move == "confide"
        self._hears = frozenset(listed(line.hears))
        self._kinds: frozenset[Kind] = frozenset(listed(line.kind))
        self._cues = tuple(
            plain(cue)[:-1] if cue.endswith("*") else plain(cue) for cue in listed(line.words)
        )
        self.responsive = bool(self._hears or self._kinds or self.topics or self._cues)

    def fit(self, heard: Heard | None) -> float:
        """Zero if the line cannot follow what was heard; higher the more exactly it does."""
        fit = _FOR_NAME if self.to or self.about else 1.0
        if not self.responsive:
            return fit
        if heard is None:
            return 0.0
        if self._kinds:
            if not (shared := self._kinds & heard.kinds):
                return 0.0
            fit *= max(_FOR_BROAD_KIND.get(kind, _FOR_KIND) for kind in shared)
        if self._hears:
            if heard.turn.reading.emotion not in self._hears:
                return 0.0
            fit *= _FOR_EMOTION
        if self.topics:
            if not any(topic in self.topics for topic in heard.turn.reading.topics):
                return 0.0
            fit *= _FOR_TOPIC
        if self._cues:
            words = heard.words
            if not (found := [cue for cue in self._cues if cue in words]):
                return 0.0
            # A phrase, or several of the words, is better evidence than one word.
            fit *= _FOR_WORDS * (1 + sum(len(cue.split()) for cue in found)) / 2
        return fit


@dataclass(frozen=True, slots=True)
class Choice:
    """A line ready to say."""

    option: Option
    entry: Entry
    text: str
    key: str
    to: str | None
    score: float


class Script:
    """One repertoire. It holds nothing about any scene, so rooms share it."""

    def __init__(self, lines: Iterable[tuple[Move, Iterable[str | AuthoredLine]]]) -> None:
        self._entries = {
            move: [Entry(move, authored(line)) for line in entries] for move, entries in lines
        }
        self._keys_of = {
            move: frozenset(key for entry in entries for key in entry.wordings)
            for move, entries in self._entries.items()
        }
        self.keys: frozenset[str] = frozenset().union(*self._keys_of.values())

    def has_made(self, move: Move, spoken: frozenset[str]) -> bool:
        return not spoken.isdisjoint(self._keys_of.get(move, ()))

    def choose(
        self, options: Iterable[Option], heard: Heard | None, view: View, *, ask_ai: bool = True
    ) -> Choice | None:
        """The unspoken line that fits best, with a little luck to vary one scene from the next."""
        ranked = sorted(self._candidates(options, heard, view), key=lambda found: -found[0])
        typed = [turn.text for turn in view.recent[-6:] if not turn.ai]
        for score, option, entry, to in ranked:
            unspoken = [key for key in entry.wordings if key not in view.spoken]
            if not entry.in_order:
                view.rng.shuffle(unspoken)
            for key in unspoken:
                text = _fill(entry.wordings[key], to, option.about)
                if text is None or (not ask_ai and to in view.ai_roles and "?" in text):
                    continue
                if not any(echoes(text, theirs) for theirs in typed):
                    return Choice(option, entry, text, key, to, score)
        return None

    def _candidates(
        self, options: Iterable[Option], heard: Heard | None, view: View
    ) -> Iterator[tuple[float, Option, Entry, str | None]]:
        for option in options:
            for entry in self._entries.get(option.move, ()):
                to = option.to
                if to in entry.not_to or (entry.to and to is not None and to not in entry.to):
                    continue
                if entry.about and option.about not in entry.about:
                    continue
                if not (fit := entry.fit(heard)):
                    continue
                if entry.before and self.has_made(entry.before, view.spoken):
                    continue
                if entry.after and not self.has_made(entry.after, view.spoken):
                    continue
                if entry.to and to is None and (to := _listener(entry, view)) is None:
                    continue
                # The scene is for the people in it.
                interest = 0.7 if to in view.ai_roles else 1.0
                yield option.weight * fit * interest * view.rng.uniform(0.5, 1), option, entry, to


def script_for(lines: Repertoire) -> Script:
    return _shared_script(tuple(lines.items()))


_shared_script = lru_cache(maxsize=128)(Script)


def _listener(entry: Entry, view: View) -> str | None:
    """Someone on stage to whom the line can be said, a person if possible."""
    for present in (view.people, view.ai_roles):
        if names := [name for name in entry.to if name in present]:
            return view.rng.choice(names)
    return None


def _fill(wording: str, to: str | None, about: str | None) -> str | None:
    """Slots take cast names and nothing else, so no pupil's words can get into a line."""
    for slot, name in (("{to}", to), ("{about}", about)):
        if slot in wording:
            if name is None:
                return None
            wording = wording.replace(slot, name)
    return wording


def _key(wording: str) -> str:
    return blake2b(wording.casefold().encode(), digest_size=6).hexdigest()
