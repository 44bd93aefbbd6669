"""Tells speech from silence and other sound, whatever the microphone's gain.

A voice rises above its background, has several harmonics, and has a pitch that glides.
Noise and clicks have no pitch, and that of hum, beeps and notes stands still.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import fft

from greenroom.affect.signals import SAMPLE_RATE

Samples = NDArray[np.float32]
Measures = NDArray[np.float32]
"""A row for each frame: its decibels, its pitch period (0 if it has none), and its richness."""

HOP = SAMPLE_RATE // 50
FRAME = 800
_FFT = 1024
_HERTZ = np.arange(_FFT // 4 + 1) * SAMPLE_RATE / _FFT
# Mains hum and rumble lie below this ramp, and the spectrum ends at 4 kHz.
_BAND = np.clip((_HERTZ - 90) / 110, 0, 1).astype(np.float32)
_TAPER = np.hanning(FRAME).astype(np.float32)
_SHORTEST_PERIOD, _LONGEST_PERIOD = SAMPLE_RATE // 600, SAMPLE_RATE // 65
_PITCHED = 0.3
_RICH = 0.005

_ABOVE_BACKGROUND = 4.0
_BELOW_PEAK = 40.0
_GLIDE = (0.003, 0.12)
_LEAST_GLIDES = 3
_GLIDING_SHARE = 0.4
# In frames.
_PAUSE = 12
_LONGEST_UNVOICED = 25
_SENTENCE_PAUSE = 40
MARGIN = 5


def measure(samples: Samples) -> Measures:
    """Frame `n` starts at sample `n * HOP`, and only whole frames count."""
    if len(samples) < FRAME:
        return np.empty((0, 3), np.float32)
    frames = sliding_window_view(samples, FRAME)[::HOP]
    frames = (frames - frames.mean(axis=1, keepdims=True)) * _TAPER
    spectrum = np.abs(fft.rfft(frames, _FFT)[:, : len(_BAND)]) * _BAND
    power = spectrum**2
    total = power.sum(axis=1) + 1e-20
    return np.stack([10 * np.log10(total), _period(spectrum), _richness(power, total)], 1)


def _period(spectrum: NDArray[np.float32]) -> NDArray[np.float32]:
    # Magnitudes, and not powers, so that one strong resonance does not pass for a pitch.
    likeness = fft.irfft(spectrum, _FFT)
    rows = np.arange(len(spectrum))
    lag = likeness[:, _SHORTEST_PERIOD:_LONGEST_PERIOD].argmax(axis=1) + _SHORTEST_PERIOD
    before, peak, after = (likeness[rows, lag + step] for step in (-1, 0, 1))
    pitched = (peak > _PITCHED * likeness[:, 0]) & (peak > before) & (peak > after)
    between = (after - before) / np.where(pitched, 2 * (2 * peak - before - after), 1)
    return np.where(pitched, lag + between, 0).astype(np.float32)


def _richness(power: NDArray[np.float32], total: NDArray[np.float32]) -> NDArray[np.float32]:
    """The share of the power that lies outside the two strongest partials."""
    rest, rows = power.copy(), np.arange(len(power))[:, None]
    for _ in range(2):
        partial = rest.argmax(axis=1)[:, None] + np.arange(-3, 4)
        rest[rows, partial.clip(0, rest.shape[1] - 1)] = 0
    return np.asarray(rest.sum(axis=1) / total)


def find_speech(measures: Measures) -> list[range]:
    """The frames of each stretch of speech, without its silent ends."""
    if len(measures) <= _LEAST_GLIDES:
        return []
    level, period, richness = measures.T
    background = np.sort(level)[len(level) // 10]
    loud = level > background + _ABOVE_BACKGROUND
    voiced = np.where(loud, period, 0)
    change = np.abs(np.diff(voiced, prepend=0)) / np.maximum(voiced, 1)
    held = (voiced > 0) & (change < _GLIDE[1])
    glides = held & (change > _GLIDE[0]) & (richness > _RICH)
    if not glides.any():
        return []
    audible = loud & (level > level[glides].max() - _BELOW_PEAK)
    spoken = np.zeros(len(level), bool)
    for run in _runs(audible, _PAUSE):
        places = run.start + np.flatnonzero(glides[run.start : run.stop])
        if len(places) >= max(1, _GLIDING_SHARE * held[run.start : run.stop].sum()):
            first = max(run.start, places[0] - _LONGEST_UNVOICED)
            spoken[first : min(run.stop, places[-1] + _LONGEST_UNVOICED)] = True
    glides &= spoken
    stretches = _runs(spoken, _SENTENCE_PAUSE)
    return [run for run in stretches if glides[run.start : run.stop].sum() >= _LEAST_GLIDES]


def samples_of(frames: range, samples: Samples) -> Samples:
    """With a margin at each end."""
    return samples[max(0, frames.start - MARGIN) * HOP : (frames.stop + MARGIN) * HOP + FRAME - HOP]


def _runs(marks: NDArray[np.bool_], longest_gap: int) -> list[range]:
    places = np.flatnonzero(marks)
    if not len(places):
        return []
    breaks = np.flatnonzero(np.diff(places) > longest_gap + 1)
    firsts, lasts = [places[0], *places[breaks + 1]], [*places[breaks], places[-1]]
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]
