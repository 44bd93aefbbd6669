"""The MCCNN's face channel, as the paper has it and as shipped. Both take grey levels, 0 to 255."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from greenroom.channels.face_voice.network import FEATURES


class Shunting(nn.Module):
    """Each filter's answer is divided by that of an inhibitory twin (Frégnac et al. 2003)."""

    def __init__(self, excite: nn.Module, inhibit: nn.Module, filters: int) -> None:
        super().__init__()
        self.excite, self.inhibit = excite, inhibit
        self.decay = nn.Parameter(torch.zeros(filters, 1, 1))

    def forward(self, maps: Tensor) -> Tensor:
        answer: Tensor = self.excite(maps).relu() / (self.decay.exp() + self.inhibit(maps).relu())
        return answer


class PaperFace(nn.Module):
    """The paper gives the sizes of the filters, but not their number."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(1, 16, 9),
            nn.MaxPool2d(2),
            nn.ReLU(),
            Shunting(nn.Conv2d(16, 32, 7), nn.Conv2d(16, 32, 7), 32),
            nn.MaxPool2d(2),
            nn.Flatten(),
            nn.Linear(32 * 11 * 11, FEATURES),
            nn.ReLU(),
        )

    def forward(self, faces: Tensor) -> Tensor:
        enlarged = functional.interpolate(_standardised(faces), size=(64, 64), mode="bilinear")
        features: Tensor = self.layers(enlarged)
        return features


class DeepFace(nn.Module):
    """Takes faces of any size, so that the early epochs can use small ones."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _convolution(1, 32, size=5, stride=2),
            nn.ReLU(inplace=True),
            _Stage(32, 64),
            _Stage(64, 128),
            _Stage(128, 256),
            Shunting(_convolution(256, 384), _convolution(256, 384, size=1), 384),
            nn.AdaptiveAvgPool2d(1),
            nn.Flatten(),
            nn.Linear(384, FEATURES),
            nn.ReLU(),
        )

    def forward(self, faces: Tensor) -> Tensor:
        features: Tensor = self.layers(_standardised(faces))
        return features


class _Stage(nn.Module):
    def __init__(self, inputs: int, filters: int) -> None:
        super().__init__()
        self.widen = _convolution(inputs, filters)
        self.refine = _convolution(filters, filters)

    def forward(self, maps: Tensor) -> Tensor:
        wide = self.widen(maps).relu_()
        return functional.max_pool2d(wide + self.refine(wide), 2, ceil_mode=True).relu_()


def _convolution(inputs: int, filters: int, size: int = 3, stride: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, filters, size, stride, size // 2, bias=False), nn.BatchNorm2d(filters)
    )


def _standardised(faces: Tensor) -> Tensor:
    """Takes away the lighting's level and contrast."""
    centred = faces[:, None] - faces.mean((1, 2))[:, None, None, None]
    return centred / (centred.square().mean((2, 3), keepdim=True).sqrt() + 4)
