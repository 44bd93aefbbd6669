"""How the voice channel is trained."""

import random
from collections.abc import Iterator
from math import ceil

import torch
from torch import Tensor

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.channels.face_voice.network import FEATURES, LONGEST_SOUND, SHORTEST_SOUND
from greenroom.lab.face_voice_training.examples import Examples
from greenroom.lab.face_voice_training.fitting import Batch, Course, Headed
from greenroom.lab.face_voice_training.microphones import rerecord
from greenroom.lab.face_voice_training.voice_networks import DeepVoice, PaperVoice

_BATCH = 24
_SHORTEST, _LONGEST = (int(SAMPLE_RATE * seconds) for seconds in (SHORTEST_SOUND, LONGEST_SOUND))


def voice_course(
    train: Examples, dev: Examples, *, paper: bool, base: str, epochs: int | None
) -> Course:
    def lessons(_: float) -> Iterator[Batch]:
        chance = random.Random(int(torch.randint(1 << 30, ())))
        lengths = torch.tensor([len(sound) * chance.uniform(0.6, 1.4) for sound in train.inputs])
        batches = list(lengths.argsort().split(_BATCH))
        chance.shuffle(batches)
        for chosen in batches:
            sounds = [rerecord(train.inputs[index], chance) for index in chosen.tolist()]
            # Live, a reading may come before the sentence has ended.
            share = chance.uniform(0.3, 1) if chance.random() < 0.3 else 1
            length = int(share * sorted(map(len, sounds))[len(sounds) // 3])
            yield train.batch(chosen, torch.stack([_cut(s, length, chance) for s in sounds]))

    def exam() -> Iterator[Batch]:
        for index, sound in enumerate(dev.inputs):
            yield dev.batch(torch.tensor([index]), _cut(sound, len(sound), random.Random(0))[None])

    body = PaperVoice() if paper else DeepVoice(base)
    model = Headed(body, FEATURES, dropout=0.1)
    groups = [{"params": list(model.parameters()), "lr": 1e-3}]
    if isinstance(body, DeepVoice):
        pretrained = [*body.convolutions.parameters(), *body.layers.parameters()]
        fresh = [*body.summary.parameters(), *model.heads.parameters()]
        groups = [{"params": pretrained, "lr": 1.5e-4}, {"params": fresh, "lr": 1e-3}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    epochs = epochs or (10 if paper else 9)
    steps = ceil(len(train.inputs) / _BATCH)
    return Course("voice", model, [optimiser], epochs, steps, lessons, exam)


def _cut(sound: Tensor, length: int, chance: random.Random) -> Tensor:
    """A stretch of the sound, which is repeated if it is too short."""
    length = min(max(length, _SHORTEST), _LONGEST)
    start = chance.randint(0, max(0, len(sound) - length))
    return sound.repeat(ceil(length / len(sound)))[start : start + length]
