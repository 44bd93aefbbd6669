"""Times the `fer` package. Another environment's Python runs this, so it needs none of ours."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

ROUNDS = 3
INPUTS_FILE, FIGURES_FILE = "inputs.npz", "figures.json"
# Both use its quickest parts: the Haar cascade and the int8 TFLite model.
SET_UPS: dict[str, dict[str, float]] = {
    "fer": {},
    "fer, coarse search": {"scale_factor": 1.2, "min_neighbors": 3},
}


def timed(read: Callable[[Any], Any], inputs: Sequence[Any]) -> tuple[float, list[Any]]:
    """The CPU ms for each input in the quickest round, which leaves out warm-up; the answers."""
    times = []
    for _ in range(ROUNDS):
        began = time.process_time()
        answers = list(map(read, inputs))
        times.append(time.process_time() - began)
    return 1000 * min(times) / max(1, len(inputs)), answers


def _emotion(detector: Any, picture: Any, boxes: Any = None) -> str | None:
    found = detector.detect_emotions(picture, boxes)
    scores: dict[str, float] = found[0]["emotions"] if found else {}
    return max(scores, key=scores.__getitem__, default=None)


def _in_jpeg(detector: Any, jpeg: Any) -> str | None:
    return _emotion(detector, cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def main(folder: Path) -> None:
    from fer import __version__  # type: ignore[import-not-found]
    from fer.fer import FER  # type: ignore[import-not-found]

    cv2.setNumThreads(1)
    with np.load(folder / INPUTS_FILE) as inputs:
        frames = np.split(inputs["jpegs"], inputs["starts"][1:])
        faces = [cv2.cvtColor(face, cv2.COLOR_GRAY2BGR) for face in inputs["faces"]]
        whole = [(0, 0, *inputs["faces"].shape[1:])]
    # Its usual margin would put a blank border around a cropped face, and cost it accuracy.
    cropped = timed(partial(_emotion, FER(offsets=(0, 0)), boxes=whole), faces)
    stills = {name: timed(partial(_in_jpeg, FER(**how)), frames) for name, how in SET_UPS.items()}
    figures = {"version": __version__, "cropped": cropped, "stills": stills}
    (folder / FIGURES_FILE).write_text(json.dumps(figures), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
