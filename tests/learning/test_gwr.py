import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from greenroom.learning.gwr import Gwr, GwrSettings, nearest


def network(neurons, habituation=1.0, edges=((0, 1, 0),), context=(), **options):
    gwr = Gwr(len(neurons[0]) - len(context), GwrSettings(**options))
    gwr.set_state(
        {
            "neurons": neurons,
            "habituation": [habituation] * len(neurons),
            "last_won": [0] * len(neurons),
            "edges": edges,
            "context": context,
            "steps": 0,
        }
    )
    return gwr


def test_a_step_moves_and_habituates_the_winner_and_its_neighbours():
    gwr = network([[0.0], [10.0], [50.0], [60.0]], edges=[(0, 1, 7), (2, 3, 7)])
    assert gwr.learn([2.0]) == pytest.approx(math.exp(-2))
    state = gwr.get_state()
    assert gwr.weights.ravel() == pytest.approx([0.2 * 2, 10 - 0.001 * 8, 50, 60])
    assert state["habituation"] == pytest.approx([0.7, 0.9, 1, 1])
    assert state["edges"] == [[0, 1, 1], [2, 3, 7]]


def test_a_new_neuron_goes_halfway_and_takes_over_the_link():
    gwr = network([[0.0], [10.0]], habituation=0.05)
    gwr.learn([2.0])
    state = gwr.get_state()
    assert (state["neurons"], state["habituation"]) == ([[0], [10], [1]], [0.05, 0.05, 1])
    assert [edge[:2] for edge in state["edges"]] == [[0, 2], [1, 2]]


@pytest.mark.parametrize(("threshold", "distance"), [(0.85, 0.163), (0.5, 0.693)])
def test_the_insertion_threshold_is_a_distance(threshold, distance):
    for shift, size in ((-0.001, 2), (0.001, 3)):
        gwr = network([[0.0], [10.0]], habituation=0.05, insertion_threshold=threshold)
        gwr.learn([distance + shift])
        assert len(gwr) == size


@pytest.mark.parametrize(("threshold", "wins"), [(0.1, 8), (0.2, 5)])
def test_a_neuron_must_win_often_before_the_network_grows(threshold, wins):
    gwr = network([[0.0], [100.0]], habituation_threshold=threshold)
    for _ in range(wins):
        gwr.learn([5.0])
    assert len(gwr) == 2
    gwr.learn([5.0])
    assert len(gwr) == 3


def test_habituation_levels_off():
    gwr = network([[0.0], [1.0]])
    gwr.fit(np.zeros((200, 1)))
    assert gwr.get_state()["habituation"] == pytest.approx([0.048, 0.048], abs=5e-4)


def test_an_old_edge_goes_and_takes_its_lone_neuron_along():
    gwr = network([[9.0], [0.0], [1.0]], edges=[(0, 1, 4), (1, 2, 0)], max_edge_age=5)
    gwr.learn([0.0])
    assert len(gwr) == 3
    gwr.learn([0.0])
    assert sorted(gwr.weights.ravel()) == pytest.approx([0, 1], abs=0.01)


@pytest.mark.parametrize(
    ("rule", "context"),
    [("gamma", [0.7 * 2 + 0.3 * 1, 0.7 * 4 + 0.3 * 2]), ("churamani", [1, 0.7 * 1 + 0.3 * 2])],
)
def test_the_context_comes_from_the_last_winner(rule, context):
    neurons = [[1.0, 2.0, 4.0], [9.0, 9.0, 9.0]]
    gwr = network(neurons, context=[0, 0], depth=2, winner_rate=0, context_rule=rule)
    alphas = np.exp([0, -1, -2]) / np.exp([0, -1, -2]).sum()
    # The differences have opposite signs, and must not cancel.
    assert gwr.learn([3.0]) == pytest.approx(math.exp(-math.sqrt(alphas @ [4, 4, 16])))
    assert gwr.get_state()["context"] == pytest.approx(context)


@pytest.mark.parametrize(("depth", "told_apart"), [(0, False), (2, True)])
def test_only_contexts_tell_a_rise_from_a_fall(depth, told_apart):
    gwr = Gwr(1, GwrSettings(depth=depth, beta=0.3))
    wave = [[-3.0], [0.0], [3.0], [0.0]]
    gwr.fit(wave * 100)
    winners = []
    for value in wave:
        winners.append(gwr.winners(value, 1).item())
        gwr.learn(value)
    assert (winners[1] != winners[3]) == told_apart


def test_it_grows_to_cover_clusters_and_a_seed_repeats_it():
    rng = np.random.default_rng(0)
    inputs = np.repeat(rng.normal(size=(12, 20)), 25, axis=0) + rng.normal(0, 0.02, (300, 20))
    fitted = [Gwr(20, GwrSettings(insertion_threshold=math.exp(-0.5))) for _ in range(3)]
    for gwr, seed in zip(fitted, (1, 1, 2), strict=True):
        gwr.fit(inputs, epochs=4, seed=seed)
    assert fitted[0].get_state() == fitted[1].get_state() != fitted[2].get_state()
    distances = cdist(inputs, weights := fitted[0].weights)
    assert distances.min(axis=1).max() < 0.5 and len(weights) < 60
    for count in (1, 2, 5):
        expected = distances.argsort()[:, :count]
        assert (fitted[0].winners(inputs, count) == expected).all()
        assert (nearest(weights, inputs, count) == expected).all()
        assert (nearest(weights, inputs[7], count) == expected[7]).all()


def test_a_full_network_that_recycles_follows_a_change():
    rng = np.random.default_rng(0)
    gwr = Gwr(2, GwrSettings(max_neurons=8, recycle=True))
    gwr.fit(rng.uniform(-1, 0, (500, 2)))
    gwr.fit(rng.uniform(0, 1, (200, 2)))
    assert (gwr.weights > 0).all()


@settings(max_examples=30)
@given(
    st.builds(
        GwrSettings,
        depth=st.integers(0, 3),
        habituation_threshold=st.sampled_from([0.1, 0.8]),
        max_edge_age=st.sampled_from([1, 3, 600]),
        max_neurons=st.integers(3, 9),
        recycle=st.booleans(),
    ),
    st.integers(0, 99),
    st.integers(0, 79),
)
def test_it_stays_whole_and_bounded_and_a_restart_changes_nothing(options, seed, restart):
    steady, restarted = Gwr(2, options), Gwr(2, options)
    for step, value in enumerate(np.random.default_rng(seed).uniform(-1, 1, (80, 2))):
        if step == restart:
            saved = json.dumps(restarted.get_state())
            restarted = Gwr(2, options)
            restarted.set_state(json.loads(saved))
        assert len(steady.winners(value, 5)) == min(5, len(steady))
        assert steady.learn(value) == restarted.learn(value)
        state = steady.get_state()
        assert min(2, step + 1) <= len(steady) <= options.max_neurons
        assert np.abs(state["neurons"]).max() <= 1
        assert all(0.047 < habituation <= 1 for habituation in state["habituation"])
        linked = {place for edge in state["edges"] for place in edge[:2]}
        assert linked == set(range(len(steady))) or not step
    assert steady.get_state() == restarted.get_state()


@pytest.mark.parametrize("value", [[math.nan, 0], [math.inf, 0], [0], 0, [[0, 0], [1, 1]]])
def test_a_bad_input_is_refused_and_changes_nothing(value):
    gwr = network([[0.0, 0.0], [1.0, 1.0]])
    before = gwr.get_state()
    with pytest.raises(ValueError, match="input"):
        gwr.learn(value)
    assert gwr.get_state() == before


def test_settings_and_states_that_cannot_work_are_refused():
    with pytest.raises(ValueError, match=r"must exceed 0\.048"):
        GwrSettings(habituation_threshold=0.04)
    with pytest.raises(ValueError, match="other dimensions"):
        Gwr(3).set_state(network([[0.0], [1.0]]).get_state())
