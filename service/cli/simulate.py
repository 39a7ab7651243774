"""`knotline simulate`."""

import queue
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knotline.service.cli.common import (
    Runtime,
    load_cascade,
    one_row,
    print_json,
    print_table,
    stop,
    with_progress,
)

if TYPE_CHECKING:
    from knotline.service.line.ports import PicturedFace
    from knotline.service.records import BoardRecord
    from knotline.service.simulation.line import SimulatedLine

RENDERED_COUNT = 4

Boards = Annotated[
    Path | None, typer.Option(help="A folder of pictures of boards. Default: rendered boards.")
]
PictureScale = Annotated[str | None, typer.Option(help="Those pictures' scale: 0.15, or 0.275x0.685.")]
CameraScale = Annotated[float, typer.Option(min=0.05, max=1, help="The simulated camera's scale.")]
Cameras = Annotated[
    int,
    typer.Option(min=1, max=4, help="Top, then bottom, left and right. Two take pictures in pairs."),
]
Background = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The conveyor, such as pale or rollers. Default: dark, or a picture's own."
    ),
]
Fault = Annotated[
    str | None,
    typer.Option(metavar="NAME[:SIDE]", help="Strikes the second board, such as belt-stop or blur:left."),
]
Model = Annotated[Path | None, typer.Option(help="A model folder. Default: the bundled model.")]
AlignerChoice = Annotated[
    str,
    typer.Option(envvar="KNOTLINE_ALIGNER", help="What aligns frames: classical, learned or a model folder."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one object a line.")]


def simulate(
    boards: Boards = None,
    mm_per_px: PictureScale = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, help=f"Boards to run. Default: each picture, or {RENDERED_COUNT} rendered."),
    ] = None,
    speed: Annotated[float, typer.Option(metavar="M_PER_MIN", help="The belt's speed.")] = 50,
    fault: Fault = None,
    cameras: Cameras = 1,
    background: Background = None,
    gap_mm: Annotated[float, typer.Option(min=50, max=10_000, help="Belt between boards.")] = 300,
    camera_mm_per_px: CameraScale = 0.1,
    camera_px: Annotated[
        tuple[int, int] | None,
        typer.Option(metavar="ACROSS ALONG", help="The camera's size. Default: a field of 307 x 205 mm."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Chooses rendered boards and noise.")] = 0,
    rules: Annotated[Path | None, typer.Option(help="A rule file. Default: the bundled rules.")] = None,
    model: Model = None,
    runtime: Runtime = "auto",
    aligner: AlignerChoice = "classical",
    as_json: AsJson = False,
) -> None:
    """Run boards down a simulated line, as fast as the computer allows. Alarms go to standard error."""
    from knotline.grading.types import Scale
    from knotline.models.folder import ModelError
    from knotline.service.inspection import Inspector
    from knotline.service.inspection.library import load_rules
    from knotline.service.line.aligners import open_aligner
    from knotline.service.simulation.boards import boards_in, made_ahead, supply
    from knotline.service.simulation.coordinator import StandaloneCoordinator
    from knotline.service.simulation.line import SimulatedLine
    from knotline.service.simulation.options import scenario_of
    from knotline.service.store.board_grade import as_one_board

    submitted: queue.SimpleQueue[list[BoardRecord] | None] = queue.SimpleQueue()
    try:
        rule_set = load_rules(rules)
        scenario = scenario_of(
            camera_mm_per_px,
            camera_px=camera_px,
            cameras=cameras,
            speed_m_per_min=speed,
            gap_mm=gap_mm,
            fault=fault,
            background=background,
            seed=seed,
        )
        count = count or (boards_in(boards, scenario.sides) if boards else RENDERED_COUNT)
        if scenario.strikes and count == 1:
            raise ValueError("a fault strikes the second board, so it needs a count of 2 or more")
        scale = Scale.parse(mm_per_px) if mm_per_px else None
        coming = made_ahead(supply(boards, scale, count, camera_mm_per_px, scenario.sides, seed))

        def take(faces: Sequence[PicturedFace]) -> None:
            sides = as_one_board([face.record for face in faces], rule_set)
            submitted.put(sides if as_json else [one_row(sides)])

        listener = StandaloneCoordinator(rule_set, take, lambda text: typer.echo(text, err=True))
        inspector = Inspector(load_cascade(model, None, runtime))
        line = SimulatedLine(scenario, coming, inspector, listener, aligner=open_aligner(aligner))
        try:
            records = with_progress(_run(line, submitted), count * (cameras if as_json else 1), as_json)
            print_json(records) if as_json else print_table(records, rule_set)
        finally:
            line.stop()
        if line.failure:
            raise line.failure
    except BrokenPipeError:
        raise
    except (ValueError, OSError, ModelError) as error:
        stop(error)


def _run(
    line: SimulatedLine, submitted: queue.SimpleQueue[list[BoardRecord] | None]
) -> Iterator[BoardRecord]:
    def mark_the_end() -> None:
        line.wait()
        submitted.put(None)

    line.start()
    threading.Thread(target=mark_the_end, daemon=True).start()
    for records in iter(submitted.get, None):
        yield from records
