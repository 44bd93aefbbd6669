from math import cos, radians, sin, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom.learning.art2 import Art2, Parameters

# The paper's seven distances, in metres, for real people.
HANGING = np.array([0.23, 0.23, 0.52, 0.51, 0.86, 0.87, 0.42])
ON_HIPS = np.array([0.20, 0.19, 0.65, 0.64, 0.76, 0.74, 0.50])
CROSSED = np.array([0.41, 0.44, 0.14, 0.19, 0.51, 0.48, 0.24])


def at(degrees):
    return np.array([cos(radians(degrees)), sin(radians(degrees))]).clip(0)


@pytest.mark.parametrize(
    ("degrees", "match"),
    [(5, 0.9992), (10, 0.9969), (20, 0.9876), (30, 0.9722), (60, 0.8879), (90, 0.7459)],
)
def test_the_match_is_the_length_of_r(degrees, match):
    network = Art2(2, Parameters(vigilance=0))
    network.learn(at(0))
    assert network.recognise(at(degrees)).match == pytest.approx(match, abs=1e-4)
    assert network.parameters.match_at(radians(degrees)) == pytest.approx(match, abs=1e-4)


def test_only_a_patterns_direction_counts():
    network = Art2(7)
    assert [network.learn(p) for p in (HANGING, CROSSED, 40 * HANGING, CROSSED / 9)] == [0, 1, 0, 1]


@pytest.mark.parametrize(("vigilance", "categories"), [(0.98, 1), (0.998, 2)])
def test_the_papers_distances_part_hips_from_hanging_only_at_high_vigilance(vigilance, categories):
    network = Art2(7, Parameters(vigilance))
    network.learn(HANGING)
    network.learn(ON_HIPS)
    assert len(network) == categories


def test_the_textbook_theta_keeps_only_the_distances_to_the_head():
    u = Art2(7, Parameters(theta=1 / sqrt(7))).settle(HANGING)
    assert np.flatnonzero(u).tolist() == [4, 5]
    assert u @ u == pytest.approx(1)


def test_an_active_category_pulls_f1_towards_itself():
    network = Art2(2)
    network.learn(at(20))
    assert network.settle(at(30)) == pytest.approx(at(30))
    assert at(20)[1] < network.settle(at(30), category=0)[1] < at(21)[1]


def test_the_most_excited_category_is_reset_when_it_fails_and_the_next_is_tried():
    network = Art2(2, Parameters(vigilance=0.99))
    network.restore(np.array([at(0), 0.7 * at(35)]))
    found = network.recognise(at(30))
    assert (found.category, found.resets) == (1, 1)
    assert network.recognise(at(90)) is None
    assert len(network) == 2


def test_slow_learning_ends_where_fast_learning_would():
    network = Art2(2, Parameters(vigilance=0.9, a=0.5, b=0.5))
    network.learn(at(10))
    network.learn(at(30))
    assert at(10)[1] < network.prototypes[0, 1] < at(12)[1]
    network.learn(at(30), steps=400)
    assert network.prototypes[0] == pytest.approx(at(30), abs=0.01)


@settings(max_examples=25)
@given(st.lists(st.lists(st.floats(0.01, 9), min_size=4, max_size=4), min_size=1, max_size=12))
def test_what_was_learnt_is_still_recognised_after_everything_else(rows):
    network = Art2(4)
    for row in rows:
        network.learn(np.array(row), steps=0)
    assert all(network.recognise(np.array(row)) for row in rows)


@pytest.mark.parametrize("pattern", [[0, 0], [1, np.nan], [1, np.inf], [1, -1], [1, 1, 1]])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match="a pattern must"):
        Art2(2).learn(np.array(pattern, dtype=float))


def test_bad_parameters_are_refused():
    with pytest.raises(ValueError, match="erases every component"):
        Art2(2, Parameters(theta=0.8)).learn(np.ones(2))
    with pytest.raises(ValueError, match="at most 1"):
        Parameters(c=0.2)
