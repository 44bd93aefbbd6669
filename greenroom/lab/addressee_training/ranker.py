"""The addressee model's network, in the form that trains."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from greenroom.channels.chat.encoder.addressees.features import (
    LINE_SLOTS,
    MAX_PEOPLE,
    MAX_TERMS,
    PERSON_SLOTS,
    WIDTH,
    Question,
)

_HIDDEN, _TOP, _WORD_WIDTH = 48, 32, 16
_WORD_COST = 2e-4
_WORD_DROPOUT = 0.1
_BATCH = 256
_LINE_LENGTH = LINE_SLOTS + MAX_TERMS
_NEVER = -1e4


class Lesson(NamedTuple):
    """`right` holds the rows of the question that are right answers."""

    question: Question
    right: list[int]
    weight: float


class Ranker(nn.Module):
    def __init__(self, terms: int) -> None:
        super().__init__()
        self.padding = LINE_SLOTS * WIDTH + terms
        self.person = nn.Parameter(torch.randn(PERSON_SLOTS * WIDTH, _HIDDEN) * 0.03)
        self.line = nn.Parameter(torch.zeros(LINE_SLOTS * WIDTH, _HIDDEN))
        # Words pass through a narrow layer and pay a cost, as
        # there are too few lines to learn much of each.
        self.words = nn.Parameter(torch.zeros(terms, _WORD_WIDTH))
        self.widen = nn.Parameter(torch.randn(_WORD_WIDTH, _HIDDEN) * 0.2)
        self.own = nn.Linear(_HIDDEN, _TOP)
        self.rivals = nn.Linear(_HIDDEN, _TOP, bias=False)
        self.out = nn.Linear(_TOP, 1, bias=False)

    def forward(self, slots: Tensor, line: Tensor, present: Tensor) -> Tensor:
        # With so few categories, a product with one-hot rows trains faster than look-ups.
        hot = torch.zeros(*present.shape, PERSON_SLOTS * WIDTH).scatter_(2, slots, 1.0)
        shared = nn.functional.embedding_bag(line, self._line_table(), mode="sum")
        hidden = torch.relu(hot @ self.person + shared[:, None]) * present[..., None]
        hidden = hidden * (torch.rand(len(hidden), 1, _HIDDEN) > 0.1) / 0.9
        top = torch.relu(self.own(hidden) + self.rivals(hidden.amax(1))[:, None])
        scores: Tensor = self.out(top)[..., 0]
        return scores.masked_fill(~present, _NEVER)

    def arrays(self) -> dict[str, NDArray[np.float16]]:
        tensors = {
            "person": self.person,
            "line": self._line_table()[:-1],
            "own": self.own.weight.T,
            "rivals": self.rivals.weight.T,
            "bias": self.own.bias,
            "out": self.out.weight[0],
        }
        return {name: t.detach().numpy().astype(np.float16, "C") for name, t in tensors.items()}

    def _line_table(self) -> Tensor:
        return torch.cat([self.line, self.words @ self.widen, torch.zeros(1, _HIDDEN)])


def fit(lessons: Sequence[Lesson], terms: int, epochs: int) -> Ranker:
    """Raise the total probability of each lesson's right answers."""
    ranker = Ranker(terms)
    slots, line, present, right, weight = _tensors(lessons, ranker.padding)
    steps = epochs * -(-len(lessons) // _BATCH)
    optimiser = torch.optim.AdamW(ranker.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps)
    for _ in range(epochs):
        for batch in torch.split(torch.randperm(len(lessons)), _BATCH):
            # Hiding words keeps the network from learning lines by heart.
            hidden = torch.rand(len(batch), _LINE_LENGTH) < _WORD_DROPOUT
            hidden[:, :LINE_SLOTS] = False
            seen = line[batch].masked_fill(hidden, ranker.padding)
            rows = slots[batch].long() + torch.arange(PERSON_SLOTS) * WIDTH
            scores = ranker(rows, seen, present[batch])
            losses = scores.logsumexp(1) - scores.masked_fill(~right[batch], _NEVER).logsumexp(1)
            optimiser.zero_grad()
            cost = _WORD_COST * (ranker.words @ ranker.widen).square().sum()
            ((losses * weight[batch]).mean() + cost).backward()
            optimiser.step()
            schedule.step()
    return ranker


def _tensors(lessons: Sequence[Lesson], padding: int) -> list[Tensor]:
    shape = len(lessons), MAX_PEOPLE + 1
    slots = np.zeros((*shape, PERSON_SLOTS), np.uint8)
    line = np.full((len(lessons), _LINE_LENGTH), padding)
    present, right = np.zeros(shape, bool), np.zeros(shape, bool)
    for at, lesson in enumerate(lessons):
        rows = np.frombuffer(lesson.question.rows, np.uint8).reshape(-1, PERSON_SLOTS)
        terms = lesson.question.line
        slots[at, : len(rows)], present[at, : len(rows)] = rows, True
        line[at, : len(terms)] = terms
        right[at, lesson.right] = True
    weight = np.array([lesson.weight for lesson in lessons], np.float32)
    return [torch.from_numpy(array) for array in (slots, line, present, right, weight)]
