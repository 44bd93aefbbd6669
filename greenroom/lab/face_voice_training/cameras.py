"""Makes training faces look as a webcam and a face finder would give them."""

import torch
from torch import Tensor
from torch.nn import functional


def film(faces: Tensor, side: int) -> Tensor:
    """Each face mirrored, turned, moved, blurred, lit and covered at random, `side` square."""
    count = len(faces)

    def spread(limit: float, *shape: int) -> Tensor:
        return (torch.rand(count, *shape) * 2 - 1) * limit

    turn, zoom = spread(0.25), spread(0.15).exp()
    width, height = zoom * spread(0.06).exp() * spread(1).sign(), zoom
    rows = (
        torch.stack([width * turn.cos(), -height * turn.sin(), spread(0.12)], 1),
        torch.stack([width * turn.sin(), height * turn.cos(), spread(0.12)], 1),
    )
    grid = functional.affine_grid(torch.stack(rows, 1), [count, 1, side, side], False)
    # The mean face of half a second is smeared by whatever moved in it.
    smear = spread(0.04, 1, 1, 2) * (torch.rand(count, 1, 1, 1) < 0.25)
    views = [
        functional.grid_sample(faces[:, None] / 255, grid + way * smear, "bicubic", "border", False)
        for way in (-1, 1)
    ]
    seen = torch.cat(views, 1).mean(1).clamp(0, 1) ** spread(0.4, 1, 1).exp()
    across = torch.linspace(-1, 1, side)
    seen = seen * (1 + spread(0.25, 1, 1) * across)
    covered = (across - spread(1, 1, 1)).abs() < 0.2 + spread(0.15, 1, 1)
    covered = covered & ((across[:, None] - spread(1, 1, 1)).abs() < 0.2 + spread(0.15, 1, 1))
    seen = torch.where(covered & (torch.rand(count, 1, 1) < 0.4), torch.rand(count, 1, 1), seen)
    return 255 * seen + torch.randn_like(seen) * spread(4, 1, 1)
