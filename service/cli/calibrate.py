"""`knotline calibrate`. Each step measures one thing and adds it to the calibration file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from knotline.service.cli.common import stop

if TYPE_CHECKING:
    from knotline.grading.sides import Side
    from knotline.grading.types import Image
    from knotline.hardware.calibration import Calibration
    from knotline.hardware.calibration.sheet import Sheet
    from knotline.hardware.events import CameraReady
    from knotline.hardware.settings import HardwareSettings

calibrate = typer.Typer(no_args_is_help=True, help="Measure the scale, lens, flat field and encoder.")

PRINT_PX_PER_SQUARE = 200
PRINT_MARGIN_PX = 100
MM_PER_INCH = 25.4


class Travel(StrEnum):
    up = "up"
    down = "down"
    left = "left"
    right = "right"


Pictures = Annotated[
    list[Path], typer.Argument(metavar="PICTURE...", help="Image files, or folders of them.")
]
Config = Annotated[Path | None, typer.Option(help="The service's settings file.")]
File = Annotated[
    Path | None,
    typer.Option("--calibration", help="The file to write. Default: the settings' own, or calibration.json."),
]
Camera = Annotated[
    str | None, typer.Option("--side", help="Which camera, on a line of several: top, bottom, left or right.")
]
Squares = Annotated[str, typer.Option(help="Squares, not corners, across and down the sheet.")]
SquareMm = Annotated[float, typer.Option(help="A printed square's side. Measure ten with a steel rule.")]
Chessboard = Annotated[bool, typer.Option("--chessboard", help="A plain chessboard, not ChArUco.")]
Dictionary = Annotated[str, typer.Option(help="The ArUco dictionary of a sheet from elsewhere.")]
Thickness = Annotated[
    float,
    typer.Option(
        min=0, max=300, help="How far the sheet lay above the belt; beside it, how far from its middle."
    ),
]


@calibrate.command()
def sheet(
    out: Annotated[Path, typer.Argument(help="A .pdf or .png file.")],
    squares: Squares = "14x10",
    square_mm: Annotated[float, typer.Option(help="A square's side.")] = 18,
    chessboard: Chessboard = False,
) -> None:
    """Draw a sheet to print at 100%. The default fits A4 and Letter."""
    import PIL.Image
    import PIL.ImageOps

    with _told():
        drawing = PIL.Image.fromarray(_sheet(squares, square_mm, chessboard).draw(PRINT_PX_PER_SQUARE))
        dpi = PRINT_PX_PER_SQUARE / square_mm * MM_PER_INCH
        PIL.ImageOps.expand(drawing, PRINT_MARGIN_PX, fill=255).save(out, dpi=(dpi, dpi))
    typer.echo(f"Wrote {out}. Print it at 100%, glue it to something flat, and measure its squares.")


@calibrate.command()
def capture(
    folder: Annotated[Path, typer.Argument(help="Where the pictures go. None there is overwritten.")],
    config: Config = None,
    side: Camera = None,
    pictures: Annotated[int, typer.Option("--count", min=1, help="How many to take.")] = 4,
) -> None:
    """Take a picture each time your hand breaks the entry gate's beam. Stop the belt first."""
    import cv2

    from knotline.hardware.calibration.capture import pictures_on_cue, save_levels

    def on_ready(camera: CameraReady) -> None:
        save_levels(folder, camera.levels)
        typer.echo("Ready: break the entry gate's beam.")

    with _told():
        hardware = _hardware(config)
        taken = pictures_on_cue(hardware.controller, hardware.by_side[_side(hardware, side)], on_ready)
        folder.mkdir(parents=True, exist_ok=True)
        free = (path for number in count(1) if not (path := folder / f"{number:03}.png").exists())
        with closing(taken):  # type: ignore[type-var]
            for picture, path in zip(islice(taken, pictures), free, strict=False):
                path.write_bytes(cv2.imencode(".png", picture)[1].tobytes())
                typer.echo(f"{path}: mean level {picture.mean():.0f}, {(picture == 255).mean():.1%} clipped")


@calibrate.command()
def lens(
    pictures: Pictures,
    square_mm: SquareMm,
    thickness_mm: Thickness,
    travel: Annotated[
        Travel, typer.Option(case_sensitive=False, help="The way that wood moves in these pictures.")
    ],
    squares: Squares = "14x10",
    chessboard: Chessboard = False,
    dictionary: Dictionary = "4X4_250",
    distance_mm: Annotated[
        float | None, typer.Option(min=50, help="From lens to sheet. `calibrate height` measures it better.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="What records call it. Default: today's date.")] = None,
    config: Config = None,
    side: Camera = None,
    file: File = None,
) -> None:
    """Millimetres per pixel and lens distortion, from pictures of a sheet lying flat."""
    from datetime import date

    from knotline.hardware.calibration import Calibration
    from knotline.hardware.calibration.capture import levels_beside
    from knotline.hardware.calibration.lens_fit import fit_lens

    with _told():
        path, printed = _path(config, file, side), _sheet(squares, square_mm, chessboard, dictionary)
        found = [printed.find(picture, source) for source, picture in _read(pictures)]
        fit, size_px = fit_lens(found), found[0].size_px
        before = Calibration.load(path) if path.exists() else None
        evened = before if before and before.flat_field and before.sensor_px == size_px else None
        measured = Calibration(
            name=name or date.today().isoformat(),
            sensor_px=size_px,
            mm_per_px=fit.mm_per_px,
            thickness_mm=thickness_mm,
            distance_mm=distance_mm,
            travel=travel.value,
            lens=fit.lens,
            counts_per_mm=before.counts_per_mm if before else None,
            flat_field=evened.flat_field if evened else None,
            camera_levels=evened.camera_levels if evened else levels_beside(pictures),
        )
        typer.echo(
            f"{fit.mm_per_px:.5f} mm per pixel. Distortion and tilt move pixels by up to "
            f"{fit.distortion_px:.1f}; corrected, corners fit to {fit.error_px:.2f}."
        )
        _save(measured, path)


@calibrate.command()
def height(
    pictures: Pictures,
    square_mm: SquareMm,
    thickness_mm: Thickness,
    squares: Squares = "14x10",
    chessboard: Chessboard = False,
    dictionary: Dictionary = "4X4_250",
    config: Config = None,
    side: Camera = None,
    file: File = None,
) -> None:
    """How the scale changes with a board's thickness, from the sheet at a second height."""
    from knotline.hardware.calibration import Calibration
    from knotline.hardware.calibration.lens_fit import fit_distance_mm

    with _told():
        before = Calibration.load(path := _path(config, file, side))
        printed = _sheet(squares, square_mm, chessboard, dictionary)
        found = [printed.find(picture, source) for source, picture in _read(pictures)]
        distance_mm = fit_distance_mm(before, found, thickness_mm)
        typer.echo(f"The lens is {distance_mm + before.thickness_mm:.1f} mm from the belt.")
        _save(before, path, distance_mm=distance_mm)


@calibrate.command()
def flat(pictures: Pictures, config: Config = None, side: Camera = None, file: File = None) -> None:
    """Even out the light and the colour, from pictures of a plain white sheet that fills the view."""
    from knotline.hardware.calibration import Calibration
    from knotline.hardware.calibration.capture import levels_beside
    from knotline.hardware.calibration.flat_field import fit_flat_field

    with _told():
        before = Calibration.load(path := _path(config, file, side))
        gains = fit_flat_field(_read(pictures), before.sensor_px)
        typer.echo(f"The largest gain is {max(max(cell) for row in gains for cell in row):.2f}.")
        _save(before, path, flat_field=gains, camera_levels=levels_beside(pictures))


@calibrate.command()
def encoder(
    length_mm: Annotated[float, typer.Option(min=500, max=20_000, help="The board's length, by steel rule.")],
    passes: Annotated[int, typer.Option(min=1, help="How often you will send it through.")] = 3,
    counts: Annotated[
        int | None, typer.Option(help="Its length in counts, if known: skips the line.")
    ] = None,
    config: Config = None,
    file: File = None,
) -> None:
    """Encoder counts per millimetre, from a square-cut board of known length passing both gates."""
    from knotline.hardware.calibration import Calibration
    from knotline.hardware.calibration.encoder import counts_per_mm, passages
    from knotline.hardware.controller.driver import SerialController
    from knotline.hardware.protocol import NO_FRAMES

    with _told():
        before = {path: Calibration.load(path) for path in _paths(config, file)}
        seen = []
        if counts is None:
            with SerialController(_hardware(config).controller.port, NO_FRAMES) as controller:
                typer.echo(f"Send the board through {passes} times.")
                for passage in islice(passages(controller.events()), passes):
                    seen.append(passage)
                    typer.echo(f"Pass {len(seen)}: {passage.length:,} counts")
        scale = counts_per_mm([passage.length for passage in seen] if counts is None else [counts], length_mm)
        typer.echo(f"{scale:.4f} counts per mm.")
        if seen:
            apart_mm = seen[-1].gates_apart / scale
            typer.echo(
                f"The gates are {apart_mm:.0f} mm apart: entry_gate_mm and exit_gate_mm must add up to that."
            )
        for path, calibration in before.items():
            _save(calibration, path, counts_per_mm=scale)


@contextmanager
def _told() -> Iterator[None]:
    from pydantic import ValidationError

    from knotline.service.settings import ConfigError

    try:
        yield
    except ValidationError as error:
        stop(ValueError("; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())))
    except (ValueError, OSError, ConfigError) as error:
        stop(error)


def _hardware(config: Path | None) -> HardwareSettings:
    from knotline.service.settings import load_settings

    if hardware := load_settings(config).hardware:
        return hardware
    raise ValueError("this step talks to the line: give --config a settings file with the [hardware] tables")


def _side(hardware: HardwareSettings, asked: str | None) -> Side:
    sides = list(hardware.by_side)
    for side in sides:
        if side == asked.strip().lower() if asked else len(sides) == 1:
            return side
    raise ValueError(f"give --side, as one of this line's cameras: {', '.join(sides)}")


def _path(config: Path | None, file: Path | None, side: str | None) -> Path:
    if file or not (side or len(_paths(config, None)) > 1):
        return _paths(config, file)[0]
    hardware = _hardware(config)
    return hardware.calibration_files[_side(hardware, side)]


def _paths(config: Path | None, file: Path | None) -> list[Path]:
    from knotline.service.settings import load_settings

    hardware = None if file else load_settings(config).hardware
    return list(hardware.calibration_files.values()) if hardware else [file or Path("calibration.json")]


def _sheet(squares: str, square_mm: float, chessboard: bool, dictionary: str = "4X4_250") -> Sheet:
    from knotline.hardware.calibration.sheet import Sheet

    try:
        across, down = map(int, squares.lower().replace("×", "x").split("x"))
    except ValueError:
        raise ValueError(f"--squares must look like 14x10, not {squares!r}") from None
    return Sheet((across, down), square_mm, not chessboard, dictionary)


def _read(paths: list[Path]) -> Iterator[tuple[str, Image]]:
    from knotline.models.reading import ImageError, read_image
    from knotline.service.inspection.files import image_files

    for path in image_files(paths):
        try:
            yield str(path), read_image(path)
        except ImageError as error:
            raise ValueError(f"{path}: {error}") from None


def _save(calibration: Calibration, path: Path, **changes: Any) -> None:
    changed = calibration.model_validate(dict(calibration) | changes)
    changed.save(path)
    typer.echo(f"Wrote {path} as {changed.label}. A running service keeps the old one until it restarts.")
    steps = {"height": changed.distance_mm, "flat": changed.flat_field, "encoder": changed.counts_per_mm}
    if missing := [step for step, result in steps.items() if result is None]:
        typer.echo(f"Still to do: {', '.join(missing)}.")
