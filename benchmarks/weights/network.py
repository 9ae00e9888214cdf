"""The network of tournament/camera/weighing.py, in the form that PyTorch can fit."""

from itertools import pairwise
from math import prod

import numpy as np
import torch
from torch import nn

SIZES, WIDTHS, STRIDES, HIDDEN = (5, 3, 3, 3), (20, 40, 40, 56), (2, 2, 1, 2), 96
PASSES, BATCH, RATE = 9, 128, 4e-3


class Network(nn.Module):
    def __init__(self, side: int, layers: int, figures: int, kinds: int) -> None:
        super().__init__()
        self.sliding = nn.Sequential(
            *(
                nn.Sequential(
                    nn.Conv2d(*widths, size, stride, size // 2), nn.BatchNorm2d(widths[1]), nn.ReLU()
                )
                for widths, size, stride in zip(pairwise((layers, *WIDTHS)), SIZES, STRIDES, strict=True)
            )
        )
        self.whole = nn.Linear((side // prod(STRIDES)) ** 2 * WIDTHS[-1] + figures, HIDDEN)
        self.last = nn.Linear(HIDDEN, kinds)

    def forward(self, pictures: torch.Tensor, figures: torch.Tensor) -> torch.Tensor:
        seen = self.sliding(pictures.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).flatten(1)
        return self.last(self.whole(torch.hstack([seen, figures])).relu())

    def arrays(self) -> list[np.ndarray]:
        """Weights and biases by turns, as the reader takes them."""
        found = []
        for layer, scaling, _ in self.eval().sliding:
            fused = nn.utils.fuse_conv_bn_eval(layer, scaling)
            found += [fused.weight.permute(2, 3, 1, 0), fused.bias]
        for layer in (self.whole, self.last):
            found += [layer.weight.T, layer.bias]
        return [each.detach().numpy().astype(np.float16) for each in found]


def _turned(pictures: torch.Tensor) -> torch.Tensor:
    """A mark means the same in a mirror, and mostly on its side."""
    across, down, sideways = torch.rand(3) < torch.tensor([0.5, 0.5, 0.1])
    pictures = pictures.flip([axis for axis, wanted in ((1, down), (2, across)) if wanted])
    return (pictures.transpose(1, 2) if sideways else pictures).contiguous()


def fitted(*studied: np.ndarray) -> Network:
    torch.manual_seed(0)
    pictures, figures, kinds = map(torch.from_numpy, studied)
    network = Network(*pictures.shape[2:], figures.shape[1], len(kinds.unique()))
    steps = len(kinds) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, PASSES * steps, pct_start=0.15)
    for number in range(1, PASSES + 1):
        losses = []
        for batch in torch.randperm(len(kinds)).split(BATCH)[:steps]:
            odds = network(_turned(pictures[batch]).float(), figures[batch])
            loss = nn.functional.cross_entropy(odds, kinds[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Pass {number} of {PASSES}: a loss of {np.mean(losses):.4f}.", flush=True)
    return network
