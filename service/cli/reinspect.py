"""`knotline reinspect`."""

import os
import sys
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from knotline.service.cli.common import printable, stop
from knotline.service.cli.records import open_records
from knotline.service.cli.serve import Config, Data, Runtime

if TYPE_CHECKING:
    from knotline.service.inspection.cluster import Cluster
    from knotline.service.inspection.reinspection import BoardOpinion
    from knotline.service.store import BoardFilter
    from knotline.service.store.opinions import Judge

_WORDS = {
    "agrees": "agree",
    "differs": "differ",
    "no_grade": "given no grade",
    "judged_before": "judged before",
    "not_seen": "not properly seen by the line",
    "no_picture": "without a picture",
    "unfit_model": "that this model cannot judge",
}


def _condition(help: str) -> Any:
    return typer.Option(help=help, rich_help_panel="Which boards", show_default=False)


def reinspect(
    context: typer.Context,
    model: Annotated[
        Path | None, typer.Option(help="The model folder that gives the opinion. Default: the bundled R-CNN.")
    ] = None,
    since: Annotated[
        str | None, _condition("From this time, such as 2026-03-02T06:00. No zone is UTC.")
    ] = None,
    until: Annotated[str | None, _condition("Before this time.")] = None,
    grade: Annotated[str | None, _condition("The board's present grade.")] = None,
    kind: Annotated[str | None, _condition("The line found a defect of this kind.")] = None,
    batch: Annotated[str | None, _condition("In this batch.")] = None,
    supplier: Annotated[str | None, _condition("From this supplier.")] = None,
    species: Annotated[str | None, _condition("Of this species.")] = None,
    line: Annotated[str | None, _condition("From this line.")] = None,
    external_id: Annotated[str | None, _condition("With this external id.")] = None,
    board: Annotated[str | None, _condition("With this record id, or external id in any case.")] = None,
    overridden: Annotated[bool | None, _condition("QA changed the grade.")] = None,
    borderline: Annotated[bool | None, _condition("The true grade may be lower.")] = None,
    reviewed: Annotated[bool | None, _condition("QA has judged it.")] = None,
    sampled: Annotated[bool | None, _condition("In the random sample.")] = None,
    review: Annotated[
        str | None, _condition("Queued: any, ungraded, disputed, changed, borderline or sample.")
    ] = None,
    pith: Annotated[str | None, _condition("found, not_found or unseen.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Stop after judging this many boards.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the opinions and store nothing.")] = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Keep defects this sure. Default: the model's own.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(help="Run on the Dask cluster at this address, such as tcp://host:8786.")
    ] = None,
    nice: Annotated[int, typer.Option(min=0, max=19, help="How far to lower its CPU priority.")] = 19,
    runtime: Runtime = None,
    config: Config = None,
    data: Data = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object for each board.")] = False,
) -> None:
    """Get another model's opinion on stored boards, newest first, and queue those that it disputes for QA.

    Exits with 1 if a board lacked its picture or the model could not judge it.
    """
    os.nice(nice)  # before any library starts a thread: on Linux each has a priority of its own
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from knotline.models.finders import open_finder
    from knotline.models.folder import RcnnManifest
    from knotline.service.inspection import reinspection
    from knotline.service.store.opinions import Judge, Opinions
    from knotline.service.store.pictures import Pictures

    wanted = _search(context.params)
    results: Counter[str] = Counter()
    disputed = 0
    with open_records(config, data) as (settings, database), ExitStack() as running:
        database.require_records()
        runtime = runtime or settings.runtime
        name = printable(model.resolve().name) if model else "bundled R-CNN"
        model = model or RcnnManifest.bundled
        finder = open_finder(model, min_score=min_score, runtime="auto" if scheduler else runtime)
        judge = Judge(name, finder.model_hash, min_score)
        workers: reinspection.Workers = reinspection.ThisProcess(finder)
        where = finder.runtime
        if scheduler is not None:
            workers = cluster = running.enter_context(closing(_cluster(scheduler, model, judge, runtime)))
            where = "the cluster" if cluster.threads() else "the cluster, once it has a worker"
        typer.echo(f"Model {finder.model_hash[:12]} on {where}.", err=True)
        opinions = Opinions(database, Pictures.of(settings), settings.line)
        console = Console(stderr=True, soft_wrap=True)
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        # On a terminal the lines go above the bar. Into a file or pipe they go as they are.
        progress = Progress(
            *columns, console=console, disable=not console.is_terminal, redirect_stdout=sys.stdout.isatty()
        )
        bar = running.enter_context(progress).add_task(
            "Boards", total=opinions.count(wanted) if console.is_terminal else None
        )
        for finding in reinspection.Reinspection(opinions, judge, finder.kinds, workers, not dry_run).run(
            wanted
        ):
            results[finding.result] += 1
            disputed += finding.disputed
            progress.advance(bar)
            if as_json:
                print(finding.model_dump_json(ensure_ascii=True), flush=True)
            elif finding.result != "judged_before":
                print(printable(_in_words(finding)), flush=True)
            if sum(results[each] for each in reinspection.JUDGED) == limit:
                break
    counts = ", ".join(f"{results[result]:,} {words}" for result, words in _WORDS.items() if results[result])
    queue = "would be in the review queue; nothing was stored" if dry_run else "in the review queue"
    typer.echo(
        f"Boards: {counts}. Disputed: {disputed:,} {queue}." if counts else "No board matches.", err=as_json
    )
    raise typer.Exit(int(bool(results["no_picture"] or results["unfit_model"])))


def _cluster(address: str, model: Path, judge: Judge, runtime: str) -> Cluster:
    if not address.strip():
        stop(ValueError("--scheduler is empty: leave it out to work on this computer"))
    try:
        from knotline.service.inspection.cluster import Cluster
    except ImportError:
        stop(ValueError("--scheduler needs an extra: pip install 'knotline[dask]'"))
    return Cluster(address, model, judge, runtime)


def _search(options: dict[str, Any]) -> BoardFilter:
    from pydantic import ValidationError

    from knotline.service.api.queries import Filter

    given = {name: options[name] for name in Filter.model_fields}
    if blank := [name for name, value in given.items() if value == ""]:  # an unset shell variable
        stop(ValueError(f"--{blank[0].replace('_', '-')} is empty: leave it out to take every board"))
    try:
        return Filter(**given)
    except ValidationError as error:
        faults = [": ".join([*(f"--{part}" for part in e["loc"][:1]), e["msg"]]) for e in error.errors()]
        stop(ValueError("\n".join(faults)))


def _in_words(finding: BoardOpinion) -> str:
    name = f"{finding.id} ({finding.external_id})" if finding.external_id else finding.id
    if finding.result == "agrees":
        return f"{name}: {finding.grade}, agreed"
    second = f"second opinion {finding.second_grade}" if finding.second_grade else "not judged"
    return f"{name}: {finding.grade}, {'DISPUTED, ' * finding.disputed}{second}: {'; '.join(finding.reasons)}"
