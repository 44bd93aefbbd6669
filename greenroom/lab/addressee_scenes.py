"""The scenes that the addressee model learns from and is scored on."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from greenroom.affect.records import Member
from greenroom.corpora.classroom import SCENES, Split, read_part
from greenroom.corpora.labelled import Labelled
from greenroom.corpora.transcripts import Row
from greenroom.language.everyday import word_set
from greenroom.language.names import roll_of
from greenroom.language.nicknames import TITLES, Likeness
from greenroom.language.normalise import normalise
from greenroom.language.vocatives import called
from greenroom.scenarios.loader import BUNDLED, load_scenario

_GROUP_WORDS = word_set("guys everyone anyone people all")
_THIRD_PERSON = re.compile(
    r"\b(?:he|she|him|her(?= (?:a|alone|and|to|up|off|in|on)\b|\W*$))\b", re.IGNORECASE
)


class Scene(NamedTuple):
    lines: list[Labelled]
    cast: tuple[Member, ...] = ()


def scenes_of(lines: Iterable[Labelled]) -> list[Scene]:
    return [Scene(list(group)) for _, group in groupby(lines, lambda line: line.row.scene)]


def classroom_scenes(split: Split) -> list[Scene]:
    """Each scene with its scenario's cast, or else with everyone who speaks in it."""
    scenes = []
    for part, scenario in SCENES.items():
        cast = load_scenario(BUNDLED / scenario).setting.cast if scenario else ()
        for lines, _ in scenes_of(read_part(part, split)):
            speakers = dict.fromkeys(line.row.speaker for line in lines)
            scenes.append(Scene(lines, cast or tuple(map(Member, speakers))))
    return scenes


def television_scenes(text_folder: Path) -> list[Scene]:
    """MELD train, which has no addressees. A line is taken to be for whoever it calls, or else for
    the speaker before it or the one after it, with no way to tell which.
    """
    with (text_folder / "meld" / "train_sent_emo.csv").open(encoding="utf-8", newline="") as file:
        rows = [Row(r["Speaker"], r["Utterance"], r["Dialogue_ID"]) for r in csv.DictReader(file)]
    scenes = []
    for _, group in groupby(rows, lambda row: row.scene):
        dialogue = list(group)
        speakers = [row.speaker for row in dialogue]
        roll = roll_of([Member(name) for name in dict.fromkeys(speakers)])
        lines = []
        for at, row in enumerate(dialogue):
            words = normalise(row.text).words
            before = [name for name in speakers[:at] if name != row.speaker][-1:]
            after = [name for name in speakers[at:] if name != row.speaker][:1]
            calls = [name for name in called(words, roll.find(words)) if name != row.speaker]
            to = calls or (before + after if _GROUP_WORDS.isdisjoint(words) else ())
            lines.append(Labelled(row, addressees=tuple(to) or None))
        scenes.append(Scene(lines))
    return scenes


def uncast(scene: Scene) -> Scene:
    """The scene as a plain transcript, where nobody can be addressed before they have spoken."""
    lines, spoken = [], set()
    for line in scene.lines:
        known = tuple(name for name in line.addressees or () if name in spoken)
        lines.append(line._replace(addressees=known or None) if line.addressees else line)
        spoken.add(line.row.speaker)
    return Scene(lines)


def variants(scene: Scene, random: Random) -> Iterator[Scene]:
    """The scene as written and as others might have typed it, with and without its cast."""
    yield scene
    yield uncast(scene)
    unlisted = tuple(Member(member.name) for member in scene.cast)
    yield Scene(_retyped(scene, random), unlisted)
    yield uncast(Scene(_retyped(scene, random)))
    yield uncast(Scene(_excerpt(scene, random)))


def _retyped(scene: Scene, random: Random) -> list[Labelled]:
    """Add calls and mentions under odd spellings, and let some lines cross as they do in a chat."""
    roll = roll_of(scene.cast)
    lines = []
    for line in scene.lines:
        text, to = line.row.text, line.addressees or ()
        absent = [m.name for m in scene.cast if m.name not in (*to, line.row.speaker)]
        if absent:
            text = _THIRD_PERSON.sub(_respelt(random.choice(absent), random), text, count=1)
        guesses = roll.guess(normalise(text).words)
        named = any(m.name in to and m.likeness < Likeness.NEAR for m in guesses)
        if len(to) == 1 and not named and "*" not in text and random.random() < 0.15:
            name, comma = _respelt(to[0], random), random.choice(("", "", ","))
            body = text.rstrip(".?!")
            ending = f"{body}{comma} {name}{text[len(body) :]}"
            text = random.choice((f"{name}{comma} {text}", ending))
        lines.append(line._replace(row=line.row._replace(text=text)))
    for at in range(1, len(lines)):
        first, second = lines[at - 1 : at + 1]
        apart = first.row.speaker not in (second.row.speaker, *(second.addressees or ()))
        if apart and second.addressees and random.random() < 0.3:
            lines[at - 1 : at + 1] = second, first
    return lines


def _excerpt(scene: Scene, random: Random) -> list[Labelled]:
    """What two or three of the characters say to each other, as small scenes are rare."""
    speakers = [line.row.speaker for line in scene.lines]
    kept = set(random.sample(speakers, min(3, len(speakers))))
    return [
        line
        for line in scene.lines
        if line.row.speaker in kept and line.addressees and kept.issuperset(line.addressees)
    ]


def _respelt(name: str, random: Random) -> str:
    word = next((w for w in name.lower().split() if w not in TITLES), name.lower())
    if len(word) < 4:
        return word
    at = random.randrange(1, len(word) - 1)
    return random.choice((
        word,
        word[:3],
        word[:4],
        word[: random.choice((3, 4))] + random.choice(("y", "ie", "o")),
        word[:at] + word[at + 1 :],
        word[:at] + word[at] + word[at:],
        word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        word[:at] + random.choice("aeiourstn") + word[at + 1 :],
    ))  # fmt: skip
