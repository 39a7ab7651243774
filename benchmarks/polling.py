"""How much requests delay the line's grades, and how long the line's controller waits beside them.

    python benchmarks/polling.py [--clients 50] [--seconds 60] [--only uploads]

Recorded raw frames reach the real service at the belt's pace, and never wait for it. Clients run in other
processes on the same cores. A board's delay is its time from last frame to grade, less its median with no
clients. The controller follows the events by long poll, announces each board and reads Modbus. Times are the
median and the most. Exits with 1 if a frame was lost, a board went ungraded or a request failed.
"""

import http.client
import itertools
import json
import math
import multiprocessing
import os
import re
import socket
import struct
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from urllib.parse import urljoin

import httpx
import numpy as np
import typer

from knotline.grading.rules import default_rules
from knotline.grading.types import Scale
from knotline.hardware.camera.worker import BUFFERS
from knotline.hardware.events import Frame
from knotline.hardware.sim.scenario import Scenario
from knotline.hardware.sim.wood import render_board
from knotline.service.app import Service
from knotline.service.inspection import Inspector
from knotline.service.line.coordinator import Coordinator
from knotline.service.monitoring.logs import configure_logging
from knotline.service.records import BoardRecord, new_id
from knotline.service.server import listen, model_loader
from knotline.service.settings import ModbusSettings, Settings
from knotline.service.simulation.boards import supply
from knotline.service.simulation.options import scenario_of
from knotline.service.simulation.recording import RecordedLine, Recording
from knotline.service.store.picture_file import encode_jpeg
from knotline.service.web_process import WebProcess

TOKEN = "benchmark"
UPLOAD_MM_PER_PX = 0.15
BOARDS_RECORDED = 2
READ_TEN_REGISTERS = struct.pack(">HHHBBHH", 1, 0, 6, 1, 3, 0, 10)


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | None = None
    media_type: str = "application/json"


class Client(NamedTuple):
    """It sends its requests in turn."""

    requests: list[Request]
    every_s: float = 0


class MeasuredLine:
    """Makes the service's line, and keeps what that line tells of its times."""

    def __init__(self, scenario: Scenario, recording: Recording) -> None:
        self._scenario, self._recording = scenario, recording
        self._seconds: dict[str, list[float]] = defaultdict(list)
        self.usual_s: Any = None  # of each recorded board, from the next play

    def __call__(self, inspector: Inspector, coordinator: Coordinator) -> RecordedLine:
        observe = coordinator.observe

        def note(stage: str, seconds: float) -> None:
            self._seconds[stage].append(seconds)
            observe(stage, seconds)

        coordinator.observe = note
        self._line = RecordedLine(self._scenario.installation, inspector, coordinator)
        return self._line

    def play(self, rounds: int) -> dict[str, Any]:
        pipeline, events = self._line.pipeline, self._recording.events
        of_top = [
            timed.time_s for timed in events if isinstance(timed.event, Frame) and timed.camera == "top"
        ]
        period_s = np.median(np.diff(of_top))
        lost_before = pipeline.status.frames_lost
        self._seconds.clear()
        late_s, waiting = zip(*self._line.play(self._recording, rounds, paced=True), strict=True)
        # A frame that is fetched this late would have found no free buffer in the camera's driver.
        overwritten = sum(each > BUFFERS * period_s for each in late_s)
        # A board that was not seen well has no such time, and fails the benchmark.
        waits_s = np.resize(self._seconds["frame_to_grade"], (rounds, BOARDS_RECORDED))
        self.usual_s = np.median(waits_s, axis=0) if self.usual_s is None else self.usual_s
        return {
            "delay_ms": median_and_most((waits_s - self.usual_s).ravel()),
            "frames_lost": int(pipeline.status.frames_lost - lost_before + overwritten),
            "most_frames_waiting": max(waiting),
            "tail_to_grade_ms": median_and_most(self._seconds["tail_to_grade"]),
        }


def median_and_most(seconds: Any) -> list[int]:
    return [round(1000 * each) for each in np.percentile(seconds, (50, 100))] if len(seconds) else []


def peak_memory_mb(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1000


def send(connection: http.client.HTTPConnection, request: Request) -> tuple[int, bytes]:
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": request.media_type}
    connection.request(request.method, urljoin("/api/v1/", request.path), request.body, headers)
    response = connection.getresponse()
    return response.status, response.read()


def post(path: str, **body: object) -> Request:
    return Request("POST", path, json.dumps(body).encode())


def ask(port: int, until_s: float, client: Client, delay_s: float) -> list[tuple[int, float]]:
    answers = []
    time.sleep(delay_s)
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        for request in itertools.cycle(client.requests):
            if (began_s := time.time()) > until_s:
                break
            answers.append((send(connection, request)[0], time.time() - began_s))
            time.sleep(max(0, began_s + client.every_s - time.time()))
    return answers


def load(port: int, clients: list[Client], seconds: float) -> dict[str, Any]:
    if not clients:
        return {}
    delays_s = np.linspace(0, clients[0].every_s, len(clients), endpoint=False)
    with ThreadPoolExecutor(len(clients)) as pool:
        answers = pool.map(partial(ask, port, time.time() + seconds), clients, delays_s)
        statuses, waits_s = zip(*itertools.chain(*answers), strict=True)
    return {
        "requests": len(statuses),
        "requests_failed": sum(status >= 400 for status in statuses),
        "request_ms": median_and_most(waits_s),
    }


def control(port: int, modbus_port: int, after: int, boards: int) -> dict[str, Any]:
    waits_s = defaultdict(list)
    with (
        closing(http.client.HTTPConnection("127.0.0.1", port)) as connection,
        socket.create_connection(("127.0.0.1", modbus_port)) as plc,
    ):
        while len(waits_s["grade_heard_ms"]) < boards:
            page = json.loads(send(connection, Request("GET", f"events/poll?after={after}&wait_s=30"))[1])
            after, heard_s = page["last_event_id"], time.time()
            for event in page["events"]:
                if event.get("origin") == "line":
                    waits_s["grade_heard_ms"].append(
                        heard_s - datetime.fromisoformat(event["at"]).timestamp()
                    )
                elif event["type"] == "admitted":
                    began_s = time.time()
                    send(connection, post("announcements", external_id=new_id()))
                    waits_s["announcement_ms"].append(time.time() - began_s)
            began_s = time.time()
            plc.sendall(READ_TEN_REGISTERS)
            plc.recv(256)
            waits_s["modbus_ms"].append(time.time() - began_s)
    return {name: median_and_most(each) for name, each in waits_s.items()}


def passes(clients: int, id: str, jpeg: bytes) -> dict[str, list[Client]]:
    def reading(*paths: str, every_s: float = 0) -> Client:
        return Client([Request("GET", path) for path in paths], every_s)

    light = "status", f"grade?id={id}", "boards?limit=20", "summary/shift"
    form = httpx.Request("POST", "", files={"image": jpeg}, data={"mm_per_px": UPLOAD_MM_PER_PX})
    upload = Request("POST", "inspections", form.read(), form.headers["content-type"])
    long_jobs = [post("what-if", text=default_rules().text), post("chain/verifications")]
    return {
        "no clients": [],
        "polling twice a second": [reading(*light, every_s=0.5)] * clients,
        "polling without pause": [reading(*light)] * clients,
        # Of these, the line's process does the largest share of the work.
        "status, events and metrics without pause": [reading("status", "events/poll?after=0", "/metrics")]
        * clients,
        "exports, what-if and verification": [reading("exports/boards.jsonl"), Client(long_jobs)],
        "reports, searches and zoom tiles": [
            reading(f"boards/{id}/report"),
            reading("boards?limit=1000", "pareto"),
            *[reading(f"boards/{id}/image?bottom=1024&zoom=1")] * 4,
        ],
        "uploads of whole boards": [Client([upload])] * 2,
        "overrides": [Client([post(f"boards/{id}/overrides", grade="reject", why="rot")], 0.2)] * 2,
        "model loads": [Client([post("models/bundled/activation")])],
    }


def main(
    clients: Annotated[int, typer.Option(min=1)] = 50,
    seconds: Annotated[float, typer.Option(help="Of each pass.")] = 60,
    only: Annotated[list[str] | None, typer.Option(help="Passes with this in their name.")] = None,
    speed: Annotated[float, typer.Option(help="The belt's, in m/min.")] = 50,
    cameras: Annotated[int, typer.Option(min=1, max=4)] = 1,
    camera_mm_per_px: Annotated[float, typer.Option(help="0.1 makes frames of 3072x2048.")] = 0.1,
    length_mm: float = 4000,
    stored: Annotated[int, typer.Option(help="Records in the database at the start.")] = 1000,
) -> None:
    scenario = scenario_of(camera_mm_per_px, cameras=cameras, speed_m_per_min=speed, gap_mm=100)
    face = render_board(5, Scale(UPLOAD_MM_PER_PX, UPLOAD_MM_PER_PX), length_mm=length_mm).image
    with listen("127.0.0.1", 0) as probe:
        modbus = ModbusSettings(host="127.0.0.1", port=probe.getsockname()[1], queue=1000)
    sound = True
    with (
        tempfile.TemporaryDirectory(prefix="knotline-polling-") as folder,
        listen("127.0.0.1", 0) as listener,
    ):
        make_boards = partial(
            supply, None, None, BOARDS_RECORDED, camera_mm_per_px, scenario.sides, length_mm=length_mm
        )
        recording = Recording.record(scenario, make_boards, Path(folder, "recording"))
        line, rounds = MeasuredLine(scenario, recording), math.ceil(seconds / recording.duration_s)
        settings = Settings(data=Path(folder, "data"), admin_token=TOKEN, modbus=modbus, log_level="error")
        port, boards = listener.getsockname()[1], rounds * BOARDS_RECORDED
        configure_logging("error", "text")
        with (
            WebProcess(listener) as web,
            Service(settings, model_loader(settings), line) as service,
            ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as apart,
        ):
            watching = threading.Thread(target=web.serve, args=(service, False), daemon=True)
            watching.start()
            warm_up = apart.map(load, [port] * 2, [[Client([Request("GET", "status")])]] * 2, [1] * 2)
            line.play(1)
            service.store.flush()
            board = service.store.get(service.store.search().items[0].id)
            record = BoardRecord(**{name: getattr(board, name) for name in BoardRecord.model_fields})
            for _ in range(stored):
                service.store.add(record.model_copy(update={"id": new_id()}), None, default_rules(), wait_s=0)
            service.store.flush(600)
            list(warm_up)
            line.play(1)  # by now the graphs for these widths are compiled
            line.usual_s = None
            for name, its_clients in passes(clients, board.id, encode_jpeg(face)).items():
                if its_clients and only and not any(word in name for word in only):
                    continue
                first_event = service.journal.last_id
                controller_saw = apart.submit(control, port, modbus.port, first_event, boards)
                clients_saw = apart.submit(load, port, its_clients, rounds * recording.duration_s)
                figures = line.play(rounds) | controller_saw.result() | clients_saw.result()
                events = [
                    json.loads(event.data) for event in service.journal.events_after(first_event, 100_000)
                ]
                grades = Counter(event["grade"] for event in events if event.get("origin") == "line")
                # A board whose frames the line had to drop is ungraded, so overload shows here.
                figures |= {"boards": grades.total(), "ungraded": grades["ungraded"]}
                sound &= not any(figures.get(key) for key in ("frames_lost", "ungraded", "requests_failed"))
                print(json.dumps({"pass": name, **figures}), flush=True)
            memory_mb = {"line": peak_memory_mb(os.getpid()), "web server": peak_memory_mb(web.pid)}
            print(json.dumps({"peak_memory_mb": memory_mb}))
            web.stop()
            watching.join()
    raise typer.Exit(0 if sound else 1)


if __name__ == "__main__":
    typer.run(main)
