"""The few numbers that turn the encoder's answers into readings."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from greenroom.channels.chat.encoder.context import Vector

FILE = "tuning.npz"


class Tuning(NamedTuple):
    sharpness: Vector
    """Multiplies the encoder's logits, so that its confidence is calibrated."""
    bias: Vector
    """Is then added to them."""
    context: Vector
    """Turns `context_inputs` into changes to the logits of the emotions and the basic ones."""
    usual: Vector
    """The mean scores of a line."""
    topics: Vector
    """The weight of each of `topics.SIGNS`."""

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **self._asdict())
