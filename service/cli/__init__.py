"""The `knotline` command. Commands import what is heavy when they run, so that start-up stays quick."""

import typer

from service.cli.bench import bench
from service.cli.inspect import inspect
from service.cli.render import render
from service.cli.simulate import simulate
from service.cli.train import export, train

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def knotline() -> None:
    """Inspect and grade sawn boards."""


app.command()(inspect)
app.command()(simulate)
app.command()(bench)
app.command()(render)
app.command()(train)
app.command()(export)
