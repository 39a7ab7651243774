"""`serve`, `demo` and `tokens` as real processes, with the bundled model."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import cv2
import httpx
from typer.testing import CliRunner

from knotline.grading.types import Scale
from knotline.hardware.sim.wood import render_board
from knotline.service.cli import app
from knotline.service.cli.serve import demo_settings
from tests.serving import board_of, eventually, png

KNOTLINE = Path(sys.executable).with_name("knotline")


@contextmanager
def started(tmp_path, *arguments, before=(), token=None, terminal=False):
    """The process, and a client with a token made through the link that it printed."""
    out, log = tmp_path / "out", tmp_path / "log"
    screen, tty = pty.openpty()
    with out.open("w") as stdout, log.open("w") as stderr:
        command = [*before, KNOTLINE, *arguments, "--port", "0", "--data", tmp_path / "data"]
        # Libraries keep their telemetry quiet under CI, which would hide it from this test.
        environment = {name: value for name, value in os.environ.items() if name != "CI"}
        process = subprocess.Popen(
            command, stdout=tty if terminal else stdout, stderr=stderr, env=environment, process_group=0
        )
    try:

        def has_spoken():
            if select.select([screen], [], [], 0)[0]:
                out.write_bytes(out.read_bytes() + os.read(screen, 4096))
            return "tokens create" in out.read_text()

        eventually(lambda: process.poll() is not None or has_spoken())
        assert process.poll() is None, log.read_text()
        url, printed = re.search(r"(http://127\.0\.0\.1:\d+)/(\?link=\S+)?", out.read_text()).groups()
        assert bool(printed) != bool(token)
        if printed:
            with httpx.Client(
                base_url=url, headers={"X-Knotline": "1"}, timeout=120, trust_env=False
            ) as browser:
                browser.get(f"/{printed}")
                token = browser.post("/api/v1/tokens", json={"name": "A", "role": "admin"}).json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        with httpx.Client(base_url=f"{url}/api/v1", headers=headers, timeout=120, trust_env=False) as client:
            yield process, client
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        os.close(screen)
        os.close(tty)


def upload(client):
    files = {"image": png(board_of("I"))}
    return client.post("/inspections", files=files, data={"mm_per_px": "0.5"}).raise_for_status().json()


def test_a_default_run_opens_no_connection_and_what_it_acknowledged_survives_a_kill(tmp_path, program):
    trace = tmp_path / "trace"
    calls = "trace=connect,sendto,sendmsg,sendmmsg,bind"
    strace = [program("strace"), "-f", "-qq", "--seccomp-bpf", "-s0", "-e", calls, "-o", trace]
    with started(tmp_path, "serve", before=strace, terminal=True) as (_, client):
        record = upload(client)
        client.post("/disarm").raise_for_status()
        token = client.headers["authorization"].split()[1]
    # The only call that names an internet address is the one that binds the server to loopback.
    addressed = [line for line in trace.read_text().splitlines() if "AF_INET" in line]
    assert len(addressed) == 1 and re.search(r"bind\(.*127\.0\.0\.1", addressed[0]), addressed
    log = (tmp_path / "log").read_text()
    assert token not in log
    assert record["id"] in [json.loads(line).get("id") for line in log.splitlines()]

    with started(tmp_path, "serve", token=token) as (_, client):
        assert client.get(f"/boards/{record['id']}").json()["grade"] == record["grade"]
        assert client.get("/status").json()["armed"] is False


def test_a_first_start_puts_nothing_that_signs_in_into_a_log(tmp_path):
    with started(tmp_path, "serve", token="unknown") as (_, client):
        assert client.get("/status").status_code == 401
    assert not re.search("link=|kl_", (tmp_path / "out").read_text() + (tmp_path / "log").read_text())


def short_demo(tmp_path):
    (tmp_path / "boards").mkdir()
    cv2.imwrite(tmp_path / "boards" / "one.png", render_board(0, Scale(0.5, 0.5), length_mm=600).image)
    return started(tmp_path, "demo", "--boards", tmp_path / "boards", "--mm-per-px", "0.5", "--speed", "20")


def has_ended(pid):
    """Some builds of Python have no `os.pidfd_open`."""
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except FileNotFoundError, ProcessLookupError:
        return True


def test_a_line_that_hangs_is_not_ready_and_one_that_dies_leaves_no_web_server(tmp_path):
    with short_demo(tmp_path) as (line, client):
        [web] = map(int, Path(f"/proc/{line.pid}/task/{line.pid}/children").read_text().split())
        ready, metrics = (client.base_url.copy_with(path=path) for path in ("/readyz", "/metrics"))
        assert upload(client)["model_hash"] == client.get("/status").json()["model_hash"]
        eventually(lambda: client.get(ready).is_success)

        line.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, line.pid, os.WSTOPPED)
        assert client.post("/disarm").json()["code"] == "not-ready"  # before the hang has been noticed
        assert client.get(ready).status_code == 503
        assert "line-silent" in [alarm["code"] for alarm in client.get("/alarms").json()]
        assert 'knotline_alarm{code="line-silent"} 1' in client.get(metrics).text
        assert client.post("/disarm").json()["code"] == "not-ready"
        line.send_signal(signal.SIGCONT)
        eventually(lambda: client.get(ready).is_success)
        client.post("/arm").raise_for_status()  # it waits behind any earlier call
        events = client.get("/events/poll?after=0").json()["events"]
        assert "disarmed" not in [each["type"] for each in events]

        os.kill(web, signal.SIGSTOP)
        line.kill()
        eventually(lambda: has_ended(web))


def test_a_stopped_demo_finishes_the_board_in_hand(tmp_path):
    with (
        short_demo(tmp_path) as (process, client),
        client.stream("GET", "/events?after=0") as stream,
    ):
        events = []
        for line in stream.iter_lines():
            if line.startswith("data: "):
                events.append(json.loads(line[6:]))
                if events[-1]["type"] == "admitted":
                    process.terminate()
        assert process.wait(120) == 0
    admitted = [event["id"] for event in events if event["type"] == "admitted"]
    boards = [event for event in events if event["type"] == "board"]
    assert admitted and [board["id"] for board in boards] == admitted
    assert abs(boards[-1]["length_mm"] - 600) < 3 and boards[-1]["grade"] != "ungraded"
    assert events[-1]["type"] == "stopped"


def test_a_demo_takes_no_address_or_store_from_a_mill_s_settings(tmp_path, monkeypatch):
    (config := tmp_path / "mill.toml").write_text(
        'host = "mill.invalid"\nport = 8443\ndatabase_url = "postgresql://mill.invalid/records"\n'
        'shift_starts = ["07:00"]\n[modbus]\nhost = "mill.invalid"\nport = 502\n'
    )
    monkeypatch.setenv("KNOTLINE_CONFIG", str(config))
    demo = demo_settings(None, tmp_path, "127.0.0.1")
    assert (demo.host, demo.port, demo.modbus, demo.database_url) == ("127.0.0.1", 8000, None, None)
    assert (demo.line, demo.shift_starts[0].hour) == ("demo", 7)
    monkeypatch.setenv("KNOTLINE_MODBUS__HOST", "mill.invalid")
    monkeypatch.setenv("KNOTLINE_MODBUS__PORT", "5021")
    modbus = demo_settings(None, tmp_path, "127.0.0.1").modbus
    assert (modbus.host, modbus.port) == ("127.0.0.1", 5021)


def test_tokens_are_made_listed_and_revoked(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, ["tokens", *arguments, "--data", str(tmp_path)])

    assert run("create", "Night shift", "--role", "QA").stdout.startswith("kl_")
    id, role, state, *_ = run("list").stdout.split()
    assert (role, state) == ("qa", "valid")
    assert run("revoke", id).exit_code == 0 and "revoked" in run("list").stdout
    assert run("revoke", "none").exit_code == run("create", "a\nb", "--role", "qa").exit_code == 2
