"""The scenes that the addressee model learns from and is scored on."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from greenroom.affect.records import Member
from greenroom.corpora import public
from greenroom.corpora.classroom import SCENES, Split, read_part
from greenroom.corpora.labelled import Labelled
from greenroom.language.everyday import word_set
from greenroom.language.names import roll_of
from greenroom.language.normalise import normalise
from greenroom.language.vocatives import called
from greenroom.scenarios.loader import BUNDLED, load_scenario

_GROUP_WORDS = word_set("guys everyone anyone people all")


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
    the speaker before it, as spoken turns seldom cross. One that may be for the group has no label.
    """
    rows = [line.row for line in public.meld(text_folder / "meld", "train")]
    scenes = []
    for _, group in groupby(rows, lambda row: row.scene):
        dialogue = list(group)
        speakers = [row.speaker for row in dialogue]
        roll = roll_of([Member(name) for name in dict.fromkeys(speakers)])
        lines = []
        for at, row in enumerate(dialogue):
            words = normalise(row.text).words
            before = [name for name in speakers[:at] if name != row.speaker][-1:]
            calls = [name for name in called(words, roll.find(words)) if name != row.speaker]
            to = calls or (before if _GROUP_WORDS.isdisjoint(words) else ())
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
