"""The training loop of every part of the MCCNN, with a checkpoint after each epoch."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from greenroom.affect.vocabulary import BASIC_EMOTIONS

_WARM_UP = 0.03


class Batch(NamedTuple):
    """`shares` is over the basic emotions, and `affect` is valence and arousal."""

    inputs: Tensor
    shares: Tensor
    affect: Tensor


class Headed(nn.Module):
    """A network with linear heads for the basic emotions, then valence and arousal."""

    def __init__(self, body: nn.Module, width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.body, self.dropout = body, nn.Dropout(dropout)
        self.heads = nn.Linear(width, len(BASIC_EMOTIONS) + 2)

    def forward(self, inputs: Tensor) -> Tensor:
        answers: Tensor = self.heads(self.dropout(self.body(inputs)))
        return answers


@dataclass
class Course:
    """`lessons` gives one epoch's batches from the share of the course that is done."""

    name: str
    model: Headed
    optimisers: Sequence[torch.optim.Optimizer]
    epochs: int
    steps_an_epoch: int
    lessons: Callable[[float], Iterable[Batch]]
    exam: Callable[[], Iterable[Batch]]


def fit(course: Course, checkpoint: Path, report: Callable[[str], None]) -> None:
    """Train the course's model in place, going on from `checkpoint` if there is one."""
    model, optimisers = course.model, course.optimisers
    peaks = [[group["lr"] for group in optimiser.param_groups] for optimiser in optimisers]
    done = _resume(course, checkpoint) if checkpoint.exists() else 0
    for epoch in range(done, course.epochs):
        torch.manual_seed(epoch)
        model.train()
        began, losses = time.monotonic(), []
        for step, batch in enumerate(course.lessons(epoch / course.epochs)):
            through = (epoch + (step + 0.5) / course.steps_an_epoch) / course.epochs
            answers = model(batch.inputs)
            loss = functional.cross_entropy(answers[:, :-2], batch.shares)
            loss = loss + functional.mse_loss(answers[:, -2:], batch.affect)
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2.0)
            for optimiser, rates in zip(optimisers, peaks, strict=True):
                for group, peak in zip(optimiser.param_groups, rates, strict=True):
                    group["lr"] = peak * min(through / _WARM_UP, 1 - through)
                optimiser.step()
            model.zero_grad()
            losses.append(loss.item())
        _save(course, epoch + 1, checkpoint)
        right = _accuracy(model, course.exam())
        report(
            f"{course.name}: epoch {epoch + 1} of {course.epochs}, "
            f"loss {sum(losses) / len(losses):.3f}, "
            + ("" if right is None else f"dev accuracy {right:.3f}, ")
            + f"{time.monotonic() - began:.0f} s"
        )
    model.eval()


@torch.no_grad()
def _accuracy(model: Headed, batches: Iterable[Batch]) -> float | None:
    model.eval()
    right = [model(b.inputs)[:, :-2].argmax(1) == b.shares.argmax(1) for b in batches]
    return torch.cat(right).float().mean().item() if right else None


def _save(course: Course, epochs_done: int, checkpoint: Path) -> None:
    optimisers = [optimiser.state_dict() for optimiser in course.optimisers]
    partial = checkpoint.with_suffix(".partial")
    torch.save((epochs_done, course.model.state_dict(), optimisers), partial)
    partial.replace(checkpoint)


def _resume(course: Course, checkpoint: Path) -> int:
    epochs_done, weights, optimisers = torch.load(checkpoint, weights_only=True)
    course.model.load_state_dict(weights)
    for optimiser, state in zip(course.optimisers, optimisers, strict=True):
        optimiser.load_state_dict(state)
    return int(epochs_done)
