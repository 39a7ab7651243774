"""A line in this process, and its web server in a real process of its own."""

import os
import re
import signal
import threading
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from prometheus_client import ProcessCollector

from knotline.service import web_process
from knotline.service.app import Service
from knotline.service.inspection.model_registry import ModelRegistry
from knotline.service.line.belt_state import BeltState
from knotline.service.modbus.registers import State
from knotline.service.server import listen, run
from knotline.service.settings import Settings
from knotline.service.store import NotFound
from knotline.service.web_process import NICER_BY, WebProcess
from tests.serving import HandLine, board_of, eventually, free_port, png, running
from tests.stand_ins import DarkBlobFinder

STATE_REGISTER = 2


def priorities(pid):
    return {os.getpriority(os.PRIO_PROCESS, int(each.name)) for each in Path(f"/proc/{pid}/task").iterdir()}


def cpu_seconds_of(pid):
    families = ProcessCollector(pid=lambda: pid, registry=None).collect()
    return next(each.samples[0].value for each in families if each.name == "process_cpu_seconds")


def test_the_line_grades_while_its_web_server_hangs_and_is_replaced(tmp_path, monkeypatch):
    settings = Settings(
        data=tmp_path, admin_token="secret", modbus={"port": free_port()}, image_floor_gb=0, disk_alarm_gb=0
    )
    line = HandLine()

    def plc_sees_alarm():
        return State.ALARM in State(service.plc.registers()[STATE_REGISTER])

    def cpu_seconds():
        text = client.get(client.base_url.copy_with(path="/metrics")).text
        return float(re.search(r"(?m)^process_cpu_seconds_total (.+)", text)[1])

    def in_use():
        at_loading.append(priorities(web.pid))  # it asks this before it loads a model
        return ModelRegistry.in_use(service.models)

    lower, at_loading = min(os.nice(0) + NICER_BY, 19), []

    with (
        listen("127.0.0.1", 0) as listener,
        WebProcess(listener) as web,
        Service(settings, lambda _: DarkBlobFinder(), line, belt=BeltState(lambda: line.now_s)) as service,
        closing(
            httpx.Client(
                base_url=f"http://127.0.0.1:{listener.getsockname()[1]}/api/v1",
                headers={"Authorization": "Bearer secret", "Connection": "close"},
                timeout=120,
                trust_env=False,
            )
        ) as client,
    ):
        monkeypatch.setattr(service.models, "in_use", in_use)
        watching = threading.Thread(target=web.serve, args=(service, False))
        watching.start()
        try:
            # The line has a stand-in, so to the web server its model's folder seems to have changed.
            refused = client.post(
                "/inspections", files={"image": png(board_of("I"))}, data={"mm_per_px": "0.5"}
            )
            assert refused.json()["code"] == "unusable-model" and not plc_sees_alarm()
            first = web._process
            assert priorities(first.pid) == {lower}
            before_s = cpu_seconds()

            eventually(lambda: web._has_served)
            first.send_signal(signal.SIGSTOP)
            with monkeypatch.context() as patch:
                patch.setattr(web_process, "ALARM_AFTER_S", 0)
                eventually(plc_sees_alarm)
                id = line.finish(line.admit(), "II")
                assert service.plc.status().waiting == 1
                patch.setattr(web_process, "REPLACE_AFTER_S", 0)
                eventually(lambda: first.returncode == -signal.SIGKILL)

            assert client.get("/grade", params={"id": id}).json()["grade"] == "II"
            assert at_loading == [{lower}] * 3  # at each start, and for the upload
            second_s = cpu_seconds_of(web.pid)
            assert cpu_seconds() >= before_s + second_s
            eventually(lambda: not plc_sees_alarm())
            events = client.get("/events/poll?after=0").json()["events"]
            told = [each["type"] for each in events if each.get("code") == "web-silent"]
            assert told == ["alarm", "alarm_cleared"]
        finally:
            web.stop()
            watching.join()
        assert web._process.returncode == 0


def test_an_unusable_certificate_stops_a_start_before_the_line_grades(tmp_path):
    (tmp_path / "cert.pem").write_text("not a certificate")
    settings = Settings(data=tmp_path / "data", port=0, tls_certificate=tmp_path / "cert.pem")
    with pytest.raises(OSError, match="cannot use tls_certificate"):
        run(settings, HandLine())
    assert not settings.data.exists()


def test_an_error_crosses_the_link_with_its_traceback_even_if_it_cannot_be_pickled(tmp_path, monkeypatch):
    def fail():
        raise OSError(threading.Lock())

    with running(tmp_path) as serving:
        store = serving.backend.line.store
        with pytest.raises(NotFound):
            store.revoke_token("none")
        monkeypatch.setattr(serving.service.store, "tokens", fail)
        with pytest.raises(RuntimeError, match=r"(?s)OSError.*in fail"):
            store.tokens()
