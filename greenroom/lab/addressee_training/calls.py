"""Trains the part of the addressee model that tells a call from a mention."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from greenroom.affect.records import Member
from greenroom.channels.chat.encoder.addressees.calls import clues
from greenroom.corpora import public
from greenroom.lab.addressee_training.scenes import Scene
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.names import Mention, roll_of
from greenroom.language.nicknames import Likeness
from greenroom.language.normalise import is_break, normalise
from greenroom.language.vocatives import is_call, is_object, is_subject, lists

Words = tuple[str, ...]

_THIRD_PERSONS = ("he", "she", "him", "her")
# These end questions: "what are you on about".
_STRANDED = ("about", "for", "on", "at", "from")
_REAL_WEIGHT = 4.0
_TELEVISION_WEIGHT = 0.4
_LEAST_USES = 4
_MASK = "maskedname"


class Example(NamedTuple):
    """The words before and after a name."""

    before: Words
    after: Words
    called: bool
    weight: float = 1.0


def train_calls(scenes: Iterable[Scene], text_folder: Path, random: Random) -> dict[str, float]:
    """The log odds that each clue adds."""
    examples = [
        *_classroom(scenes, random),
        *_television(text_folder, random),
        *_comments(text_folder),
    ]
    # Pupils leave commas out, so the words alone must also be enough.
    examples += [e._replace(before=_bare(e.before), after=_bare(e.after)) for e in examples]
    counter = CountVectorizer(analyzer=lambda e: clues(e.before, e.after), min_df=3)
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=300).fit(
        counter.fit_transform(examples),
        [example.called for example in examples],
        sample_weight=np.array([example.weight for example in examples]),
    )
    odds = zip(counter.get_feature_names_out(), model.coef_[0].tolist(), strict=True)
    return {clue: weight for clue, weight in odds if abs(weight) > 0.02}


def ordinary_words(text_folder: Path) -> list[str]:
    """Words that are seldom names. GoEmotions suits, because its names are masked."""
    uses = Counter(word for text in _goemotions(text_folder) for word in normalise(text).words)
    return sorted(word for word, count in uses.items() if count >= _LEAST_USES)


def _classroom(scenes: Iterable[Scene], random: Random) -> Iterator[Example]:
    for scene in scenes:
        roll = roll_of(scene.cast)
        for line in scene.lines:
            words = normalise(line.row.text).words
            sure = [m for m in roll.guess(words) if m.likeness <= Likeness.PART]
            for group in lists(words, sure):
                before, after = words[: group[0].start], words[group[-1].end :]
                called = group[0].name in (line.addressees or ()) and after[:1] != ("'s",)
                yield Example(before, after, called, _REAL_WEIGHT)
            yield from _mentions_for_pronouns(words)
            if line.addressees and not sure:
                yield from _added_calls(words, random)


def _television(text_folder: Path, random: Random) -> Iterator[Example]:
    """MELD has no addressees, but its careful commas show which names are calls."""
    rows = [line.row for line in public.meld(text_folder / "meld", "train")]
    speakers = Counter(row.speaker for row in rows)
    roll = roll_of([Member(name) for name, _ in speakers.most_common(40) if name.isalpha()])
    for row in rows:
        words = normalise(row.text).words
        names = [m for m in roll.find(words) if words[m.start] not in FUNCTION_WORDS]
        for group in lists(words, names):
            before, after = words[: group[0].start], words[group[-1].end :]
            opens, closes = not before or is_break(before[-1]), not after or is_break(after[0])
            if (opens and closes) or not is_call(before, after):
                yield Example(before, after, opens and closes)
        made = [*_mentions_for_pronouns(words)]
        if "you" in words and not names:
            made += _added_calls(words, random)
        yield from (example._replace(weight=_TELEVISION_WEIGHT) for example in made)


def _comments(text_folder: Path) -> Iterator[Example]:
    """GoEmotions masks thousands of names, nearly all of people who are talked about."""
    for text in _goemotions(text_folder):
        if "[NAME]" not in text:
            continue
        words = normalise(text.replace("[NAME]", _MASK)).words
        masked = [Mention(_MASK, at, at + 1) for at, word in enumerate(words) if word == _MASK]
        for group in lists(words, masked):
            before, after = words[: group[0].start], words[group[-1].end :]
            if not is_call(before, after):
                yield Example(before, after, False)


def _goemotions(text_folder: Path) -> list[str]:
    return [text for text, _ in public.goemotions(text_folder / "goemotions", "train")]


def _mentions_for_pronouns(words: Words) -> Iterator[Example]:
    """A name that takes the place of "he" or "him" is talked about."""
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        owns = bool(after) and not is_break(after[0]) and after[0] not in FUNCTION_WORDS
        if word == "his" or (word == "her" and owns):
            yield Example(before, ("'s", *after), False)
        elif word in _THIRD_PERSONS or (word == "me" and before and not is_break(before[-1])):
            yield Example(before, after, False)


def _added_calls(words: Words, random: Random) -> Iterator[Example]:
    """A name added at the edge of a clause is called."""
    if "*" in words[1:]:
        # Except in a stage direction, which nobody says aloud.
        close = words.index("*", 1)
        if words[:close].count("*") == 1:
            yield Example((*words[:close], ","), words[close:], False, 0.5)
    if not words or "*" in words:
        return
    ends = [at for at, word in enumerate((*words, ".")) if at and is_break(word)]
    end = random.choice([at for at in ends if not is_break(words[at - 1])] or [len(words)])
    # Without its comma, "i see, dave" would teach that "see dave" is a call.
    if words[end - 1] in _STRANDED or not is_object(words[:end]):
        yield Example((*words[:end], ","), words[end:], True, 0.5)
    if random.random() < 0.05:
        at = random.choice((0, end))
        yield Example((*words[:at], "@"), words[at:], True)
    if not is_subject(words):
        yield Example((), (",", *words), True, 0.5)


def _bare(words: Words) -> Words:
    return tuple(word for word in words if word != ",")
