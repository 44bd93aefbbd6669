"""The trained MCCNN: a face channel, a voice channel, and the joint layer with its heads."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile
from numpy.typing import NDArray

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.affect.vocabulary import BASIC_EMOTIONS, Emotion
from greenroom.learning.gwr import nearest
from greenroom.learning.onnx_models import open_model

SHIPPED = Path(__file__).parent / "weights"
FILES = FACE_FILE, VOICE_FILE, JOINT_FILE = ("face.onnx", "voice.onnx", "joint.npz")
FACE_SIDE = 48
FEATURES = 512
JOINT_FEATURES = 200
# The longest and shortest sound that the voice channel was trained on, in seconds.
LONGEST_SOUND = 2.5
SHORTEST_SOUND = 0.4

Features = NDArray[np.float32]


class Judgement(NamedTuple):
    basic: dict[Emotion, float]
    valence: float
    arousal: float


class Joint(NamedTuple):
    """The content of `JOINT_FILE`. The heads give the basic emotions, valence and arousal."""

    weights: Features
    biases: Features
    head_weights: Features
    head_biases: Features
    prototypes: Features
    """The Perception-GWR's neurons."""


class Network:
    def __init__(self, folder: Path = SHIPPED, *, prototypes: bool = False) -> None:
        """With `prototypes`, the heads see the Perception-GWR's two winners instead."""
        self._folder, self._use_prototypes = folder, prototypes
        try:
            with (folder / JOINT_FILE).open("rb") as file, NpzFile(file) as arrays:
                self._joint = Joint(*(arrays[name].astype(np.float32) for name in Joint._fields))
        except (BadZipFile, KeyError):
            raise ValueError(f"{folder / JOINT_FILE} is damaged, or is another file") from None

    def face(self, face: NDArray[np.uint8]) -> Features:
        """The features of a grey face, `FACE_SIDE` square and cropped as FER2013's are."""
        return _run(self._face, face)

    def voice(self, samples: NDArray[np.float32]) -> Features:
        """The features of a stretch of speech at `SAMPLE_RATE`, of any loudness."""
        latest = samples[-int(LONGEST_SOUND * SAMPLE_RATE) :]
        length = max(len(latest), int(SHORTEST_SOUND * SAMPLE_RATE))
        return _run(self._voice, np.resize(latest, length))

    def perceive(self, face: Features | None, voice: Features | None) -> Features:
        """The joint layer's features, or the mean of the two prototypes nearest to them."""
        joint = self._joint
        both = np.concatenate([np.zeros(FEATURES, "f") if f is None else f for f in (face, voice)])
        features: Features = np.maximum(joint.weights @ both + joint.biases, 0)
        if self._use_prototypes:
            features = joint.prototypes[nearest(joint.prototypes, features)].mean(0)
        return features

    def judge(self, face: Features | None, voice: Features | None) -> Judgement:
        """Either may be missing. The mean of several stretches' features is a valid input."""
        answers = self._joint.head_weights @ self.perceive(face, voice) + self._joint.head_biases
        odds = np.exp(answers[:-2] - answers[:-2].max()).astype(float)
        basic = dict(zip(BASIC_EMOTIONS, (odds / odds.sum()).tolist(), strict=True))
        return Judgement(basic, *answers[-2:].clip(-1, 1).tolist())

    @cached_property
    def _face(self) -> Any:
        return open_model(self._folder / FACE_FILE)

    @cached_property
    def _voice(self) -> Any:
        return open_model(self._folder / VOICE_FILE)


def _run(model: Any, signal: NDArray[Any]) -> Features:
    features: Features = model.run(None, {"input": signal[None].astype(np.float32)})[0][0]
    return features
