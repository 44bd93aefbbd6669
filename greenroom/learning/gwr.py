"""Growing-When-Required networks (Marsland et al. 2002) with Gamma contexts (Parisi et al. 2017).

A network of depth 0 has no contexts, and is the plain GWR.
"""

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Places = NDArray[np.intp]


@dataclass(frozen=True, kw_only=True)
class GwrSettings:
    depth: int = 0
    """How many context vectors each neuron has."""
    insertion_threshold: float = 0.85
    """A distance in disguise: exp(-d) lets the network grow for inputs further away than d."""
    habituation_threshold: float = 0.1
    winner_rate: float = 0.2
    neighbour_rate: float = 0.001
    winner_tau: float = 0.3
    neighbour_tau: float = 0.1
    kappa: float = 1.05
    beta: float = 0.7
    context_rule: Literal["gamma", "churamani"] = "gamma"
    """`beta` weighs the last winner's own context, or its weight as Churamani et al. print it."""
    max_edge_age: int = 600
    max_neurons: int = 1000
    recycle: bool = False
    """When full, keep growing by dropping the neuron that has gone longest without a win."""

    def __post_init__(self) -> None:
        for name, least in {"depth": 0, "max_edge_age": 1, "max_neurons": 3}.items():
            if getattr(self, name) < least:
                raise ValueError(f"{name} must be at least {least}")
        shares = "insertion_threshold winner_rate neighbour_rate winner_tau neighbour_tau beta"
        for name in shares.split():
            if not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be from 0 to 1")
        if not 1 <= self.kappa <= 1 / max(self.winner_tau, self.neighbour_tau, 1e-9):
            raise ValueError("kappa must be from 1 to 1 / tau, or habituation leaves its range")
        if self.habituation_threshold <= (floor := 1 - 1 / self.kappa):
            raise ValueError(f"habituation_threshold must exceed {floor:.3f}, or nothing grows")


def nearest(weights: Floats, inputs: Floats, count: int = 2) -> Places:
    """The places of the `count` rows of `weights` nearest to an input, or to each, best first."""
    return _rank(weights, np.vecdot(weights, weights), inputs, count)


def _rank(rows: Floats, norms: Floats, inputs: Floats, count: int) -> Places:
    # An input's own squared length is the same for every row, so one product orders them all.
    count = min(count, len(rows))
    return (norms - 2 * inputs @ rows.T).argpartition(tuple(range(count)))[..., :count]


class Gwr:
    """Starts empty; its first two inputs become its first neurons. Places shift as neurons go."""

    def __init__(self, dimensions: int, settings: GwrSettings | None = None) -> None:
        self.settings = settings = settings or GwrSettings()
        self._dimensions = dimensions
        decay = np.exp(-np.arange(settings.depth + 1))
        self._alphas = np.repeat(decay / decay.sum(), dimensions)
        # A row is a weight and then its contexts. One is spare: a neuron comes before another goes.
        room = settings.max_neurons + 1
        self._rows = np.zeros((room, len(self._alphas)))
        self._norms = np.zeros(room)
        self._habituation = np.ones(room)
        self._last_won = np.zeros(room, np.int64)
        self._edges: list[dict[int, int]] = []
        self._context = np.zeros(settings.depth * dimensions)
        self._steps = 0

    def __len__(self) -> int:
        return len(self._edges)

    @property
    def weights(self) -> Floats:
        """A copy, with a row for each neuron."""
        return self._rows[: len(self), : self._dimensions].copy()

    def winners(self, inputs: ArrayLike, count: int = 2) -> Places:
        """The best matching units of an input, or of each, in the present context. Learns nothing.

        There are fewer than `count` while the network is smaller than that.
        """
        return self._winners(self._in_context(inputs), count)

    def learn(self, value: ArrayLike) -> float:
        """Take one step, and return the winner's activity: 1 for a perfect match."""
        row = self._in_context(value)
        if row.ndim != 1:
            raise ValueError("learn takes one input; fit takes many")
        self._steps += 1
        if len(self) < 2:
            self._remember(self._add(row, *range(len(self))))
            return 1.0
        best, second = self._winners(row, 2).tolist()
        gap = row - self._rows[best]
        activity = math.exp(-math.sqrt(gap * self._alphas @ gap))
        self._last_won[best] = self._steps
        settings = self.settings
        if (
            activity < settings.insertion_threshold
            and self._habituation[best] < settings.habituation_threshold
            and (settings.recycle or len(self) < settings.max_neurons)
        ):
            self._add(row - gap / 2, best, second)
            self._edges[best].pop(second, None)
            self._edges[second].pop(best, None)
        else:
            self._edges[best][second] = self._edges[second][best] = 0
            self._adapt(best, row)
        self._remember(best)
        self._prune(best, second)
        return activity

    def fit(self, inputs: ArrayLike, epochs: int = 1, seed: int | None = None) -> float:
        """Learn the rows in order, or shuffled if given a seed. Returns the last mean activity."""
        rows = np.asarray(inputs)
        rng = np.random.default_rng(seed)
        activities = [math.nan]
        for _ in range(epochs):
            self.forget_context()
            activities = [self.learn(x) for x in (rows if seed is None else rng.permutation(rows))]
        return float(np.mean(activities))

    def forget_context(self) -> None:
        """The next input begins a new sequence."""
        self._context[:] = 0

    def get_state(self) -> dict[str, Any]:
        """All that was learnt, as JSON can hold it. The settings are the caller's to keep."""
        size = len(self)
        return {
            "neurons": self._rows[:size].tolist(),
            "habituation": self._habituation[:size].tolist(),
            "last_won": self._last_won[:size].tolist(),
            "edges": sorted(
                [one, other, age]
                for one, edges in enumerate(self._edges)
                for other, age in edges.items()
                if one < other
            ),
            "context": self._context.tolist(),
            "steps": self._steps,
        }

    def set_state(self, state: dict[str, Any]) -> None:
        rows, size = state["neurons"], len(state["neurons"])
        if (
            size > self.settings.max_neurons
            or len(state["context"]) != len(self._context)
            or any(len(row) != len(self._alphas) for row in rows)
        ):
            raise ValueError("this state is from a network with other dimensions, depth or size")
        self._put(slice(size), np.reshape(rows, (size, len(self._alphas))))
        self._habituation[:size] = state["habituation"]
        self._last_won[:size] = state["last_won"]
        self._edges = [{} for _ in rows]
        for one, other, age in state["edges"]:
            self._edges[one][other] = self._edges[other][one] = age
        self._context[:] = state["context"]
        self._steps = state["steps"]

    def _in_context(self, inputs: ArrayLike) -> Floats:
        values = np.asarray(inputs, dtype=float)
        if values.shape[-1:] != (self._dimensions,) or not np.isfinite(values).all():
            raise ValueError(f"an input must be {self._dimensions} finite numbers")
        rows = np.empty((*values.shape[:-1], len(self._alphas)))
        rows[..., : self._dimensions], rows[..., self._dimensions :] = values, self._context
        return rows

    def _winners(self, rows: Floats, count: int) -> Places:
        size = len(self)
        if not size:
            return np.empty((*rows.shape[:-1], 0), np.intp)
        return _rank(self._rows[:size], self._norms[:size], rows * self._alphas, count)

    def _put(self, places: int | slice | Places, rows: Floats) -> None:
        self._rows[places] = rows
        self._norms[places] = np.vecdot(rows * self._alphas, rows)

    def _add(self, row: Floats, *neighbours: int) -> int:
        new = len(self)
        self._put(new, row)
        self._habituation[new], self._last_won[new] = 1, self._steps
        self._edges.append(dict.fromkeys(neighbours, 0))
        for neighbour in neighbours:
            self._edges[neighbour][new] = 0
        return new

    def _adapt(self, best: int, row: Floats) -> None:
        settings = self.settings
        places = np.array([best, *self._edges[best]])
        rates, taus = shares = np.empty((2, len(places)))
        shares.T[:] = settings.neighbour_rate, settings.neighbour_tau
        shares.T[0] = settings.winner_rate, settings.winner_tau
        habituation, rows = self._habituation[places], self._rows[places]
        self._put(places, rows + (rates * habituation)[:, None] * (row - rows))
        self._habituation[places] = habituation + taus * (settings.kappa * (1 - habituation) - 1)

    def _remember(self, best: int) -> None:
        if self.settings.depth:
            levels = self._rows[best].reshape(-1, self._dimensions)
            kept = levels[1:] if self.settings.context_rule == "gamma" else levels[0]
            beta = self.settings.beta
            self._context = (beta * kept + (1 - beta) * levels[:-1]).ravel()

    def _prune(self, best: int, second: int) -> None:
        """Age the winner's edges, then drop old edges, lone neurons and one too many."""
        cut = []
        for other, age in self._edges[best].items():
            self._edges[best][other] = self._edges[other][best] = age + 1
            if age >= self.settings.max_edge_age:
                cut.append((best, other))
        lone = self._cut(cut)
        if len(self) - len(lone) > self.settings.max_neurons:
            others = (place for place in range(len(self)) if place not in (best, second))
            stalest = min(others, key=self._last_won.__getitem__)
            lone = self._cut([(stalest, other) for other in self._edges[stalest]])
        for place in sorted(lone, reverse=True):
            self._drop(place)

    def _cut(self, edges: list[tuple[int, int]]) -> set[int]:
        """Returns the neurons that are left with no edge."""
        for one, other in edges:
            del self._edges[one][other], self._edges[other][one]
        return {place for edge in edges for place in edge if not self._edges[place]}

    def _drop(self, place: int) -> None:
        """The last neuron takes the place of one that has no edges."""
        edges = self._edges.pop()
        if place < (last := len(self)):
            for array in (self._rows, self._norms, self._habituation, self._last_won):
                array[place] = array[last]
            self._edges[place] = edges
            for other in edges:
                self._edges[other][place] = self._edges[other].pop(last)
