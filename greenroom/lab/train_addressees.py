"""Trains the addressee model on IRC logs and classroom scenes, and scores it."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from greenroom.affect.records import Reading, Setting, Turn, Utterance
from greenroom.channels.chat.casting import with_cast
from greenroom.channels.chat.encoder.addressees import AddresseeModel, Audience
from greenroom.channels.chat.encoder.addressees_features import Question, terms
from greenroom.corpora.irc import read_irc
from greenroom.corpora.labelled import Labelled
from greenroom.lab.addressee_calls import ordinary_words, train_calls
from greenroom.lab.addressee_ranker import Lesson, Ranker, fit
from greenroom.lab.addressee_retyping import Retyper
from greenroom.lab.addressee_rule import named_or_previous
from greenroom.lab.addressee_scenes import (
    Scene,
    classroom_scenes,
    scenes_of,
    television_scenes,
    uncast,
)
from greenroom.language.names import roll_of
from greenroom.language.normalise import normalise
from greenroom.room.state import WINDOW

# The model reads its own earlier answers, so each round learns from scenes as the model of the
# round before played them. The first only has to be roughly right, and takes every fourth scene.
_ROUNDS = ((4, 3), (2, 4), (1, 6))
_MAX_SPEAKERS = 500
_CLASSROOM_WEIGHT = 1.0
_TELEVISION_WEIGHT = 0.5
_THREAD_WEIGHT = 0.1
_EVERYONE_WEIGHT = 0.7


def train_addressees(text_folder: Path, destination: Path, seed: int = 0) -> dict[str, float]:
    """Write the weights, and return the error rates of the model and of the rule on dev."""
    random = Random(seed)
    torch.manual_seed(seed)
    classroom = classroom_scenes("train")
    replies = read_irc(text_folder, "train")
    threads = read_irc(text_folder, "train", threads=True)
    vocabulary = _vocabulary(line for scene in classroom for line in scene.lines)
    odds = train_calls(classroom, text_folder, random)
    fixed = {
        "clues": _packed(odds),
        "odds": np.array(list(odds.values()), np.float16),
        "terms": _packed(vocabulary),
        "ordinary": _packed(ordinary_words(text_folder)),
    }
    scenes = [*_irc_weights(replies, threads), *_classroom_weights(classroom, random)]
    scenes += [(s, [_TELEVISION_WEIGHT] * len(s.lines)) for s in television_scenes(text_folder)]
    ranker = Ranker(len(vocabulary))
    with TemporaryDirectory() as folder:
        for stride, epochs in _ROUNDS:
            model = AddresseeModel(_save(Path(folder, "draft.npz"), fixed | ranker.arrays()))
            lessons = [x for scene in scenes[::stride] for x in _lessons(model, *scene)]
            ranker = fit(lessons, len(vocabulary), epochs)
    model = AddresseeModel(_save(destination, fixed | ranker.arrays()))

    dev = classroom_scenes("dev")
    sets = {
        "irc": scenes_of(read_irc(text_folder, "dev")),
        "classroom": dev,
        "classroom_uncast": [uncast(scene) for scene in dev],
    }
    return {
        f"{name}_{figure}": value
        for name, scenes in sets.items()
        for figure, value in error_rates(model, scenes).items()
    }


def error_rates(model: AddresseeModel, scenes: Iterable[Scene]) -> dict[str, float]:
    """An answer is right if its first name is an addressee, or if it and the label are everyone."""
    lines = errors = rule_errors = 0
    for scene in scenes:
        ruled = list(named_or_previous((line.row for line in scene.lines), scene.cast))
        for at, _, audience in play(model, scene):
            if (labels := scene.lines[at].addressees) is not None:
                lines += 1
                errors += not _is_right(audience.names, labels)
                rule_errors += not _is_right(ruled[at], labels)
    return {"lines": lines, "errors": errors / lines, "rule_errors": rule_errors / lines}


def play(model: AddresseeModel, scene: Scene) -> Iterator[tuple[int, Question, Audience]]:
    """Read a scene as `annotate` does. Lines long before the first label only add speakers."""
    first = next((at for at, line in enumerate(scene.lines) if line.addressees is not None), 0)
    setting = Setting(scene.cast)
    history: deque[Turn] = deque(maxlen=WINDOW)
    speakers: dict[str, None] = {}
    for at, line in enumerate(scene.lines):
        speaker, text, _ = line.row
        if at >= first - WINDOW:
            earlier = tuple(speakers)[-_MAX_SPEAKERS:]
            utterance = with_cast(Utterance(speaker, text, tuple(history), setting, earlier))
            message = normalise(text)
            question = model.ask(utterance, message, roll_of(utterance.setting.cast))
            audience = model.answer(question)
            reading = Reading(addressees=audience.names, named=audience.named)
            history.append(Turn(at, speaker, text, reading=reading))
            yield at, question, audience
        speakers.pop(speaker, None)
        speakers[speaker] = None


def _is_right(names: Sequence[str], labels: Sequence[str]) -> bool:
    return names[0] in labels if names else not labels


def _irc_weights(
    replies: Sequence[Labelled], threads: Sequence[Labelled]
) -> Iterator[tuple[Scene, list[float]]]:
    """Labels inferred from a thread count for less than a reply's own."""
    for direct, scene in zip(scenes_of(replies), scenes_of(threads), strict=True):
        yield scene, [1.0 if line.addressees else _THREAD_WEIGHT for line in direct.lines]


def _classroom_weights(
    scenes: Sequence[Scene], random: Random
) -> Iterator[tuple[Scene, list[float]]]:
    retyper = Retyper(scenes, random)
    for written in scenes:
        for scene in retyper.variants(written):
            shares = [1.0 if line.addressees else _EVERYONE_WEIGHT for line in scene.lines]
            yield scene, [_CLASSROOM_WEIGHT * share for share in shares]


def _lessons(model: AddresseeModel, scene: Scene, weights: Sequence[float]) -> Iterator[Lesson]:
    for at, question, _ in play(model, scene):
        labels = scene.lines[at].addressees
        rows = [row for row, name in enumerate(question.people, 1) if name in (labels or ())]
        if rows or labels == ():
            yield Lesson(question, rows or [0], weights[at])


def _vocabulary(lines: Iterable[Labelled]) -> list[str]:
    """The classroom's common words, less names. IRC would add only the jargon of one trade."""
    uses: Counter[str] = Counter()
    names: set[str] = set()
    for line in lines:
        uses.update(terms(normalise(line.row.text).words))
        names.update(line.row.speaker.lower().split())
    return sorted(term for term, n in uses.items() if n >= 8 and names.isdisjoint(term.split()))


def _packed(strings: Iterable[str]) -> np.ndarray[Any, np.dtype[np.uint8]]:
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def _save(path: Path, arrays: Mapping[str, Any]) -> Path:
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)
    return path
