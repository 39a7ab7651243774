"""An end face with a known pith, drawn without the renderer that the pith network learned from."""

import numpy as np

PITH_PX = (520, 170)


def plain_end():
    y, x = np.mgrid[:300, :800] + 0.5
    offset = (x - PITH_PX[0]) + 1j * (y - PITH_PX[1])
    radius = np.abs(offset) * (1 + 0.06 * np.cos(np.angle(offset) + 1) + 0.02 * np.sin(3 * np.angle(offset)))
    latewood = (radius**1.15 / 42 % 1) ** 3
    grit = np.random.default_rng(0).normal(0, 0.05, radius.shape)
    shade = 0.35 * latewood + 0.6 * (radius < 8) + grit
    return ([140, 180, 215] * np.exp(-shade[..., None] * [1.3, 1.1, 0.7])).clip(0, 255).astype(np.uint8)
