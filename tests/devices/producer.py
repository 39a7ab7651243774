"""TLSimu, the GenTL producer in the genicam 1.4.0 wheel. It opens no socket, so no test looks for cameras."""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from knotline.hardware.settings import CameraSettings

CACHE = Path(__file__).resolve().parents[2] / ".producer_cache"
MONO, COLOUR = "SN_InterfaceA_0", "SN_InterfaceA_1"
FORMAT_CODES = {"BayerRG8": 0x01080009, "Mono8Signed": 0x01080002}


def download_wheel():
    """It was built for Python 3.11, but we take only its C libraries."""
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as draft:  # another test process must not see half of it
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", draft]
        done = subprocess.run(
            [*pip, "--only-binary=:all:", "--python-version=3.11", "genicam==1.4.0"],
            capture_output=True,
            text=True,
        )
        if done.returncode:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"needs the genicam 1.4.0 wheel, which pip could not download: {done.stderr[-200:]}")
        (wheel,) = Path(draft).iterdir()
        wheel.move_into(CACHE)


@pytest.fixture(scope="session")
def tlsimu(tmp_path_factory):
    if not any(CACHE.glob("genicam-1.4.0-*.whl")):
        download_wheel()
    folder = tmp_path_factory.mktemp("tlsimu")
    with zipfile.ZipFile(next(CACHE.glob("genicam-1.4.0-*.whl"))) as wheel:
        for name in ("TLSimu.cti", "libVirtualFG.so"):
            (folder / name).write_bytes(wheel.read(f"genicam-1.4.0.data/purelib/genicam/{name}"))
    return folder / "TLSimu.cti"


@pytest.fixture(scope="session")
def obedient_producer(tlsimu, program):
    path = tlsimu.with_name("obedient.cti")
    link = ["-Wl,--no-as-needed", tlsimu, f"-Wl,-rpath,{tlsimu.parent}", "-ldl"]
    subprocess.run(
        [program("cc"), "-shared", "-fPIC", Path(__file__).with_suffix(".c"), *link, "-o", path], check=True
    )
    return path


class Producer:
    """Gives the orders that producer.c lists."""

    def __init__(self, path, orders):
        self.path, self.orders = path, orders

    def settings(self, **changes):
        return CameraSettings(
            **{"producer": self.path, "serial_number": MONO, "trigger": "software"} | changes
        )

    def order(self, name):
        (self.orders / name).touch()

    def cancel(self, name):
        (self.orders / name).unlink()

    def send_as(self, pixel_format):
        (self.orders / "format").write_text(f"{FORMAT_CODES[pixel_format]:x}")

    def show(self, number, pixels):
        pixels.tofile(self.orders / f"{number}.raw")


@pytest.fixture
def producer(obedient_producer, tmp_path, monkeypatch):
    orders = tmp_path / "orders"
    orders.mkdir()
    monkeypatch.setenv("PRODUCER_ORDERS", str(orders))
    return Producer(obedient_producer, orders)
