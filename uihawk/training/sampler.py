"""An order of samples in which those of one screen or episode stay together, so that it is encoded once for all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from torch.utils.data import Sampler


class ScreenSampler(Sampler[int]):
    def __init__(self, screens: Sequence[str], seed: int) -> None:
        groups = defaultdict(list)
        for at, screen in enumerate(screens):
            groups[screen].append(at)
        self._groups, self._count, self._seed, self._epoch = list(groups.values()), len(screens), seed, 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        order = torch.randperm(len(self._groups), generator=torch.Generator().manual_seed(self._seed + self._epoch))
        return (at for group in order.tolist() for at in self._groups[group])
