"""`knotline bench`."""

import json
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import typer

from knotline.service.cli.common import Runtime, load_cascade, stop
from knotline.service.cli.simulate import (
    AlignerChoice,
    AsJson,
    Background,
    Boards,
    Cameras,
    CameraScale,
    Model,
    PictureScale,
)


def bench(
    boards: Boards = None,
    mm_per_px: PictureScale = None,
    count: Annotated[
        int, typer.Option(min=1, max=20, help="Boards to make frames of, in a temporary folder.")
    ] = 3,
    rounds: Annotated[int, typer.Option(min=1, help="How often each pass plays those frames.")] = 2,
    length_mm: Annotated[float | None, typer.Option(min=100, max=6000, help="Of rendered boards.")] = None,
    cameras: Cameras = 1,
    speed: Annotated[float, typer.Option(metavar="M_PER_MIN", help="The belt's speed.")] = 50,
    faults: Annotated[
        int | None,
        typer.Option(min=5, metavar="BOARDS", help="In place of timing: run so many boards with faults."),
    ] = None,
    background: Background = None,
    camera_mm_per_px: CameraScale = 0.1,
    lens: Annotated[
        bool, typer.Option(help="Correct lens distortion and uneven light in each frame.")
    ] = True,
    model: Model = None,
    runtime: Runtime = "auto",
    aligner: AlignerChoice = "classical",
    as_json: AsJson = False,
) -> None:
    """Time the line from raw camera frames to the stored grade, or count its results under faults."""
    from knotline.grading.types import Scale
    from knotline.models.folder import ModelError
    from knotline.service.inspection import Inspector
    from knotline.service.line.aligners import open_aligner
    from knotline.service.simulation.bench import BenchError, bench_calibration, measure
    from knotline.service.simulation.boards import supply
    from knotline.service.simulation.endurance import endure
    from knotline.service.simulation.options import scenario_of

    try:
        scale = Scale.parse(mm_per_px) if mm_per_px else None
        scenario = scenario_of(
            camera_mm_per_px, cameras=cameras, speed_m_per_min=speed, background=background
        )
        if lens:
            scenario = replace(scenario, calibration=bench_calibration(camera_mm_per_px))
        make_boards = partial(
            supply, boards, scale, count, camera_mm_per_px, scenario.sides, length_mm=length_mm
        )
        make_boards()  # checks the arguments, and makes nothing yet
        cascade = load_cascade(model, None, runtime)
        line = Inspector(cascade), open_aligner(aligner), scenario
        tell = partial(typer.echo, err=True)
        if faults:
            report = endure(*line, list(make_boards()), faults, tell)
        else:
            report = measure(*line, make_boards, rounds, tell)
    except (ValueError, OSError, BenchError, ModelError) as error:
        stop(error)
    report |= {
        "source": "pictures" if boards else "rendered",
        "lens": lens,
        "aligner": aligner,
        "runtime": cascade.runtime,
        "model_hash": cascade.model_hash,
    }
    typer.echo(json.dumps(report) if as_json else "\n".join(_lines(report)))
    raise typer.Exit(0 if report.get("passed", True) else 1)


def _lines(report: dict[str, Any], indent: str = "") -> list[str]:
    lines = []
    for name, value in report.items():
        if isinstance(value, dict):
            lines += [name if value else f"{name:28}none", *_lines(value, "  ")]
        else:
            lines.append(f"{indent + name:28}{value}")
    return lines
