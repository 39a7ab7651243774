"""`knotline pith`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from knotline.service.cli.common import Runtime, printable, stop

if TYPE_CHECKING:
    from knotline.models.pith.finder import PithFinder


def pith(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Pictures of end faces, or folders of them."),
    ],
    model: Annotated[
        Path | None, typer.Option(help="A pith model's folder. Default: the bundled one.")
    ] = None,
    runtime: Runtime = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line.")] = False,
) -> None:
    """Find the pith on end faces. Exits with 1 if any is not judged, and with 2 if none could be tried."""
    import cv2

    from knotline.models.folder import ModelError
    from knotline.models.pith.finder import PithFinder
    from knotline.service.inspection.files import image_files

    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    all_judged = True
    try:
        files = image_files(paths)
        finder = PithFinder(model, runtime)
        for path in files:
            finding = _finding(finder, path)
            all_judged &= finding["problem"] is None
            print(json.dumps(finding) if as_json else printable(_in_words(finding)), flush=True)
    except BrokenPipeError:
        raise
    except (ModelError, OSError) as error:
        stop(error)
    typer.echo(f"Model {finder.model_hash[:12]} on {finder.runtime}.", err=True)
    raise typer.Exit(0 if all_judged else 1)


def _finding(finder: PithFinder, path: Path) -> dict[str, Any]:
    """A picture that shows nothing has no score, so that it cannot pass for an end free of pith."""
    from knotline.service.inspection import ImageError, read_image
    from knotline.service.inspection.end_checks import unfit_end_face

    unjudged = {"source": os.fsencode(path).decode(errors="replace"), "pith_px": None, "score": None}
    try:
        image = read_image(path)
    except ImageError as error:
        return unjudged | {"problem": str(error)}
    if problem := unfit_end_face(image, finder.end_grain_share):
        return unjudged | {"problem": problem}
    found = finder.find(image)
    point_px = [round(value, 1) for value in found.point_px] if found.point_px else None
    return unjudged | {"pith_px": point_px, "score": round(found.score, 3), "problem": None}


def _in_words(finding: dict[str, Any]) -> str:
    if finding["problem"]:
        return f"{finding['source']}: not judged: {finding['problem']}"
    verdict = "pith at x {:.0f}, y {:.0f} px".format(*finding["pith_px"]) if finding["pith_px"] else "no pith"
    return f"{finding['source']}: {verdict} (score {finding['score']:.2f})"
