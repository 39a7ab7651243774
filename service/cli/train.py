"""`knotline train` and `knotline export`."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer


@contextmanager
def _training_tools() -> Iterator[None]:
    if find_spec("torch") is None:
        typer.echo('This needs the training extra: in the checkout, run pip install ".[train]"', err=True)
        raise typer.Exit(2)
    from models.folder import ModelError
    from models.training.frames import TrainingError

    try:
        yield
    except (TrainingError, ModelError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None


def train(
    network: Annotated[str, typer.Argument(help="efcw-yolo, mask2former-line or mask2former-paper.")],
    data: Annotated[
        list[str], typer.Argument(help="Folders of images/ and masks/, each as FOLDER@MM_PER_PX[@WEIGHT].")
    ],
    run: Annotated[Path, typer.Option(help="Folder for the checkpoint. A run found there is resumed.")],
    steps: Annotated[int, typer.Option(min=1)] = 2000,
    batch: Annotated[int | None, typer.Option(min=2, help="Default: 16 pictures or 48 crops.")] = None,
    rate: Annotated[float, typer.Option(min=0, help="Peak learning rate.")] = 0.002,
    start: Annotated[
        str, typer.Option(help="First weights: bundled, a model folder, imagenet (segmenters) or random.")
    ] = "bundled",
    priors: Annotated[
        Path | None, typer.Option(help="A detector's run: the segmenter also learns from its boxes.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    device: Annotated[str | None, typer.Option(help="cpu or cuda. Default: cuda where there is one.")] = None,
    compile_graph: Annotated[
        bool, typer.Option("--compile", help="Faster steps after a slow start; needs a C++ compiler.")
    ] = False,
) -> None:
    """Train the detector or the segmenter."""
    with _training_tools():
        from models.training.frames import Source
        from models.training.loop import Plan, chosen_device
        from models.training.runs import train_network

        plan = Plan(steps, batch, rate, seed, chosen_device(device), compile_graph)
        train_network(network, [Source.parse(text) for text in data], plan, run, start, priors)
    typer.echo(f"Trained. Next: knotline export, with {run}", err=True)


def export(
    out: Annotated[Path, typer.Argument(help="The model folder to write. It must be new or empty.")],
    detector: Annotated[Path | None, typer.Option(help="A detector's run.")] = None,
    segmenter: Annotated[Path | None, typer.Option(help="A segmenter's run.")] = None,
    base: Annotated[
        Path | None, typer.Option(help="The model folder that gives what no run does. Default: bundled.")
    ] = None,
    credit: Annotated[
        list[str] | None, typer.Option(help="Whose data it was trained on; may be repeated.")
    ] = None,
) -> None:
    """Write a model folder from training runs."""
    with _training_tools():
        from models.training.export import export_folder

        export_folder(out, detector, segmenter, base, credit or [])
    typer.echo(f"Wrote {out}. Use it with --model {out}", err=True)
