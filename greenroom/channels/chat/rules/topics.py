"""Finds a line's topics by latent semantic analysis (LSA) of the scenario's own documents."""

import math
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import LsiModel, TfidfModel
from gensim.parsing.porter import PorterStemmer
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from greenroom.channels.chat.topic_cache import Topics, once_a_scenario
from greenroom.language.everyday import FUNCTION_WORDS, SMALL_TALK
from greenroom.language.normalise import Message, is_break, normalise

MAX_TOPICS = 3
_DIMENSIONS = 60
# A lesser topic is reported if it scores this share of the best score.
_RIVAL_SHARE = 0.5

Words = Sequence[str]


@dataclass(frozen=True, slots=True)
class Themes:
    """A line's topics, best first. With none, it may be small talk or merely unknown."""

    topics: tuple[str, ...] = ()
    small_talk: bool = False


class TopicSpace:
    """One scenario's concept space, folded into a table of how much each term means each topic."""

    def __init__(self, topics: Mapping[str, Sequence[str]]) -> None:
        self._names = tuple(topics)
        groups = [[normalise(text).words for text in texts] for texts in topics.values()]
        groups.append([normalise(text).words for text in SMALL_TALK])
        self._phrases = _set_phrases(groups)
        self._affinities = _affinities([[self._terms(text) for text in group] for group in groups])

    def themes(self, message: Message, threshold: float, names: Container[str] = ()) -> Themes:
        """The topics that score above `threshold`. Characters' `names` do not dilute a line."""
        words = [word for word in message.words if word not in names or word in self._affinities]
        terms = dict.fromkeys(self._terms(words))
        rows = [self._affinities[term] for term in terms if term in self._affinities]
        if not rows:
            return Themes()
        # Unknown words count in the length, so one stray word does not give a long line a topic.
        *scores, small_talk = (sum(rows[1:], rows[0]) / math.sqrt(len(terms))).tolist()
        best = max(scores, default=0.0)
        if small_talk > best:
            return Themes(small_talk=small_talk > threshold)
        floor = max(threshold, _RIVAL_SHARE * best)
        ranked = sorted(zip(scores, self._names, strict=True), reverse=True)[:MAX_TOPICS]
        return Themes(tuple(name for score, name in ranked if score > floor))

    def _terms(self, words: Words) -> list[str]:
        stems = [_stem(w) for w in words if w not in FUNCTION_WORDS and w.isalpha() and len(w) > 1]
        return stems + [" ".join(pair) for pair in pairwise(words) if pair in self._phrases]


@once_a_scenario
def topic_space(topics: Topics) -> TopicSpace:
    # On a busy machine BLAS threads mostly wait for each other, and this can take seconds.
    with threadpool_limits(1):
        return TopicSpace(topics)


@lru_cache(20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state between calls, so threads cannot share one.
    return str(PorterStemmer().stem(word))


def _set_phrases(groups: Sequence[Sequence[Words]]) -> set[tuple[str, str]]:
    """Pairs such as "how about", which one topic repeats and the others hardly use."""
    counts = [Counter(pair for text in group for pair in pairwise(text)) for group in groups]
    total: Counter[tuple[str, str]] = sum(counts, Counter())
    return {
        pair
        for topic in counts
        for pair, count in topic.items()
        if count >= max(3, 0.75 * total[pair])
        and not any(is_break(word) or word in ("a", "the", "and", "my", "your") for word in pair)
    }


def _affinities(groups: Sequence[Sequence[Words]]) -> dict[str, NDArray[np.float64]]:
    """For each term, its closeness in the concept space to each group of documents."""
    documents = [terms for group in groups for terms in group]
    dictionary = Dictionary(documents)
    bags = [dictionary.doc2bow(terms) for terms in documents]
    weighted = list(TfidfModel(bags, wlocal=np.sqrt)[bags])
    model = LsiModel(weighted, num_topics=_DIMENSIONS, id2word=dictionary, random_seed=0)
    concepts, strengths = model.projection.u, model.projection.s

    owners = [place for place, group in enumerate(groups) for _ in group]
    centres = np.zeros((len(groups), concepts.shape[1]))
    for owner, document in zip(owners, weighted, strict=True):
        for term, weight in document:
            centres[owner] += weight * concepts[term]
    closeness = np.maximum(_unit(concepts * strengths) @ _unit(centres).T, 0) ** 2
    # A topic with many documents lies far from each of them, so shares are compared, not cosines.
    shares = closeness / np.maximum(closeness.sum(axis=1, keepdims=True), 1e-9)
    # A word used once may be there by chance.
    uses = np.array([dictionary.cfs[term] for term in range(len(dictionary))])
    trusted = shares * ((uses - 0.5) / (uses + 0.5))[:, None]
    return {word: trusted[term] for word, term in dictionary.token2id.items()}


def _unit(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    lengths: NDArray[np.float64] = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-9)
