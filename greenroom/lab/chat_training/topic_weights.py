"""Weighs the signs of a topic. The weights name no topic, so they serve any scenario."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from greenroom.channels.chat.encoder.context import Vector
from greenroom.channels.chat.encoder.network import Encoder
from greenroom.channels.chat.encoder.topics import SIGNS, TopicIndex
from greenroom.corpora import classroom
from greenroom.corpora.labelled import Labelled
from greenroom.language.normalise import normalise
from greenroom.plugins.catalogue import Catalogue


def fit_topic_weights(encoder: Encoder) -> Vector:
    """On dev, where each bundled scenario and a teacher's own topics count equally."""
    scenarios = Catalogue().scenarios
    sets = [
        (scenarios[name].topics, classroom.read_part(part, "dev"))
        for part, name in classroom.SCENES.items()
        if name
    ]
    cases = []
    for topics, lines in (*sets, classroom.read_own_topics("dev")):
        signs, right = zip(*_cases(encoder, TopicIndex(encoder, topics), lines), strict=True)
        cases.append((np.array(signs), np.array(right)))

    def surprise(weights: Vector) -> float:
        fits = [logsumexp(log_softmax(weights @ s, axis=1), axis=1, b=r).mean() for s, r in cases]
        return float(1e-4 * weights @ weights - sum(fits))

    weights: Vector = minimize(surprise, np.zeros(len(SIGNS))).x
    return weights


def _cases(
    encoder: Encoder, index: TopicIndex, lines: Sequence[Labelled]
) -> Iterator[tuple[Vector, list[bool]]]:
    """Each line's signs, and which candidates would be right."""
    encodings = encoder.encode([line.row.text for line in lines])
    for line, encoding in zip(lines, encodings, strict=True):
        right = [name in (line.topics or ()) for name in index.names]
        yield index.signs(encoding, normalise(line.row.text)), [*right, not any(right)]
