"""Plays labelled scenes through the addressee model, and scores it beside the rule."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from greenroom.affect.records import Reading, Setting, Turn, Utterance
from greenroom.channels.chat.casting import with_cast
from greenroom.channels.chat.encoder.addressees.features import Question
from greenroom.channels.chat.encoder.addressees.model import AddresseeModel, Audience
from greenroom.lab.addressee_rule import named_or_previous
from greenroom.lab.addressee_training.scenes import Scene
from greenroom.lab.annotation import MAX_SPEAKERS
from greenroom.language.names import roll_of
from greenroom.language.normalise import normalise
from greenroom.room.state import WINDOW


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
            earlier = tuple(speakers)[-MAX_SPEAKERS:]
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
