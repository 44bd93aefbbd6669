"""Fine-tunes the encoder, with a checkpoint after each epoch."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn

from greenroom.channels.chat.encoder.network import equal_batches
from greenroom.channels.chat.encoder.pieces import Cutter, Piece
from greenroom.lab.chat_training.examples import Example
from greenroom.lab.chat_training.losses import Loss, common_topics
from greenroom.lab.chat_training.network import Network
from greenroom.lab.chat_training.retyping import bury, fill_names, retype

EPOCHS = 4
BATCH = 32
RATE = 2e-4
_WARM_UP = 0.05
_AVERAGE_EVERY = 8
_BURIED_SHARE = 0.15
# Longer than in use, as a long text's label may rest on any part of it.
_LONGEST = 96
# How often an epoch shows each source's lines. Neutral is a third of GoEmotions, and is thinned
# so that rarer emotions are not drowned.
_SHARES = {
    "scenes": 1, "contrast": 1.1, "safety": 0.7, "subjects": 0.8, "documents": 1.5,
    "reddit": 0.8, "reddit_neutral": 0.48, "meld": 0.9, "emobank": 0.15,
    "abuse": 1, "no_abuse": 0.12,
}  # fmt: skip
_RETYPED = ("scenes", "contrast", "safety", "subjects")

Batch = tuple[list[int], Tensor]
"""The places of some lines, and their pieces."""


def batches(windows: Iterable[list[Piece]]) -> Iterator[Batch]:
    for places, pieces in equal_batches(windows, BATCH * _LONGEST, BATCH):
        yield places, torch.from_numpy(pieces)


@torch.no_grad()
def sentence_vectors(base: Any, cutter: Cutter, texts: Sequence[str]) -> Tensor:
    """What the untouched model makes of each line. Keeping to it lets unseen topics be found."""
    vectors = torch.zeros(len(texts), base.config.hidden_size)
    for places, pieces in batches(cutter.windows(text)[0] for text in texts):
        vectors[places] = base(pieces[..., 0]).last_hidden_state.mean(1)
    return vectors


def fit(
    network: Network,
    cutter: Cutter,
    examples: Sequence[Example],
    meanings: Tensor,
    checkpoint: Path,
    report: Callable[[str], None],
) -> None:
    """Leave `network` at a running average of its last weights, which scores best."""
    torch.manual_seed(0)
    loss = Loss(common_topics(examples))
    average = {name: weights.clone() for name, weights in network.state_dict().items()}
    body = [p for name, p in network.named_parameters() if not name.startswith(("words", "heads"))]
    fresh = [*network.heads.parameters(), network.styles]
    groups = [
        {"params": [p for p in body if p is not network.styles], "pace": 1},
        {"params": fresh, "pace": 3},
        {"params": list(loss.parameters()), "pace": 20},
    ]
    dense = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)
    sparse = torch.optim.SparseAdam([{"params": list(network.words.parameters()), "pace": 1}])
    parts: dict[str, Any] = {"network": network, "loss": loss, "dense": dense, "sparse": sparse}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done, average = saved["done"], saved["average"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    network.train()
    follow = get_ema_multi_avg_fn(0.985)  # type: ignore[no-untyped-call]
    for epoch in range(done, EPOCHS):
        steps, total = _epoch(examples, cutter, epoch), 0.0
        for step, (places, pieces) in enumerate(steps):
            progress = (epoch + step / len(steps)) / EPOCHS
            rate = RATE * min(progress / _WARM_UP, 1.05 - progress)
            for group in (*dense.param_groups, *sparse.param_groups):
                group["lr"] = rate * group["pace"]
            cost = loss(network(pieces), [examples[place] for place in places], meanings[places])
            # The last batch of each length is short, and must not count as a full one.
            (cost * len(places) / BATCH).backward()
            torch.nn.utils.clip_grad_norm_([*body, *network.heads.parameters()], 2.0)
            for optimiser in (dense, sparse):
                optimiser.step()
                optimiser.zero_grad()
            if step % _AVERAGE_EVERY == 0:
                follow(list(average.values()), list(network.state_dict().values()), None)
            total += cost.item()
            if step % 200 == 199 or step == len(steps) - 1:
                report(f"training: {progress:.0%}, loss {total / (step + 1):.3f}")
        states = {name: part.state_dict() for name, part in parts.items()}
        save_whole({"done": epoch + 1, "average": average, **states}, checkpoint)
    network.load_state_dict(average)
    network.eval()


def save_whole(value: object, path: Path) -> None:
    """A run that is killed leaves no half-written file for the next to trip on."""
    unfinished = path.with_suffix(".partial")
    torch.save(value, unfinished)
    unfinished.replace(path)


def _epoch(examples: Sequence[Example], cutter: Cutter, epoch: int) -> list[Batch]:
    rng = Random(epoch)
    chatter = [x.text for x in examples if x.source == "scenes" and "neutral" in x.emotions]
    lines = []
    for place, example in enumerate(examples):
        share = _SHARES[example.source]
        # Counting on from a fixed start shows every line equally often over the epochs.
        start = Random(place).random()
        for _ in range(int(start + share * (epoch + 1)) - int(start + share * epoch)):
            text = fill_names(example.text, rng)
            if example.source in _RETYPED:
                text = retype(text, rng)
            if example.source == "safety" and rng.random() < _BURIED_SHARE:
                text = bury(text, chatter, rng)
            lines.append((place, cutter.windows(text, _LONGEST)[0]))
    rng.shuffle(lines)
    steps = [
        ([lines[place][0] for place in places], pieces)
        for places, pieces in batches(window for _, window in lines)
    ]
    rng.shuffle(steps)
    return steps
