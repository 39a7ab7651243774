"""`knotline serve` and `knotline demo`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knotline.service.cli.simulate import Background, Fault

if TYPE_CHECKING:
    from knotline.service.settings import Settings

Config = Annotated[Path | None, typer.Option(help="A settings file. Default: KNOTLINE_CONFIG, if set.")]
Data = Annotated[Path | None, typer.Option(help="The data folder. Default: knotline-data.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8000. 0 takes any free port.")]
Host = Annotated[str | None, typer.Option(help="The address to listen on. Default: 127.0.0.1.")]
Runtime = Annotated[str | None, typer.Option(help="What runs the model. Default: auto, the fastest.")]

DEMO_PICTURE_DAYS = 1 / 24  # a demo left running must not fill the disk
DEMO_MM_PER_PX = 0.2
DEMO_FAULT_EVERY = 5  # boards, so that an operator sees the alarm come and go

# All that a demo takes of the settings. The rest may be a mill's: its addresses, database and picture store.
DEMO_TAKES = (
    "model",
    "pith_model",
    "aligner",
    "runtime",
    "min_score",
    "shift_starts",
    "timezone",
    "announce",
)
DEMO_TAKES_BUT_NOT_FROM_A_FILE = (
    *("host", "port", "tls_certificate", "tls_key", "admin_token", "metrics_token"),
    *("log_level", "log_format", "limits", "reference", "sample_rate", "image_floor_gb", "disk_alarm_gb"),
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turns what the user can put right into one line and exit status 2."""
    from knotline.models.folder import ModelError
    from knotline.service.settings import ConfigError
    from knotline.service.store import StoreError

    try:
        yield
    except (ConfigError, ModelError, StoreError, OSError, ValueError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None


def serve(
    config: Config = None, port: Port = None, data: Data = None, host: Host = None, runtime: Runtime = None
) -> None:
    """Run the service on the configured hardware, or for uploads alone where there is none."""
    from knotline.service.line.aligners import open_aligner
    from knotline.service.line.real import real_line
    from knotline.service.server import run
    from knotline.service.settings import load_settings

    with plain_errors():
        settings = load_settings(config, port=port, data=data, host=host, runtime=runtime)
        hardware = settings.hardware
        line = partial(real_line, hardware, aligner=open_aligner(settings.aligner)) if hardware else None
        run(settings, line)


def demo(
    boards: Annotated[
        Path | None, typer.Option(help="A folder of pictures. Default: rendered boards.")
    ] = None,
    mm_per_px: Annotated[str | None, typer.Option(help="The scale of those pictures.")] = None,
    speed: Annotated[float, typer.Option(help="The belt's speed in m/min.")] = 50,
    cameras: Annotated[
        int | None,
        typer.Option(min=1, max=4, help="Top, then bottom, left and right. Default: 4, or 1 for pictures."),
    ] = None,
    fault: Fault = None,
    background: Background = None,
    port: Port = None,
    data: Annotated[Path | None, typer.Option(help="Keep the records here. Default: discard them.")] = None,
    host: Host = None,
    modbus_host: Annotated[
        str,
        typer.Option(help="Where KNOTLINE_MODBUS__PORT listens. A PLC that reaches it gets invented grades."),
    ] = "127.0.0.1",
    runtime: Runtime = None,
    config: Annotated[
        Path | None, typer.Option(help="A settings file, for its models and shifts only.")
    ] = None,
) -> None:
    """Run the service on a simulated line. A fault strikes every fifth board."""
    from knotline.grading.types import Scale
    from knotline.service.line.aligners import open_aligner
    from knotline.service.server import run
    from knotline.service.simulation.boards import made_ahead, supply
    from knotline.service.simulation.line import SimulatedLine
    from knotline.service.simulation.options import scenario_of

    if (boards is None) != (mm_per_px is None):
        raise typer.BadParameter("--boards and --mm-per-px go together")
    folder = nullcontext(data) if data else tempfile.TemporaryDirectory(prefix="knotline-demo-")
    with plain_errors(), folder as path:
        scenario = scenario_of(
            DEMO_MM_PER_PX,
            cameras=cameras or (1 if boards else 4),
            speed_m_per_min=speed,
            fault=fault,
            fault_every=DEMO_FAULT_EVERY,
            background=background,
        )
        scale = Scale.parse(mm_per_px) if mm_per_px else None
        coming = made_ahead(supply(boards, scale, None, DEMO_MM_PER_PX, scenario.sides))
        settings = demo_settings(config, Path(path), modbus_host, port=port, host=host, runtime=runtime)
        if not data:
            settings = settings.model_copy(update={"image_retention_days": DEMO_PICTURE_DAYS})
        line = partial(
            SimulatedLine, scenario, coming, real_time=True, aligner=open_aligner(settings.aligner)
        )
        run(settings, line, simulated=True)


def demo_settings(config: Path | None, data: Path, modbus_host: str, **flags: object) -> Settings:
    """Invented grades must never reach a mill's controllers, nor its records, which cannot be deleted."""
    from knotline.service.settings import Settings, load_settings

    whole, without_file = load_settings(config, **flags), load_settings(Path(os.devnull), **flags)
    modbus = without_file.modbus and without_file.modbus.model_copy(update={"host": modbus_host})
    taken = {name: getattr(whole, name) for name in DEMO_TAKES}
    taken |= {name: getattr(without_file, name) for name in DEMO_TAKES_BUT_NOT_FROM_A_FILE}
    return Settings(**taken, line="demo", data=data, modbus=modbus)
