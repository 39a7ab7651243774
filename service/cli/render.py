"""`knotline render`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from numpy.random import Generator


def render(
    out: Annotated[Path, typer.Argument(help="A new or empty folder for the pictures and their labels.")],
    count: Annotated[int, typer.Option(min=1, help="How many pictures.")],
    mm_per_px: Annotated[
        str | None,
        typer.Option(help="The scale to write at: 0.2, or 0.275x0.685. Needed, except for --ends."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    length_mm: Annotated[float | None, typer.Option(help="A frame's length. Default: 155.")] = None,
    on: Annotated[
        Path | None, typer.Option(help="Paint on the real frames in this folder's images/ and masks/.")
    ] = None,
    on_mm_per_px: Annotated[str | None, typer.Option(help="The scale of those frames.")] = None,
    small: Annotated[bool, typer.Option("--small", help="Only defects that grade as small.")] = False,
    shrink: Annotated[
        bool,
        typer.Option("--shrink", help="With --on: lay those frames' own knots on them, shrunk to 1 to 3 mm."),
    ] = False,
    ends: Annotated[
        bool, typer.Option("--ends", help="End faces instead, with and without a pith, and YOLO labels.")
    ] = False,
) -> None:
    """Write pictures of wood whose defects are outlined exactly, for training and measuring."""
    from knotline.grading.types import Scale
    from knotline.hardware.sim.wood import dataset, frames, shrunk
    from knotline.hardware.sim.wood.ends import render_end
    from knotline.service.inspection import IMAGE_SUFFIXES, ImageError, read_image

    try:
        if out.exists() and any(out.iterdir()):
            raise ValueError(f"{out} is not empty; name a new folder")
        if ends:
            if (
                small
                or shrink
                or any(given is not None for given in (mm_per_px, length_mm, on, on_mm_per_px))
            ):
                raise ValueError("--ends takes only --count and --seed: each end has a scale of its own")
            for _, rng, name in _pictures(count, seed):
                dataset.write_end(out, name, render_end(rng))
            typer.echo(f"Wrote {count} end faces to {out}", err=True)
            return
        if mm_per_px is None:
            raise ValueError("give --mm-per-px, or --ends")
        scale = Scale.parse(mm_per_px)
        if (on is None) != (on_mm_per_px is None):
            raise ValueError("--on and --on-mm-per-px go together")
        if shrink and not on:
            raise ValueError("--shrink needs --on")
        if on and length_mm is not None:
            raise ValueError("--length-mm does not go with --on: real frames keep their size")
        photos = dataset.labelled_photos(on, IMAGE_SUFFIXES) if on else []
        photo_scale = Scale.parse(on_mm_per_px or mm_per_px)
        donors: list[shrunk.Donor] = []
        for photo_path, mask_path in photos if shrink else []:
            photo = read_image(photo_path)
            donors += shrunk.donors_in(photo, dataset.read_mask(mask_path, photo), photo_scale)
        length_mm = frames.FRAME_LENGTH_MM if length_mm is None else length_mm
        for number, rng, name in _pictures(count, seed):
            if on_mm_per_px is None:
                frame = frames.render_frame(rng, scale, length_mm=length_mm, small=small)
                dataset.write_frame(out, name, frame, scale)
            else:
                photo_path, mask_path = photos[number % len(photos)]
                photo = read_image(photo_path)
                mask = dataset.read_mask(mask_path, photo)
                if shrink:
                    frame = shrunk.shrunk_frame(rng, photo, mask, photo_scale, scale, donors)
                else:
                    frame = frames.paint_frame(rng, photo, mask, photo_scale, scale, small=small)
                dataset.write_frame(out, name, frame, scale, painted_on=photo_path.name)
    except (ValueError, OSError) as error:
        typer.echo(f"{photo_path}: {error}" if isinstance(error, ImageError) else str(error), err=True)
        raise typer.Exit(2) from None
    typer.echo(f"Wrote {count} frames to {out}", err=True)


def _pictures(count: int, seed: int) -> Iterator[tuple[int, Generator, str]]:
    """Each picture's number, its own random numbers and its name, under a progress bar."""
    import numpy as np
    from rich.console import Console
    from rich.progress import track

    for number in track(range(count), "Rendering", console=Console(stderr=True), transient=True):
        yield number, np.random.default_rng([seed, number]), f"{seed}-{number:05}"
