"""Reads a transcript with the same channels and fusion as a live room."""

from collections import deque
from collections.abc import Iterable, Iterator

from greenroom.affect.records import Record, Setting, Turn, Utterance
from greenroom.affect.vocabulary import EMOTIONS, Emotion, Flag, fold_to_basic
from greenroom.corpora.transcripts import Row
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import run_inline
from greenroom.plugins.guard import Health
from greenroom.room.reader import Reader
from greenroom.room.screen import screen
from greenroom.room.state import WINDOW
from greenroom.scenarios.schema import Scenario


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
    rows: Iterable[Row], company: Company, scenario: Scenario | None = None
) -> Iterator[Annotation]:
    """Read each line from the earlier lines of its scene alone."""
    setting = scenario.setting if scenario else _every_topic(company.catalogue.scenarios.values())
    reader = Reader(company, Health(strict=True))
    history: deque[Turn] = deque(maxlen=WINDOW)
    scene = None
    for number, row in enumerate(rows, 1):
        if row.scene != scene:
            history.clear()
            scene = row.scene
        speaker = (scenario and scenario.role_called(row.speaker)) or row.speaker
        reading = run_inline(reader.read(Utterance(speaker, row.text, tuple(history), setting)))
        history.append(Turn(number, speaker, row.text, reading=reading))
        scores = dict.fromkeys(EMOTIONS, 0.0) | (reading.scores or {reading.emotion: 1.0})
        yield Annotation(
            speaker=row.speaker,
            text=row.text,
            emotion=reading.emotion,
            intensity=reading.intensity,
            scores=scores,
            basic={emotion: round(p, 5) for emotion, p in fold_to_basic(scores).items()},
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
