"""Finds strong emotional cues, and works out whose they are and whether they are denied."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product, takewhile
from typing import Literal, NamedTuple

import spacy
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc

from greenroom.affect.vocabulary import Emotion
from greenroom.channels.chat.rules import lexicon
from greenroom.language.normalise import Message, is_break

Kind = Literal["expression", "hint", "state", "insult", "direction", "emoji"]

_WEIGHTS: Mapping[Kind, float] = {
    "expression": 1.0, "hint": 0.5, "state": 1.2, "insult": 1.1, "direction": 1.3, "emoji": 1.05,
}  # fmt: skip
# Thanks and apologies are the point of a line, whatever praise or sorrow comes with them.
_COURTESY_GAIN = 1.4
# Denying a pleasant emotion shows an unpleasant one. Denying the others shows nothing.
_WHEN_DENIED: Mapping[Emotion, Emotion] = {
    "happy": "sad",
    "approval": "disapproval",
    "grateful": "disapproval",
    "regretful": "disapproval",
    "caring": "disapproval",
}
_MILDER_THAN_ANGER: tuple[Emotion, ...] = ("disapproval", "frustrated")
NEGATORS = frozenset(("not", "never", "hardly", "nobody", "nothing", "neither"))
# "Never been so happy" and "cannot stop crying" deny nothing.
_CANCELS_NEGATION = frozenset(("been", "felt", "stop", "help", "only", "lie"))
_NEGATION_REACH = 4
_BOOSTERS = frozenset(("so", "very", "really", "such", "totally", "absolutely", "completely"))
_SOFTENERS = frozenset(("bit", "little", "slightly", "kind", "sort", "quite"))
_SELF = frozenset(("i", "me", "we", "us", "myself"))
_LISTENER = frozenset(("you", "your"))
_OTHERS = frozenset(("he", "she", "they", "him", "her", "them", "everyone", "people", "is"))
_CLAUSE_WORDS = frozenset(("but", "because"))
_UNKNOWN = "_"


class _Cue(NamedTuple):
    emotion: Emotion
    kind: Kind
    opens: bool
    closes: bool


class _Evidence(NamedTuple):
    emotion: Emotion
    weight: float
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """Weights for some emotions, how strongly they are shown, and why, in plain words."""

    weights: Mapping[Emotion, float]
    intensity: float
    reason: str


class CueRules:
    """The lexicon, compiled into a spaCy matcher."""

    def __init__(self) -> None:
        self._vocab = spacy.blank("xx").vocab
        self._matcher = PhraseMatcher(self._vocab)
        self._cues: dict[int, _Cue] = {}
        phrases: dict[_Cue, list[list[str]]] = defaultdict(list)
        for cue, words in _entries():
            phrases[cue].append(words)
        for cue, listed in phrases.items():
            self._matcher.add(repr(cue), [Doc(self._vocab, words=words) for words in listed])
            self._cues[self._vocab.strings[repr(cue)]] = cue
        self.words = frozenset(w for listed in phrases.values() for words in listed for w in words)

    def judge(self, message: Message, names: Container[str] = ()) -> Verdict | None:
        """The emotions that the line shows by itself, if any. `names` are other people's."""
        words = message.words
        found = list(self._weigh(words, names))
        if not found:
            shouting = message.shouted and len(words) > 2
            return Verdict({"angry": 0.6}, 0.6, "it is in capitals") if shouting else None
        weights: dict[Emotion, float] = defaultdict(float)
        for emotion, weight, _ in found:
            weights[emotion] += weight
        if "angry" in weights:
            # Anger includes the milder hostile emotions, so their cues support it.
            weights["angry"] += sum(weights.get(milder, 0.0) for milder in _MILDER_THAN_ANGER) / 2
        best = max(weights, key=weights.__getitem__)
        reason = max((e for e in found if e.emotion == best), key=lambda e: e.weight).reason
        emphasis = 0.2 * message.shouted + 0.1 * message.stretched + 0.07 * min(3, words.count("!"))
        intensity = min(1.0, 0.2 + 0.35 * min(weights[best], 1.8) + emphasis)
        return Verdict(weights, intensity, reason + ", with capitals" * message.shouted)

    def _weigh(self, words: Sequence[str], names: Container[str]) -> Iterator[_Evidence]:
        last_but = max((place for place, word in enumerate(words) if word == "but"), default=0)
        taken = 0
        for start, end, cue in self._matches(words):
            # Words that belong to an earlier cue, such as its "not", are spent.
            before = _clause_before(words, start)
            evidence = _interpret(cue, " ".join(words[start:end]), before, start - taken, names)
            taken = end
            if evidence:
                scale = 0.5 if end <= last_but else 1.0
                scale *= 1.3 if _BOOSTERS.intersection(before[:2]) else 1.0
                scale *= 0.7 if _SOFTENERS.intersection(before[:2]) else 1.0
                # Of two equal cues the later wins: lines tend to end on their point.
                yield evidence._replace(weight=evidence.weight * (scale + 0.01 * end / len(words)))

    def _matches(self, words: Sequence[str]) -> list[tuple[int, int, _Cue]]:
        # spaCy keeps every string that it is shown, so it is shown only the lexicon's words.
        doc = Doc(self._vocab, words=[word if word in self.words else _UNKNOWN for word in words])
        fitting = [
            (start, end, self._cues[key])
            for key, start, end in self._matcher(doc)
            if _fits(self._cues[key], words, start, end)
        ]
        fitting.sort(key=lambda match: (match[0] - match[1], match[2].kind != "direction"))
        covered: set[int] = set()
        kept = []
        for start, end, cue in fitting:
            if covered.isdisjoint(range(start, end)):
                covered.update(range(start, end))
                kept.append((start, end, cue))
        return sorted(kept)


def _entries() -> Iterator[tuple[_Cue, list[str]]]:
    tables: Mapping[Kind, Mapping[Emotion, str]] = {
        "expression": lexicon.EXPRESSIONS,
        "hint": lexicon.HINTS,
        "state": lexicon.STATES,
        "insult": {"angry": lexicon.INSULTS},
        "direction": lexicon.DIRECTIONS,
        "emoji": {emotion: ",".join(emoji) for emotion, emoji in lexicon.EMOJI.items()},
    }
    for kind, table in tables.items():
        for emotion, listed in table.items():
            for entry in map(str.strip, listed.split(",")):
                cue = _Cue(emotion, kind, entry.startswith("^"), entry.endswith("$"))
                for choice in product(*(slot.split("/") for slot in entry.strip("^$").split())):
                    yield cue, [word for part in choice for word in part.split("+") if word != "_"]


def _fits(cue: _Cue, words: Sequence[str], start: int, end: int) -> bool:
    if cue.kind == "direction":
        return words[:start].count("*") % 2 == 1
    opens = start == 0 or is_break(words[start - 1])
    closes = end == len(words) or is_break(words[end])
    return (opens or not cue.opens) and (closes or not cue.closes)


def _clause_before(words: Sequence[str], start: int) -> list[str]:
    """The clause's words before `start`, nearest first."""
    nearest = reversed(words[max(0, start - 8) : start])
    return list(takewhile(lambda word: not is_break(word) and word not in _CLAUSE_WORDS, nearest))


def _denied(before: Sequence[str]) -> bool:
    if before[:1] == ["no"] and len(before) > 1:
        return True
    for word in before[:_NEGATION_REACH]:
        if word in _CANCELS_NEGATION:
            break
        if word in NEGATORS:
            return True
    return False


def _subject(before: Sequence[str], names: Container[str]) -> Literal["self", "you", "other", ""]:
    for word in before:
        if word in _SELF:
            return "self"
        if word in _LISTENER:
            return "you"
        if word in _OTHERS or word in names:
            return "other"
    # An order, as in "stop sulking", is about the listener.
    return "you" if "stop" in before or "quit" in before else ""


def _interpret(
    cue: _Cue, phrase: str, before: Sequence[str], unspent: int, names: Container[str]
) -> _Evidence | None:
    weight = _WEIGHTS[cue.kind]
    if cue.kind == "emoji":
        return _Evidence(cue.emotion, weight, f"it has the face or sign {phrase}")
    if cue.kind == "direction":
        return _Evidence(cue.emotion, weight, f"the stage direction says “{phrase}”")
    # A cue that brings its own subject starts a new clause: "do not go i love you".
    denied = phrase.partition(" ")[0] not in ("i", "we", "you") and _denied(before[:unspent])
    subject = _subject(before, names)
    if cue.kind == "insult":
        if denied and "call" in before:
            return _Evidence("disapproval", weight, f"it objects to “{phrase}”")
        if denied:
            return _Evidence("caring", 0.7, f"it denies “{phrase}”") if subject == "you" else None
        if subject == "self" and phrase != "liar":
            return _Evidence("sad", weight, f"“{phrase}” is about the speaker")
        return _Evidence("angry", weight, f"“{phrase}” is an insult")
    if cue.kind == "state" and subject in ("you", "other"):
        concerned = cue.emotion in ("sad", "worried") and subject == "you" and not denied
        return _Evidence("caring", 0.5, f"it notices “{phrase}” in another") if concerned else None
    if denied:
        opposite = _WHEN_DENIED.get(cue.emotion)
        return _Evidence(opposite, weight, f"it denies “{phrase}”") if opposite else None
    if cue.emotion in ("grateful", "regretful"):
        weight *= _COURTESY_GAIN
    return _Evidence(cue.emotion, weight, f"it says “{phrase}”")
