"""The 5-10-10 network: from an audience's emotions and the relationship to a speaker's emotion."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from greenroom.affect.vocabulary import DRAMA_EMOTIONS, Emotion

WEIGHTS = Path(__file__).with_name("context.npz")
AUDIENCE_INPUTS = 4

# The paper's order, spaced so that ten hidden units can tell neighbours apart: its own scale packs
# sad, worried and angry together, though people answer them very differently.
_SCALE: Mapping[Emotion, float] = {
    "happy": -4, "grateful": -3, "caring": -2, "approval": -1, "neutral": 0,
    "regretful": 1, "disapproval": 2, "sad": 3, "worried": 4, "angry": 6,
    "surprised": 0, "confused": 0, "shy": 0, "disgusted": 2, "frustrated": 2,
}  # fmt: skip


def encode(heard: Sequence[Emotion], relationship: float) -> list[float]:
    """The five inputs. Empty places in the audience are neutral."""
    places = [_SCALE[emotion] for emotion in heard[:AUDIENCE_INPUTS]]
    return [*places, *[0.0] * (AUDIENCE_INPUTS - len(places)), relationship]


class ContextNetwork:
    """Serves the trained weights with numpy alone."""

    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path, allow_pickle=False) as weights:
            self._hidden, self._hidden_bias = weights["hidden"], weights["hidden_bias"]
            self._output, self._output_bias = weights["output"], weights["output_bias"]

    def predict(self, heard: Sequence[Emotion], relationship: float) -> dict[Emotion, float]:
        """The probability of each drama emotion. `heard` is most recent first."""
        hidden = np.tanh(np.array(encode(heard, relationship)) @ self._hidden + self._hidden_bias)
        logits = hidden @ self._output + self._output_bias
        odds = np.exp(logits - logits.max())
        return dict(zip(DRAMA_EMOTIONS, (odds / odds.sum()).tolist(), strict=True))
