"""Rows that arrived in bands, read as one picture. Joining a tile's bands takes as long as halving them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from knotline.grading.types import Image


@dataclass(frozen=True)
class Bands:
    parts: tuple[Image, ...]

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    @property
    def shape(self) -> tuple[int, ...]:
        return len(self), *self.parts[0].shape[1:]

    def __getitem__(self, window: tuple[slice, slice]) -> Image:
        """Consecutive rows, at least one. A copy only where they cross from one band to the next."""
        parts = self.within(*window).parts
        return parts[0] if len(parts) == 1 else np.concatenate(parts)

    def within(self, rows: slice, columns: slice = slice(None)) -> Self:
        start, stop, _ = rows.indices(len(self))
        parts = []
        for part in self.parts:
            if stop > 0 and start < len(part):
                parts.append(part[max(start, 0) : stop, columns])
            start, stop = start - len(part), stop - len(part)
        return type(self)(tuple(parts))
