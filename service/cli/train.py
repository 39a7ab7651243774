"""`knotline train`, `export` and `evaluate`."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from knotline.service.cli.common import Runtime, stop

Data = Annotated[
    list[str],
    typer.Argument(
        metavar="DATA...",
        help="Labelled pictures: a folder, ZIP file or JSON export. Each may end in @MM_PER_PX[@WEIGHT].",
    ),
]
MmPerPx = Annotated[str | None, typer.Option(help="The scale: 0.15, or 0.275x0.685 for the image's x and y.")]
Along = Annotated[
    Literal["x", "y"], typer.Option(case_sensitive=False, help="The axis that boards run along.")
]
Kinds = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=KIND", help="What a label's name means: a kind, new or ignore. Repeatable."),
]
HELD_OUT_SHARE = 0.15


@contextmanager
def _training_tools() -> Iterator[Path]:
    """Gives a scratch folder, and turns what a user can put right into a plain message."""
    if find_spec("torch") is None:
        typer.echo('This needs the training extra: in the checkout, run pip install ".[train]"', err=True)
        raise typer.Exit(2)
    from knotline.grading.rules import RuleError
    from knotline.models.folder import ModelError
    from knotline.models.training.labels.common import TrainingError

    try:
        with tempfile.TemporaryDirectory() as scratch:
            yield Path(scratch)
    except (TrainingError, ModelError, RuleError, OSError) as error:
        stop(error)


def _meanings(texts: list[str] | None) -> dict[str, str]:
    if wrong := [text for text in texts or [] if "=" not in text]:
        raise typer.BadParameter(f"write NAME=KIND, not {wrong[0]}", param_hint="--kind")
    return {name: kind for name, _, kind in (text.rpartition("=") for text in texts or [])}


def train(
    data: Data,
    # torchrun would take --run and --start for its own options.
    run: Annotated[Path, typer.Option("--out", help="The run's folder. A run found there is resumed.")],
    mm_per_px: MmPerPx = None,
    along: Along = "y",
    kind: Kinds = None,
    network: Annotated[
        list[str] | None,
        typer.Option(help="A name from docs/training.md. Repeatable. Default: those of --weights."),
    ] = None,
    start: Annotated[
        str, typer.Option("--weights", help="First weights: bundled, a model folder, imagenet or random.")
    ] = "bundled",
    hold_out: Annotated[
        float, typer.Option(min=0, max=0.9, help="The share of boards kept back for evaluate.")
    ] = HELD_OUT_SHARE,
    steps: Annotated[int, typer.Option(min=1, help="For each network.")] = 300,
    batch: Annotated[int | None, typer.Option(min=2, help="Default: what suits the network.")] = None,
    rate: Annotated[
        float | None,
        typer.Option(min=0, help="Peak learning rate. Default: 0.0002 for a trained network, else 0.002."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    device: Annotated[str | None, typer.Option(help="cpu or cuda. Default: cuda where there is one.")] = None,
    compile_graph: Annotated[
        bool, typer.Option("--compile", help="Faster steps after a slow start; needs a C++ compiler.")
    ] = False,
    teacher: Annotated[Path | None, typer.Option(help="A run of larger networks, to learn from too.")] = None,
    workers: Annotated[int, typer.Option(min=0, max=256, help="Processes that make batches.")] = 0,
    reuse: Annotated[int, typer.Option(min=1, help="Steps for each new batch, to keep a GPU busy.")] = 1,
) -> None:
    """Train a model, by default onwards from the bundled detector and segmenter."""
    with _training_tools() as scratch:
        from knotline.hardware.sim.wood.conditions.examples import SurfaceExamples, other_finish
        from knotline.models.training.devices import training_device
        from knotline.models.training.labels.common import Vocabulary
        from knotline.models.training.labels.sources import Source, open_sources, split
        from knotline.models.training.runs import Start, defect_task, train_networks
        from knotline.models.training.task import Plan, Task

        first, meanings = Start.named(start, network or []), _meanings(kind)

        def task_for(name: str, imagenet: bool) -> Task:
            if name == "wood-yolov11":
                from knotline.models.training.pith import PithTask

                return PithTask(data, meanings)
            if name == "homography":
                from knotline.models.training.alignment import AlignmentTask

                return AlignmentTask(
                    [part if "@" in part or not mm_per_px else f"{part}@{mm_per_px}" for part in data]
                )
            if name == "surface-map":
                from knotline.models.training.real_wood import SCALE, RealWood, face_finder
                from knotline.models.training.surface import SurfaceTask

                real = RealWood(face_finder(first.folder), *labelled())
                return SurfaceTask(SurfaceExamples(SCALE, real), imagenet)
            return defect_task(*labelled(), other_finish, run, plan.device, name, imagenet)

        @cache
        def labelled() -> tuple[list[Source], list[str]]:
            vocabulary = Vocabulary(first.kinds, meanings)
            sources, held = split(open_sources(data, mm_per_px, along, vocabulary, scratch), hold_out)
            for purpose, part in (("Training on", sources), ("Keeping back", held)):
                boards = [board for source in part for board in source.boards]
                typer.echo(f"{purpose} {len(boards):,} pictures of {len(set(boards)):,} boards", err=True)
            return sources, vocabulary.kinds

        with training_device(device) as chosen:
            plan = Plan(steps, batch, rate or first.usual_rate, seed, chosen, compile_graph, workers, reuse)
            train_networks(first, task_for, plan, run, teacher)
    typer.echo(f"Trained. Next: knotline export {run} MODEL_FOLDER", err=True)


def export(
    run: Annotated[Path, typer.Argument(help="The folder that train wrote.")],
    out: Annotated[Path, typer.Argument(help="The model folder to write. It must be new or empty.")],
    base: Annotated[
        Path | None,
        typer.Option(help="Gives the thresholds, and a network that the run lacks. Default: bundled."),
    ] = None,
    credit: Annotated[
        list[str] | None, typer.Option(help="Whose data it was trained on. Repeatable.")
    ] = None,
) -> None:
    """Write a model folder from a training run."""
    with _training_tools():
        from knotline.models.folder import DefectManifest
        from knotline.models.training.export import export_folder

        manifest = export_folder(run, out, base, credit or [])
    advice = f" Next: knotline evaluate DATA --model bundled --model {out}"
    typer.echo(f"Wrote {out}.{advice if isinstance(manifest, DefectManifest) else ''}", err=True)


def evaluate(
    data: Data,
    mm_per_px: MmPerPx = None,
    along: Along = "y",
    kind: Kinds = None,
    model: Annotated[
        list[str] | None, typer.Option(help="A model folder, or bundled. Name two to compare them.")
    ] = None,
    hold_out: Annotated[
        float, typer.Option(min=0, max=1, help="The share of boards that train kept back; 1 measures on all.")
    ] = HELD_OUT_SHARE,
    rules: Annotated[Path | None, typer.Option(help="A rule file. Default: the bundled rules.")] = None,
    report: Annotated[Path, typer.Option(help="The page to write.")] = Path("evaluation.html"),
    runtime: Runtime = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print each model's figures as a line.")] = False,
) -> None:
    """Measure models against labelled pictures, and write a report."""
    with _training_tools() as scratch:
        from knotline.models.finders import open_finder
        from knotline.models.training.labels.common import TrainingError, Vocabulary
        from knotline.models.training.labels.sources import open_sources, split
        from knotline.service.evaluation.report import print_figures, write_report
        from knotline.service.evaluation.trial import RANKING_FLOOR, run_trials
        from knotline.service.inspection.library import load_rules

        finders = {
            name: open_finder(
                None if name == "bundled" else Path(name), min_score=RANKING_FLOOR, runtime=runtime
            )
            for name in model or ["bundled"]
        }
        known = dict.fromkeys(name for finder in finders.values() for name in finder.kinds)
        vocabulary = Vocabulary(known, _meanings(kind))
        sources = open_sources(data, mm_per_px, along, vocabulary, scratch)
        sources = sources if hold_out == 1 else split(sources, hold_out)[1]
        if not sources:
            raise TrainingError("no board is kept back: say --hold-out 1 to measure on every picture")
        trials = run_trials(finders, sources, vocabulary.kinds, load_rules(rules))
        write_report(trials, report)
    if as_json:
        for trial in trials:
            print(json.dumps({"model": trial.name, **trial.figures}))
    else:
        print_figures(trials)
    typer.echo(f"Wrote {report}", err=True)
