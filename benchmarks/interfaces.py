"""Wall time of what users call, on small and large inputs, through the command line and a real server.

python benchmarks/interfaces.py DATA

DATA holds vsb/, as docs/training.md describes it, and pith/, with JPEG pictures of end faces.
"""

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx
import typer

from knotline.models.folder import BUNDLED

KNOTLINE, TOKEN = Path(sys.executable).with_name("knotline"), "benchmark"
FRAME_SCALE, BOARD_SCALE = "0.275x0.685", "0.15"


def timed(name: str, call: Callable[[], object], times: int = 3) -> None:
    seconds = []
    for _ in range(times):
        began_s = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - began_s)
    print(
        json.dumps({"call": name, "first_s": round(seconds[0], 3), "s": round(statistics.median(seconds), 3)})
    )


def command(*words: object) -> Callable[[], object]:
    def run() -> None:
        done = subprocess.run([KNOTLINE, *map(str, words)], check=False, capture_output=True)
        if done.returncode != 1 or b"Traceback" in done.stderr:  # one of a thousand frames may be ungraded
            done.check_returncode()

    return run


def wait_until_ready(client: httpx.Client, server: subprocess.Popen) -> None:
    while server.poll() is None:
        try:
            if client.get(client.base_url.join("/readyz")).is_success:
                return
        except httpx.TransportError:
            time.sleep(0.02)
    raise RuntimeError("the server stopped")


def through_the_api(client: httpx.Client, frame: Path, board: Path, end: Path) -> None:
    def post(route: str, path: Path, **fields: str) -> dict:
        return client.post(route, files={"image": path.read_bytes()}, data=fields).raise_for_status().json()

    def get(route: str, **query: float) -> Callable[[], object]:
        return lambda: client.get(route, params=query).raise_for_status()

    timed("upload a frame", partial(post, "inspections", frame, mm_per_px=FRAME_SCALE), 21)
    timed("upload a board", partial(post, "inspections", board, mm_per_px=BOARD_SCALE), 5)
    timed("upload an end face", partial(post, "end-faces", end), 5)
    stored = f"boards/{post('inspections', board, mm_per_px=BOARD_SCALE)['id']}"
    timed("zoom tile, full size", get(f"{stored}/image", left=0, top=9000, right=1024, bottom=10024), 21)
    timed("the whole board in 2,048 px", get(f"{stored}/image", max_px=2048), 21)
    timed("a board's report", get(f"{stored}/report"))
    timed("export 27 records", get("exports/boards.jsonl"))


def main(data: Path) -> None:
    frames = data / "vsb/val/images"
    frame, board = min(frames.iterdir()), min((data / "vsb/boards").glob("*.jpg"))
    end = min((data / "pith").glob("*.jpg"))
    timed("--help", command("--help"))
    timed("inspect a frame", command("inspect", frame, "--mm-per-px", FRAME_SCALE, "--json"))
    timed("inspect a board", command("inspect", board, "--mm-per-px", BOARD_SCALE, "--json"))
    timed("inspect all frames", command("inspect", frames, "--mm-per-px", FRAME_SCALE, "--json"), 1)
    timed("pith of an end", command("pith", end, "--json"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as store,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}/api/v1/",
            headers={"Authorization": f"Bearer {TOKEN}"},
            timeout=60,
        ) as client,
        subprocess.Popen(
            [KNOTLINE, "serve", "--port", str(port), "--data", store],
            env=os.environ | {"KNOTLINE_ADMIN_TOKEN": TOKEN},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as server,
    ):
        try:
            timed("serve, until ready", partial(wait_until_ready, client, server), 1)
            through_the_api(client, frame, board, end)
            timed("reinspect those 27", command("reinspect", "--data", store, "--model", BUNDLED), 1)
        finally:
            server.terminate()


if __name__ == "__main__":
    typer.run(main)
