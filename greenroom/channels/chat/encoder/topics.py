"""Finds a line's topics by comparing it with the scenario's own documents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from greenroom.channels.chat.encoder.context import Vector
from greenroom.channels.chat.encoder.network import PART, Encoder, Floats
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.normalise import Message, normalise

MAX_TOPICS = 3
MAX_PASSAGES = 600
"""Topics share these equally, so that encoding them does not keep a scene's first line long."""
SIGNS = ("meaning", "subject", "words", "idle", "idle_subject")
"""What speaks for a topic, then what speaks for having none."""

_MAX_PASSAGE_WORDS = 40
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
# A line has no topic only if that is likelier than this.
_IDLE_SHARE = 0.75
_USUAL_TOPICS = 13
# A lesser topic is reported if it has this share of the best one's probability.
_RIVAL_SHARE = 0.1
_SMALL_TALK = (
    "hi everyone", "ok", "yeah i know", "lol", "what do you mean", "thanks", "see you later",
    "what time is it", "has anyone got a pen", "hang on a sec", "whose turn is it", "sorry",
    "Come in and sit down.", "oh no", "thats great", "how are you",
)  # fmt: skip


def passages(documents: Iterable[str]) -> Iterator[str]:
    """Sentences, since a line is more like a sentence than like a whole document."""
    for sentence in (part for text in documents for part in _SENTENCE_END.split(text)):
        words = sentence.split()
        for start in range(0, len(words), _MAX_PASSAGE_WORDS):
            yield " ".join(words[start : start + _MAX_PASSAGE_WORDS])


class TopicIndex:
    """One scenario's topics. Small talk competes with them, as the last of the candidates."""

    def __init__(self, encoder: Encoder, topics: Mapping[str, Sequence[str]]) -> None:
        self.names = tuple(topics)
        groups = [[name.replace("_", " "), *passages(texts)] for name, texts in topics.items()]
        self._owners = _owners(groups)
        most = max(2, MAX_PASSAGES // max(1, len(groups)))
        samples = [*(group[:: -(-len(group) // most)] for group in groups), _SMALL_TALK]
        encodings = encoder.encode([passage for sample in samples for passage in sample])
        starts = np.cumsum([0, *map(len, samples[:-1])])
        meanings, self._subjects = (
            _unit(np.add.reduceat(_unit(encodings[:, PART[head]]), starts))
            for head in ("meaning", "subject")
        )
        # A vague line is near every topic, so only being nearer than to the others counts.
        self._meanings = meanings - (meanings.sum(axis=0) - meanings) / max(1, len(groups))

    def signs(self, encoding: Floats, message: Message) -> Vector:
        """A row for each of `SIGNS`, and a column for each candidate."""
        signs = np.zeros((len(SIGNS), len(self._subjects)))
        signs[0] = self._meanings @ _unit(encoding[PART["meaning"]])
        signs[1] = self._subjects @ _unit(encoding[PART["subject"]])
        # Names and rare terms mean little to the encoder, so shared words count as well.
        for stem in _stems(message):
            for place in (owners := self._owners.get(stem, ())):
                signs[2, place] = max(signs[2, place], 1 / len(owners))
        signs[:, -1] = 0, 0, 0, 1, signs[1, -1]
        return signs

    def choose(self, logits: Vector) -> tuple[str, ...]:
        *odds, idle = np.exp(logits - logits.max()).tolist()
        # Many unlikely topics must not add up to a likely one.
        idle *= max(1, len(odds) / _USUAL_TOPICS)
        if idle > _IDLE_SHARE * (idle + sum(odds)):
            return ()
        ranked = sorted(zip(odds, self.names, strict=True), reverse=True)[:MAX_TOPICS]
        return tuple(name for share, name in ranked if share >= _RIVAL_SHARE * ranked[0][0])


def _owners(groups: Sequence[Sequence[str]]) -> dict[str, list[int]]:
    """For each stem, the topics whose documents use it."""
    owners = defaultdict(list)
    for place, group in enumerate(groups):
        for stem in _stems(normalise(" ".join(group))):
            owners[stem].append(place)
    return dict(owners)


def _stems(message: Message) -> set[str]:
    words = (word for word in message.words if len(word) > 2 and word not in FUNCTION_WORDS)
    return {word.removesuffix("s")[:6] for word in words}


def _unit(rows: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.vecdot(rows, rows))
    return rows / lengths[..., None]
