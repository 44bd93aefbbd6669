"""Tells speech from silence and other sound, whatever the microphone's gain.

Speech rises above its background for a syllable at a time, and its timbre keeps changing.
Clicks are too short, knocks only fade, noise has one timbre, and tones are too pure or steady.
Pitch is no test: quiet, creaky speech in a room that echoes shows almost none.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import fft

from greenroom.affect.signals import SAMPLE_RATE

Samples = NDArray[np.float32]
Measures = NDArray[np.float32]
"""A row for each frame: its power in each band, then 1 if it is a tone."""

HOP = SAMPLE_RATE // 50
_FRAME = 512
_TAPER = np.hanning(_FRAME).astype(np.float32)
_HERTZ = (180, 330, 480, 650, 850, 1100, 1400, 1750, 2150, 2650, 3300, 4200, 5500)
_EDGES = np.array(_HERTZ) * _FRAME // SAMPLE_RATE
_BINS = slice(2, _EDGES[-1])
# A soft, close voice is nearly all fundamental, and would pass for a tone without this lift.
_TREBLE = (1 / (1 + (1000 / fft.rfftfreq(_FRAME, 1 / SAMPLE_RATE)[_BINS]) ** 2)).astype("f")
_HISS = 6
_PURE = 0.97
_STEADY = 0.98
_BANDS_THAT_COUNT = 6
_LOUDNESS_LAW = 0.35
_LEAST_VARIETY = 0.035
_LEAST_HELD = 0.05
_MOST_TONES = 0.6

# In decibels.
_AUDIBLE = 5.5
_CLEAR = 6.5
_DEEPEST_BACKGROUND = 50.0
_FADING = 1.4
# In frames.
_SYLLABLE = 5
_LEAST_CLEAR = 5
_PAUSE = 40
_MARGIN = 5


def measure(samples: Samples) -> Measures:
    """Frame `n` starts at sample `n * HOP`, and only whole frames count."""
    if len(samples) < _FRAME:
        return np.empty((0, len(_EDGES)), np.float32)
    frames = sliding_window_view(samples, _FRAME)[::HOP] * _TAPER
    power = np.abs(fft.rfft(frames)[:, _BINS]) ** 2 + 1e-20
    bands = np.add.reduceat(power * _TREBLE, _EDGES[:-1] - _BINS.start, axis=1)
    return np.column_stack([bands, _is_tone(power)])


def _is_tone(power: NDArray[np.float32]) -> NDArray[np.bool_]:
    # Hiss would hide how pure and steady a faint tone is.
    hiss = _HISS * np.sort(power, axis=1)[:, power.shape[1] // 2, None]
    peaks = np.maximum(power - hiss, 1e-20) * _TREBLE
    shares = peaks / peaks.sum(axis=1, keepdims=True)
    tone: NDArray[np.bool_] = np.sort(shares, axis=1)[:, -4:].sum(axis=1) > _PURE
    tone[1:] |= np.sqrt(shares[1:] * shares[:-1]).sum(axis=1) > _STEADY
    return tone


def find_speech(measures: Measures) -> list[range]:
    """The frames of each stretch of speech, without its silent ends."""
    if len(measures) < _SYLLABLE + _LEAST_CLEAR:
        return []
    bands, tones = measures[:, :-1], measures[:, -1]
    smooth = bands.copy()
    smooth[1:-1] = (bands[:-2] + bands[1:-1] + bands[2:]) / 3
    quietest = np.sort(smooth, axis=0)[len(smooth) // 8]
    background = np.maximum(quietest, smooth.max() * 10 ** (-_DEEPEST_BACKGROUND / 10))
    rise = 10 * np.log10(np.maximum(bands / background, 1))
    level = np.sort(rise, axis=1)[:, -_BANDS_THAT_COUNT:].mean(axis=1)

    clear, spoken, held = np.zeros((3, len(level)), bool)
    for run in _runs(level > _CLEAR, 0):
        clear[run.start + 1 : run.stop - 1] = len(run) >= _SYLLABLE
    if not clear.any():
        return []
    for run in _runs(level > _AUDIBLE, 2):
        spoken[run.start : run.stop] = clear[run.start : run.stop].any()
    # A knock is loudest at once, and then only dies away.
    steady = (np.diff(level) > -_FADING) & (level[:-1] > _AUDIBLE)
    held[3:] = steady[2:] & steady[1:-1] & steady[:-2]

    def is_speech(run: range) -> bool:
        frames = run.start + np.flatnonzero(clear[run.start : run.stop])
        return bool(
            len(frames) >= _LEAST_CLEAR
            and held[frames].mean() > _LEAST_HELD
            and tones[frames].mean() < _MOST_TONES
            and _variety(smooth[frames] - 2 * background) > _LEAST_VARIETY
        )

    return list(filter(is_speech, _runs(spoken, _PAUSE)))


def _variety(bands: NDArray[np.float32]) -> float:
    """How much the balance of the bands differs between frames, from 0 to 1."""
    timbre = np.maximum(bands, 1e-20) ** _LOUDNESS_LAW
    timbre /= np.linalg.norm(timbre, axis=1, keepdims=True)
    return float(timbre.var(axis=0).sum())


def samples_of(frames: range, samples: Samples) -> Samples:
    """With a margin at each end."""
    return samples[max(0, frames.start - _MARGIN) * HOP : (frames.stop + _MARGIN) * HOP]


def _runs(marks: NDArray[np.bool_], longest_gap: int) -> list[range]:
    places = np.flatnonzero(marks)
    if not len(places):
        return []
    breaks = np.flatnonzero(np.diff(places) > longest_gap + 1)
    firsts, lasts = [places[0], *places[breaks + 1]], [*places[breaks], places[-1]]
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]
