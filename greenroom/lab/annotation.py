"""Reads a transcript with the same channels and fusion as a live room."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from greenroom.affect.records import Member, Reading, Record, Setting, Turn, Utterance
from greenroom.affect.vocabulary import EMOTIONS, Emotion, Flag, fold_to_basic
from greenroom.corpora.transcripts import Row, TranscriptError
from greenroom.plugins.catalogue import Catalogue
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import run_inline
from greenroom.plugins.guard import Health
from greenroom.room.reader import Reader
from greenroom.room.screen import screen
from greenroom.room.state import WINDOW
from greenroom.scenarios.schema import Scenario

T = TypeVar("T")

BLOCK_ROWS = 512
BLOCK_CHARACTERS = 100_000
MAX_SPEAKERS = 500

_NO_SCORES: dict[Emotion, float] = dict.fromkeys(EMOTIONS, 0.0)


class Annotation(Record, frozen=True):
    speaker: str
    text: str
    emotion: Emotion
    intensity: float
    scores: dict[Emotion, float]
    basic: dict[Emotion, float]
    valence: float
    arousal: float
    topics: tuple[str, ...]
    addressees: tuple[str, ...]
    flags: tuple[Flag, ...]
    reason: str


def annotate(
    rows: Iterable[Row],
    company: Company,
    scenario: Scenario | None = None,
    *,
    preview: bool = True,
) -> Iterator[Annotation]:
    """Read each line from the earlier lines of its scene alone.

    Without `preview`, channels meet each line unprepared, as they do in a live room.
    """
    setting = setting_for(company.catalogue, scenario)
    reader = Reader(company, Health(strict=True))
    for _, lines in groupby(_previewed(rows, reader) if preview else rows, attrgetter("scene")):
        scene = _Scene(setting, scenario)
        for number, row in enumerate(lines, 1):
            utterance = scene.utterance(row)
            reading = run_inline(reader.read(utterance))
            scene.add(Turn(number, utterance.speaker, row.text, reading=reading))
            yield _annotation(row, reading)


class _Scene:
    """What a channel may know of the scene so far, in bounded memory."""

    def __init__(self, setting: Setting, scenario: Scenario | None) -> None:
        self._setting = setting
        self._scenario = scenario
        self._history: deque[Turn] = deque(maxlen=WINDOW)
        self._speakers: dict[str, None] = {}
        self._guests: dict[str, Member] = {}

    def utterance(self, row: Row) -> Utterance:
        speaker = row.speaker
        if self._scenario:
            speaker = self._scenario.role_called(speaker) or self._guest(speaker, self._scenario)
        history, speakers = tuple(self._history), tuple(self._speakers)
        return Utterance(speaker, row.text, history, self._setting, speakers)

    def add(self, turn: Turn) -> None:
        self._history.append(turn)
        _put_last(self._speakers, turn.speaker, None)

    def _guest(self, name: str, scenario: Scenario) -> str:
        """Someone with no role, such as a teacher, joins the cast so that they can be answered."""
        known = self._guests.get(name.casefold())
        guest = known or Member(name)
        _put_last(self._guests, name.casefold(), guest)
        if not known:
            cast = (*scenario.setting.cast, *self._guests.values())
            self._setting = replace(self._setting, cast=cast)
        return guest.name


def _put_last(latest: dict[str, T], name: str, value: T) -> None:
    latest.pop(name, None)
    latest[name] = value
    if len(latest) > MAX_SPEAKERS:
        del latest[next(iter(latest))]


def setting_for(catalogue: Catalogue, scenario: Scenario | None) -> Setting:
    """Without a scenario there is no cast, and every installed scenario's topics apply."""
    return scenario.setting if scenario else _every_topic(catalogue.scenarios.values())


def _previewed(rows: Iterable[Row], reader: Reader) -> Iterator[Row]:
    for block in _blocks(rows):
        run_inline(reader.preview([row.text for row in block]))
        yield from block


def _blocks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    block: list[Row] = []
    characters = 0
    try:
        for row in rows:
            block.append(row)
            characters += len(row.text)
            if len(block) >= BLOCK_ROWS or characters >= BLOCK_CHARACTERS:
                yield block
                block, characters = [], 0
    except TranscriptError:
        # Reading ahead must not cost the good rows above a mistake.
        if block:
            yield block
        raise
    if block:
        yield block


def _annotation(row: Row, reading: Reading) -> Annotation:
    scores = _NO_SCORES | reading.shares
    basic = fold_to_basic(reading.basic or scores)
    return Annotation(
        speaker=row.speaker,
        text=row.text,
        emotion=reading.emotion,
        intensity=reading.intensity,
        scores=scores,
        basic={emotion: round(p, 5) for emotion, p in basic.items()},
        valence=reading.valence,
        arousal=reading.arousal,
        topics=reading.topics,
        addressees=reading.addressees,
        flags=tuple(dict.fromkeys((*screen(row.text), *reading.flags))),
        reason=reading.reason,
    )


def _every_topic(scenarios: Iterable[Scenario]) -> Setting:
    topics: dict[str, tuple[str, ...]] = {}
    digests = []
    for scenario in scenarios:
        digests.append(scenario.digest)
        for name, documents in scenario.topics.items():
            topics[name] = tuple(dict.fromkeys((*topics.get(name, ()), *documents)))
    return Setting(topics=topics, topics_key="+".join(digests))
