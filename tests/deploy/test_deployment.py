"""What can be checked of the deployment files without a Docker engine."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.serving import free_port, running

ROOT = Path(__file__).parents[2]
ALERTS = ROOT / "deploy" / "prometheus" / "alerts.yml"
PANELS = json.loads((ROOT / "deploy" / "grafana" / "dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel["targets"]]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
SECRETS = ("POSTGRES_PASSWORD", "GRAFANA_PASSWORD", "KNOTLINE_ADMIN_TOKEN", "KNOTLINE_METRICS_TOKEN")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, **options)


def passes(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def serving(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), modbus={"port": free_port()}) as serving:
        serving.pass_board()
        serving.line.desk.observe("stitch", 0.01)
        yield serving


def test_compose_needs_every_secret_and_publishes_on_loopback(program):
    command = program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"
    secrets = dict.fromkeys(SECRETS, "0123456789abcdef")
    for missing in SECRETS:
        assert f"set {missing}" in run(*command, env=secrets | {missing: ""}).stderr
    services = json.loads(run(*command, env=secrets).stdout)["services"]
    assert services.keys() == {"knotline", "postgres", "prometheus", "grafana"}
    assert {port["host_ip"] for each in services.values() for port in each.get("ports", [])} == {"127.0.0.1"}
    mounts = [volume for each in services.values() for volume in each["volumes"] if volume["type"] == "bind"]
    assert mounts and all(Path(mount["source"]).exists() for mount in mounts)


def test_prometheus_takes_its_settings_and_the_dashboards_queries(program, tmp_path):
    promtool = program("promtool")
    passes(promtool, "check", "config", "--syntax-only", "deploy/prometheus/prometheus.yml")
    rules = [{"record": f"query{number}", "expr": query} for number, query in enumerate(QUERIES)]
    (tmp_path / "queries.yml").write_text(json.dumps({"groups": [{"name": "dashboard", "rules": rules}]}))
    passes(promtool, "check", "rules", ALERTS, tmp_path / "queries.yml")


def test_alerts_fire_on_faults_and_not_on_a_healthy_line(program):
    passes(program("promtool"), "test", "rules", Path(__file__).with_name("alert_cases.yml"))


def test_alerts_and_panels_use_metrics_that_exist(serving, program):
    text = serving.client().get(f"{serving.url}/metrics").text
    passes(program("promtool"), "check", "metrics", input=text)
    served = set(re.findall(r"^(?:# TYPE )?(\w+)", text, re.M))
    assert set(re.findall(r"(?:knotline|process)_\w+", ALERTS.read_text() + " ".join(QUERIES))) <= served


def test_systemd_takes_the_unit(program, tmp_path):
    unit = (ROOT / "deploy" / "knotline.service").read_text()
    (tmp_path / "knotline.service").write_text(
        unit.replace("/opt/knotline/bin", str(Path(sys.executable).parent))
    )
    assert "knotline.service" not in passes(
        program("systemd-analyze"), "verify", tmp_path / "knotline.service"
    )


def test_the_images_health_check_tells_a_live_service_from_none(serving):
    _, *check = json.loads(re.search(r"HEALTHCHECK.*\n\s+CMD (.*)", DOCKERFILE)[1])
    passes(sys.executable, *check, env={"KNOTLINE_PORT": str(serving.client().base_url.port)})
    with running(serving.service.settings.data / "stopped") as stopped:
        port = stopped.client().base_url.port
    assert run(sys.executable, *check, env={"KNOTLINE_PORT": str(port)}).returncode == 1


def test_the_images_context_holds_what_the_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    included = {
        line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")
    }
    assert {*packages, "pyproject.toml", project["project"]["readme"]} <= included
    assert set(re.findall(r"/src\[(\w+)]", DOCKERFILE)) <= project["project"]["optional-dependencies"].keys()
