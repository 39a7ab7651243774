"""A picture of a run's losses."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure


def draw_losses(table: Path, picture: Path) -> None:
    rows = np.genfromtxt(table, delimiter=",", names=True, ndmin=1)
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    for name in (rows.dtype.names or ())[1:]:
        axes.plot(rows["step"], rows[name], marker=".", label=name)
    axes.set(xlabel="step", ylabel="training loss")
    axes.legend()
    figure.savefig(picture)
