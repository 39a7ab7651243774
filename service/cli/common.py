"""What the commands share: loading rules and models, stopping with a message, and printing records."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from knotline.grading.rules import RuleSet
    from knotline.models.scan import Finder
    from knotline.service.records import BoardRecord

Runtime = Annotated[
    str,
    typer.Option(
        envvar="KNOTLINE_RUNTIME",
        help="auto, tensorrt, onnxruntime-cuda, openvino-int8, openvino or onnxruntime-cpu.",
    ),
]


def load_cascade(folder: Path | None, min_score: float | None, runtime: str = "auto") -> Finder:
    from knotline.models.finders import open_finder
    from knotline.models.folder import ModelError

    try:
        return open_finder(folder, min_score=min_score, runtime=runtime)
    except ModelError as error:
        stop(error)


def stop(error: Exception) -> NoReturn:
    named = isinstance(error, OSError) and error.filename
    message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and named else str(error)
    typer.echo("\n".join(map(printable, message.splitlines())), err=True)
    raise typer.Exit(2) from None


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def with_progress(records: Iterator[BoardRecord], total: int, streaming: bool) -> Iterator[BoardRecord]:
    from rich.console import Console
    from rich.progress import Progress

    # Records that scroll past on the terminal are progress enough, and would tear the bar.
    hidden = not sys.stderr.isatty() or (streaming and sys.stdout.isatty())
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden) as bar:
        yield from bar.track(records, total, description="Inspecting")


def print_json(records: Iterable[BoardRecord]) -> Counter[str]:
    grades: Counter[str] = Counter()
    for record in records:
        print(record.model_dump_json(ensure_ascii=True), flush=True)
        grades[record.grade] += 1
    return grades


def one_row(sides: Sequence[BoardRecord]) -> BoardRecord:
    """A board's sides as one row of a table. Each has the board's grade already, and a wide one is first."""
    if len(sides) == 1:
        return sides[0]
    sources = {side.source for side in sides}
    source = sources.pop() if len(sources) == 1 else " ".join(f"{s.side}={s.source}" for s in sides)
    return sides[0].model_copy(update={"source": source, "defects": [d for s in sides for d in s.defects]})


def print_table(records: Iterable[BoardRecord], rules: RuleSet) -> Counter[str]:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from knotline.grading.rules import REJECT, UNGRADED
    from knotline.service.records import NOT_ASSESSED

    table = Table(
        Column("Board", overflow="fold"),
        Column("Grade", no_wrap=True),
        Column("Size, mm", no_wrap=True, justify="right"),
        Column("Defects", no_wrap=True, justify="right"),
        Column("Why, and what to keep"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    grades: Counter[str] = Counter()
    not_assessed: dict[str, None] = {}
    for record in records:
        grades[record.grade] += 1
        not_assessed |= dict.fromkeys(record.not_assessed)
        thickness = f" x {record.thickness_mm:.1f}" if record.thickness_mm and not record.is_narrow else ""
        colour = {REJECT: "red", UNGRADED: "yellow"}.get(record.grade, "green")
        table.add_row(
            Text(printable(record.source)),
            Text(record.grade + ("\nborderline" if record.borderline else ""), f"bold {colour}"),
            f"{record.length_mm:,.0f} x {record.width_mm:.1f}{thickness}" if record.length_mm else "",
            str(len(record.defects)),
            Text("\n".join(map(printable, [*record.reasons, *record.notes, *_plan_in_words(record)]))),
        )
    # Into a file or pipe, nothing is wrapped, so that a name or reason can be searched for.
    console = Console(width=None if sys.stdout.isatty() else 1000, markup=False, highlight=False)
    console.print(table)
    mix = ", ".join(f"{grades[name]:,} {name}" for name in (*rules.grade_names, UNGRADED) if grades[name])
    console.print(f"\n{mix}. Rules: {rules.name}. Not assessed: {', '.join(not_assessed or NOT_ASSESSED)}.")
    return grades


def _plan_in_words(record: BoardRecord) -> list[str]:
    if not record.indicators or not record.length_mm:
        return []
    if not record.cut_plan:
        return ["cut plan: no piece to keep"]
    pieces = [f"  {p.start_mm:,.0f} to {p.end_mm:,.0f} mm as {p.grade}" for p in record.cut_plan]
    return [f"cut plan keeps {record.kept_mm / record.length_mm:.0%}:", *pieces]
