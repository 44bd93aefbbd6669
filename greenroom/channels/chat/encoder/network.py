"""Runs the encoder: one pass gives a line's emotions, affect, flags and meaning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from greenroom.affect.vocabulary import BASIC_EMOTIONS, EMOTIONS, FLAGS
from greenroom.channels.chat.encoder.pieces import Cutter, Piece
from greenroom.learning.onnx_models import open_model

Floats = NDArray[np.float32]

FILE = "encoder.onnx"
HEADS = {
    "emotions": len(EMOTIONS),
    "basic": len(BASIC_EMOTIONS),
    # The emotions as raters of forum comments name them, and the odds that this is such a comment.
    "forum_emotions": len(EMOTIONS),
    "forum": 1,
    "affect": 2,
    "intensity": 1,
    "flags": len(FLAGS),
    # What topics differ in, learnt from labelled lines; and the base model's sentence vector.
    "subject": 64,
    "meaning": 384,
}
PART = {
    name: slice(end - size, end)
    for (name, size), end in zip(HEADS.items(), accumulate(HEADS.values()), strict=True)
}
"""Where each head's answer lies in an encoding."""
LOGITS = PART["forum_emotions"].stop
"""An encoding starts with this many logits of emotions."""

# Larger batches fall out of the processor's cache.
_PIECES_A_BATCH = 256


class Encoder:
    def __init__(self, path: Path) -> None:
        self._model = open_model(path)
        vocabulary = self._model.get_modelmeta().custom_metadata_map["vocabulary"]
        self._cutter = Cutter(vocabulary.split("\n"))

    def encode(self, texts: Sequence[str]) -> Floats:
        """A row for each text, which does not depend on the others."""
        lines = [self._cutter.windows(text) for text in texts]
        windows = [window for line in lines for window in line]
        answers = np.empty((len(windows), sum(HEADS.values())), np.float32)
        for places, pieces in equal_batches(windows, _PIECES_A_BATCH):
            answers[places] = self._model.run(None, {"pieces": pieces})[0]
        if len(windows) == len(lines):
            return answers
        ends = list(accumulate(map(len, lines)))
        return np.stack([_joined(rows) for rows in np.split(answers, ends[:-1])])


def equal_batches(
    windows: Iterable[list[Piece]], most_pieces: int, most_lines: int = 64
) -> Iterator[tuple[list[int], NDArray[np.int64]]]:
    """Places and pieces of windows that have one length, so that nothing is spent on padding."""
    by_length = defaultdict(list)
    for place, window in enumerate(windows):
        by_length[len(window)].append((place, window))
    for length, group in by_length.items():
        size = max(1, min(most_lines, most_pieces // length))
        for start in range(0, len(group), size):
            places, rows = zip(*group[start : start + size], strict=True)
            yield list(places), np.array(rows, np.int64)


def _joined(windows: Floats) -> Floats:
    """A long line feels as its parts do on average, and is as dangerous as the worst of them."""
    line: Floats = windows.mean(axis=0)
    line[PART["flags"]] = windows[:, PART["flags"]].max(axis=0)
    return line
