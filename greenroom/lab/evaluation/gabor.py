"""The baseline for faces: Gabor wavelets and a support vector machine."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from greenroom.affect.records import Reading
from greenroom.affect.vocabulary import BASIC_EMOTIONS, Emotion
from greenroom.channels.face_voice.network import FACE_SIDE, Features, Judgement, Network
from greenroom.channels.face_voice.photos import face_in
from greenroom.corpora.manifests import ManifestError, read_manifest
from greenroom.corpora.media import MediaError, read_picture

# The paper gives no settings. The usual bank is scaled to our faces; the rest were chosen on dev.
_WAVELENGTHS = 3 * np.sqrt(2) ** np.arange(5)
_ORIENTATIONS = np.pi * np.arange(8) / 8
_SPREAD = 0.6
_KERNEL_SIDE = 25
_STRIDE = 2
_GRID = 8
_COMPONENTS = 200
_PENALTY = 3.0
_FEWEST_FACES = 10


@cache
def _bank() -> Features:
    """A column for each wavelet's real part, then one for each imaginary part."""
    size = _KERNEL_SIDE, _KERNEL_SIDE
    kernels = np.array(
        [
            cv2.getGaborKernel(size, _SPREAD * wavelength, angle, wavelength, 1, phase).ravel()
            for phase, wavelength, angle in product((0, np.pi / 2), _WAVELENGTHS, _ORIENTATIONS)
        ],
        np.float32,
    )
    return np.ascontiguousarray((kernels - kernels.mean(axis=1, keepdims=True)).T)


def gabor_features(face: NDArray[np.uint8]) -> Features:
    """Each wavelet's magnitude, averaged over the cells of a grid."""
    pixels = face.astype(np.float32)
    even = np.pad((pixels - pixels.mean()) / (pixels.std() + 1), _KERNEL_SIDE // 2, mode="edge")
    patches = sliding_window_view(even, (_KERNEL_SIDE, _KERNEL_SIDE))[::_STRIDE, ::_STRIDE]
    real, imaginary = np.hsplit(patches.reshape(-1, _KERNEL_SIDE**2) @ _bank(), 2)
    cell = FACE_SIDE // _STRIDE // _GRID
    magnitudes = np.sqrt(real**2 + imaginary**2).reshape(_GRID, cell, _GRID, cell, -1)
    features: Features = np.sqrt(magnitudes.mean(axis=(1, 3))).ravel()
    return features


class GaborSvm(Network):
    """Takes the network's place, so that both get the same crops. It reads no voices."""

    def __init__(self, features: Features, emotions: Sequence[Emotion]) -> None:
        self._model = make_pipeline(
            StandardScaler(),
            PCA(min(_COMPONENTS, len(features) - 1), svd_solver="randomized", random_state=0),
            SVC(C=_PENALTY, gamma="scale", cache_size=500),
        ).fit(features, emotions)

    def face(self, face: NDArray[np.uint8]) -> Features:
        return gabor_features(face)

    def judge(self, face: Features | None, voice: Features | None) -> Judgement:
        """The scores only rank the emotions: an SVM gives no probabilities."""
        margins = self._model.decision_function([face])[0]
        # With two emotions there is one margin, in favour of the second.
        shares = softmax(margins if margins.ndim else [-margins, margins])
        learnt = dict(zip(self._model.classes_.tolist(), shares.tolist(), strict=True))
        basic = {emotion: learnt.get(emotion, 0.0) for emotion in BASIC_EMOTIONS}
        reading = Reading.of(basic)
        return Judgement(basic, reading.valence, reading.arousal)


def train_baseline(
    manifest: Path, begin: Callable[[str, int | None], None], reached: Callable[[int], None]
) -> tuple[GaborSvm, list[str]]:
    """The recogniser of a manifest's cropped faces, and the files that could not be read."""
    labelled = [(s.file, s.emotion) for s in read_manifest(manifest) if s.emotion]
    features, emotions, errors = [], [], []
    begin("Filtering the baseline's faces", len(labelled))
    for done, (file, emotion) in enumerate(labelled, 1):
        try:
            if (face := face_in(read_picture(file), cropped=True)) is not None:
                features.append(gabor_features(face))
                emotions.append(emotion)
        except MediaError as error:
            errors.append(str(error))
        reached(done)
    if len(emotions) < _FEWEST_FACES or len(set(emotions)) < 2:
        raise ManifestError(
            f"{manifest}: the baseline needs at least {_FEWEST_FACES} faces and two emotions"
            + (f"; {len(errors):,} files could not be read, such as {errors[0]}" if errors else "")
        )
    begin("Fitting the SVM", None)
    return GaborSvm(np.array(features), emotions), errors
