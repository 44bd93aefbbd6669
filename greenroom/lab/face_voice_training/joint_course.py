"""How the joint layer and the Perception-GWR are trained, on the two channels' features.

No set has both faces and voices, so a face is paired with a stranger's voice of the same label.
"""

import math
from collections.abc import Iterator
from typing import cast

import torch
from torch import Tensor, nn

from greenroom.channels.face_voice.network import FEATURES, JOINT_FEATURES, Joint
from greenroom.lab.face_voice_training.fitting import Batch, Course, Headed
from greenroom.learning.gwr import Gwr, GwrSettings

_BATCH = 96
_STEPS = 200
# People's faces and voices often differ, so some pairs do too, and their target is the mean.
_MISMATCHED = 0.25
_PROTOTYPES = 500
_GWR_EPOCHS = 5


@torch.no_grad()
def features_of(course: Course) -> Batch:
    """A trained channel's features for one more epoch of its lessons."""
    torch.manual_seed(course.epochs)
    batches = [
        batch._replace(inputs=course.model.body(batch.inputs)) for batch in course.lessons(1)
    ]
    return Batch(*map(torch.cat, zip(*batches, strict=True)))


def joint_course(faces: Batch, voices: Batch, epochs: int | None) -> Course:
    def lessons(_: float) -> Iterator[Batch]:
        for _step in range(_STEPS):
            yield _mixture(faces, voices)

    body = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * FEATURES, JOINT_FEATURES), nn.ReLU())
    model = Headed(body, JOINT_FEATURES)
    optimiser = torch.optim.AdamW(model.parameters(), 1e-3, weight_decay=0.1)
    return Course("joint layer", model, [optimiser], epochs or 5, _STEPS, lessons, tuple)


@torch.no_grad()
def finished(course: Course) -> Joint:
    """The trained layer and heads, with prototypes grown over the layer's features."""
    torch.manual_seed(course.epochs)
    body, heads = cast(nn.Sequential, course.model.body), course.model.heads
    features = torch.cat([body(batch.inputs) for batch in course.lessons(1)])[::3]
    # It grows wherever an input is further from its winner than inputs usually are from a sample.
    reach = torch.cdist(features[-1000:], features[:_PROTOTYPES]).amin(1).median().item()
    settings = GwrSettings(
        insertion_threshold=math.exp(-reach), max_edge_age=50, max_neurons=_PROTOTYPES
    )
    perception = Gwr(JOINT_FEATURES, settings)
    perception.fit(features.numpy(), min(_GWR_EPOCHS, course.epochs), seed=0)
    parts = (*body.parameters(), *heads.parameters(), torch.tensor(perception.weights))
    return Joint(*(part.detach().half().numpy() for part in parts))


def _mixture(faces: Batch, voices: Batch) -> Batch:
    """Faces alone, voices alone and pairs, in equal numbers."""
    face, voice = (
        _pick(part, torch.randint(len(part.inputs), (_BATCH,))) for part in (faces, voices)
    )
    alike = face.shares.argmax(1)[:, None] == voices.shares.argmax(1)
    # No voice is surprised, so such a face takes any voice and keeps its own label.
    unmatched = ~alike.any(1, keepdim=True)
    allowed = alike | unmatched | (torch.rand(_BATCH, 1) < _MISMATCHED)
    partner = _pick(voices, (torch.rand(allowed.shape) * allowed).argmax(1))
    say = torch.where(unmatched, 0.0, 0.5)
    missing = torch.zeros(_BATCH, FEATURES)
    inputs = (face.inputs, missing), (missing, voice.inputs), (face.inputs, partner.inputs)
    return Batch(
        torch.cat([torch.cat(pair, 1) for pair in inputs]),
        torch.cat([face.shares, voice.shares, face.shares.lerp(partner.shares, say)]),
        torch.cat([face.affect, voice.affect, face.affect.lerp(partner.affect, say)]),
    )


def _pick(batch: Batch, chosen: Tensor) -> Batch:
    return Batch(*(part[chosen] for part in batch))
