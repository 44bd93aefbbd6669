"""Scores the choice of one emotion a line."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np
from sklearn import metrics

from greenroom.affect.records import Record
from greenroom.affect.vocabulary import BASIC_EMOTIONS, DRAMA_EMOTIONS, EMOTIONS, Emotion
from greenroom.lab.annotation import Annotation
from greenroom.lab.evaluation.bootstrap import Floats, Tally, share, summed
from greenroom.lab.evaluation.cases import Rule

LABELS: Mapping[Rule, tuple[Emotion, ...]] = {
    # Narrowest first. Whoever labels with only the basic emotions counts thanks as "happy".
    "basic": BASIC_EMOTIONS,
    "drama": DRAMA_EMOTIONS,
    "all": EMOTIONS,
}
_BINS = 10


class LabelScore(Record, frozen=True):
    precision: float
    recall: float
    f1: float
    support: int


def narrowest_rule(labels: Collection[Emotion]) -> Rule:
    return next(rule for rule, known in LABELS.items() if set(known).issuperset(labels))


def choose(line: Annotation, rule: Rule) -> tuple[Emotion, float]:
    """The channel's answer, and its share of the probability that the rule's emotions hold."""
    labels = LABELS[rule]
    scores = line.basic if rule == "basic" else line.scores
    best = line.emotion if rule == "all" else max(labels, key=scores.__getitem__)
    total = sum(scores[label] for label in labels)
    return best, scores[best] / total if total else 1 / len(labels)


def label_scores(
    truth: Sequence[str], answers: Sequence[str], labels: Sequence[Emotion]
) -> dict[Emotion, LabelScore]:
    columns = metrics.precision_recall_fscore_support(
        truth, answers, labels=labels, average=None, zero_division=np.nan
    )
    return {
        label: LabelScore(float(precision), float(recall), float(f1), int(support))
        for label, precision, recall, f1, support in zip(labels, *columns, strict=True)
    }


def confusion_of(
    truth: Sequence[str], answers: Sequence[str], labels: Sequence[str]
) -> dict[str, dict[str, int]]:
    """By label, then by answer."""
    counts = Counter(zip(truth, answers, strict=True))
    return {label: {answer: counts[label, answer] for answer in labels} for label in labels}


class Choices:
    """One channel's answers beside the labels."""

    def __init__(self, truth: Sequence[Emotion], lines: Sequence[Annotation], rule: Rule) -> None:
        self._labels = LABELS[rule]
        answers = [choose(line, rule) for line in lines]
        self._truth = np.array([self._labels.index(emotion) for emotion in truth])
        self._guesses = np.array([self._labels.index(emotion) for emotion, _ in answers])
        self._confidence = np.array([confidence for _, confidence in answers])
        self._names = truth, [emotion for emotion, _ in answers]

    def tallies(self) -> dict[str, Tally]:
        truth, guesses = self._truth, self._guesses
        due, given = (np.eye(len(self._labels))[places] for places in (truth, guesses))
        counts = np.hstack([due * given, due, given])

        def f1(average: str) -> float:
            used = np.unique(truth)
            return float(metrics.f1_score(truth, guesses, labels=used, average=average))

        # With one emotion on both sides, chance agreement is total and kappa undefined.
        varied = len(np.union1d(truth, guesses)) > 1
        kappa = metrics.cohen_kappa_score(truth, guesses) if varied else np.nan
        return {
            "accuracy": share((truth == guesses).tolist()),
            "macro_f1": Tally(f1("macro"), counts, _macro_f1),
            "weighted_f1": Tally(f1("weighted"), counts, _weighted_f1),
            "kappa": Tally(float(kappa), counts, _kappa),
            "calibration_error": self._calibration(),
        }

    def by_label(self) -> dict[Emotion, LabelScore]:
        return label_scores(*self._names, self._labels)

    def confusion(self) -> dict[str, dict[str, int]]:
        return confusion_of(*self._names, self._labels)

    def _calibration(self) -> Tally:
        bins = np.eye(_BINS)[np.minimum((self._confidence * _BINS).astype(int), _BINS - 1)]
        gaps = (self._truth == self._guesses) - self._confidence
        counts = np.column_stack([bins * gaps[:, None], np.ones(len(gaps))])
        return summed(counts, _calibration_error)


# scikit-learn scores one sample at a time, so the bootstrap has these, which take thousands.
def _macro_f1(sums: Floats) -> Floats:
    right, due, given = np.hsplit(sums, 3)
    return _mean(2 * right / np.maximum(due + given, 1), np.sign(due))


def _weighted_f1(sums: Floats) -> Floats:
    right, due, given = np.hsplit(sums, 3)
    return _mean(2 * right / np.maximum(due + given, 1), due)


def _kappa(sums: Floats) -> Floats:
    right, due, given = np.hsplit(sums, 3)
    lines = due.sum(axis=1)
    by_chance = _mean(given, due)
    kappa: Floats = (right.sum(axis=1) - by_chance) / (lines - by_chance)
    return kappa


def _calibration_error(sums: Floats) -> Floats:
    error: Floats = np.abs(sums[:, :-1]).sum(axis=1) / sums[:, -1]
    return error


def _mean(values: Floats, weights: Floats) -> Floats:
    mean: Floats = np.average(values, axis=1, weights=weights)
    return mean
