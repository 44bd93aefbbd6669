import numpy as np
import pytest

from greenroom.affect.vocabulary import DRAMA_EMOTIONS
from greenroom.corpora.transcripts import Row
from greenroom.lab.annotation import annotate
from greenroom.lab.evaluation.bootstrap import interval, resample, share
from greenroom.lab.evaluation.cases import Case
from greenroom.lab.evaluation.emotions import Choices
from greenroom.lab.evaluation.measures import MEASURES
from tests import props


def test_the_bootstrap_s_formulas_agree_with_scikit_learn_and_scipy():
    rng = np.random.default_rng(0)
    # One emotion is answered but never due, and one is neither.
    truth = rng.choice(DRAMA_EMOTIONS[:8], 300).tolist()
    said = np.where(rng.random(300) < 0.6, truth, rng.choice(DRAMA_EMOTIONS[:9], 300)).tolist()
    rows = [Row("Ann", word) for word in said]
    lines = list(annotate(rows, props.company()))
    rated = [(Case(rows[0], valence=line.valence + rng.random()), line) for line in lines]
    tallies = Choices(truth, lines, "drama").tallies()
    for tally in (*tallies.values(), MEASURES["valence_r"].tally(rated)):
        assert tally.statistic(tally.counts.sum(axis=0)[None]) == pytest.approx([tally.value])
    # This channel is always certain, so it is overconfident by its rate of errors.
    assert tallies["calibration_error"].value == pytest.approx(1 - tallies["accuracy"].value)


def width(hits, scenes):
    (samples,), unit = resample([share(hits)], scenes, seed=0)
    low, high = interval(samples)
    return high - low, unit


def test_intervals_have_the_textbook_width_and_widen_when_scenes_are_alike():
    hits = [True] * 200 + [False] * 200
    assert width(hits, range(400)) == (pytest.approx(3.92 * 0.5 / 400**0.5, rel=0.1), "scenes")
    scenes = [line // 25 for line in range(400)]
    assert width(hits, scenes) == (pytest.approx(3.92 * 0.5 / 16**0.5, rel=0.1), "scenes")
    assert width(hits, [0] * 400) == (width(hits, range(400))[0], "lines")


def test_samples_are_paired_and_seeded():
    tally = share([line % 3 == 0 for line in range(90)])
    samples = [resample([tally, tally], range(90), seed)[0] for seed in (1, 1, 2)]
    assert interval(samples[0][0] - samples[0][1]) == (0, 0)
    assert (samples[0] == samples[1]).all()
    assert (samples[0] != samples[2]).any()
