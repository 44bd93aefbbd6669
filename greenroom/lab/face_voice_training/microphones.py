"""Makes training voices sound as if from other people, rooms and microphones."""

import random

import torch
from scipy.signal import fftconvolve, resample_poly
from torch import Tensor
from torch.nn import functional

from greenroom.affect.signals import SAMPLE_RATE


def rerecord(samples: Tensor, chance: random.Random) -> Tensor:
    """At another pitch and pace, perhaps with a room's echo and noise."""
    heard = resample_poly(samples.numpy(), 40, chance.randint(37, 45))
    if chance.random() < 0.3:
        length = int(chance.uniform(0.1, 0.6) * SAMPLE_RATE)
        echo = torch.randn(length) * torch.logspace(0, -3, length)
        echo *= chance.uniform(0.1, 1.0) / echo.norm()
        echo[0] = 1
        heard = fftconvolve(heard, echo.numpy())[: len(heard)]
    sound = torch.from_numpy(heard).float()
    # The hiss of one studio would otherwise give away how loud the actor was.
    if chance.random() < 0.5:
        spectrum = torch.fft.rfft(torch.randn(1 << (len(sound) - 1).bit_length()))
        slope = torch.arange(50, 50 + len(spectrum)) ** -chance.uniform(0, 1)
        noise = torch.fft.irfft(spectrum * slope)[: len(sound)]
        sound += noise / noise.std() * sound.std() * 10 ** -chance.uniform(0.5, 2)
    return sound


def recolour(bels: Tensor) -> Tensor:
    """Spectrograms through another microphone's response, drier or wetter, with gaps."""
    count, bands, columns = bels.shape
    knots = torch.randn(count, 1, 7) * 0.35 + torch.randn(count, 1, 1) * torch.linspace(
        -0.4, 0.4, 7
    )
    response = functional.interpolate(knots, bands, mode="linear", align_corners=True)
    bels = bels + response.transpose(1, 2)
    # Deepening each band's lulls imitates a close microphone, or a noise gate.
    lulls = (bels.mean(2, keepdim=True) + 0.3 - bels).clamp(min=0)
    bels = bels - lulls * torch.rand(count, 1, 1) * 1.5 * (torch.rand(count, 1, 1) < 0.5)
    gaps = _gap(count, bands, 0.06)[:, :, None] | _gap(count, columns, 0.05)[:, None]
    return torch.where(gaps, bels.mean((1, 2), keepdim=True), bels)


def _gap(count: int, length: int, reach: float) -> Tensor:
    away = (torch.linspace(0, 1, length) - torch.rand(count, 1)).abs()
    return away < (torch.rand(count, 1) * 2 - 1) * reach
