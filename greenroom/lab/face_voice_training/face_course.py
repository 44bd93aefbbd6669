"""How the face channel is trained."""

from collections.abc import Iterator
from math import ceil

import torch
from torch import nn

from greenroom.channels.face_voice.network import FACE_SIDE, FEATURES
from greenroom.lab.face_voice_training.cameras import film
from greenroom.lab.face_voice_training.examples import Examples
from greenroom.lab.face_voice_training.face_networks import DeepFace, PaperFace
from greenroom.lab.face_voice_training.fitting import Batch, Course, Headed
from greenroom.lab.face_voice_training.muon import Muon

_BATCH = 256


def face_course(train: Examples, dev: Examples, *, paper: bool, epochs: int | None) -> Course:
    def lessons(done: float) -> Iterator[Batch]:
        # Small faces cost half as much, and teach the same at first.
        side = FACE_SIDE if paper or done >= 0.6 else 40 if done >= 0.35 else 32
        for chosen in torch.randperm(len(train.inputs)).split(_BATCH):
            yield train.batch(chosen, film(train.stacked(chosen), side))

    def exam() -> Iterator[Batch]:
        for chosen in torch.arange(len(dev.inputs)).split(_BATCH):
            if len(chosen):
                yield dev.batch(chosen, dev.stacked(chosen))

    model = Headed(PaperFace() if paper else DeepFace(), FEATURES, dropout=0.1)
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    epochs = epochs or (8 if paper else 22)
    steps = ceil(len(train.inputs) / _BATCH)
    return Course("face", model, _optimisers(model, paper), epochs, steps, lessons, exam)


def _optimisers(model: nn.Module, paper: bool) -> list[torch.optim.Optimizer]:
    if paper:
        return [torch.optim.AdamW(model.parameters(), 1.5e-3)]
    filters = [weight for weight in model.parameters() if weight.dim() == 4]
    others = [weight for weight in model.parameters() if weight.dim() != 4]
    return [Muon(filters, 0.035), torch.optim.AdamW(others, 4e-3, weight_decay=0.05)]
