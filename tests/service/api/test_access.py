import logging
import re

import httpx
import pytest

from knotline.service.api.sign_ins import SignIns
from knotline.service.monitoring.logs import JsonFormatter
from tests.serving import eventually, running

# Written out apart from the routes, so that a change of who may do what has to be made twice.
MAY_CALL = {
    "controller operator qa": """
        GET /status, GET /alarms, GET /grade, GET /events, GET /events/poll, POST /inspections, GET /boards,
        GET /boards/{id}, GET /boards/{id}/image, GET /boards/{id}/history, GET /summary, GET /summary/shift,
        GET /summary/batch, GET /batches, GET /chain/entries, GET /rules, GET /rules/{rules}, GET /reference,
        GET /me, DELETE /session, POST /end-faces, POST /boards/{id}/end-faces,
        GET /boards/{id}/end-faces/{end_face_id}/image, GET /boards/{id}/findings, GET /batch/cut-list,
        GET /summary/by/{group}, POST /assemblies, GET /assemblies, GET /assemblies/{type}/{id}""",
    "controller operator": """
        POST /arm, POST /disarm, PUT /batch, DELETE /batch, PUT /batch/cut-list, POST /product-checks""",
    "controller qa": "POST /numbers",
    "controller": "POST /announcements",
    "operator qa": """
        GET /trend, GET /pareto, GET /agreement, GET /chain, GET /boards/{id}/report, GET /reports/batch,
        GET /grades, GET /reference/checks, POST /reference/checks, GET /reports/assembly""",
    "qa": """
        POST /boards/{id}/overrides, POST /boards/{id}/corrections, POST /chain/verifications,
        GET /exports/boards.csv, GET /exports/boards.jsonl, GET /exports/labels.jsonl,
        GET /exports/labels.zip, POST /rules, POST /rules/{rules}/activation, POST /rule-checks,
        POST /boards/{id}/end-faces/{end_face_id}/withdrawal,
        POST /rule-activations, POST /what-if, PUT /reference/baseline""",
    "": "GET /tokens, POST /tokens, DELETE /tokens/{id}, GET /models, POST /models/{name}/activation",
    "metrics controller operator qa": "GET ../../metrics",
}
ROUTES = {
    tuple(route.split()): roles.split() for roles, text in MAY_CALL.items() for route in text.split(",")
}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), metrics_token="for-prometheus") as serving:
        yield serving


def status_of(client, method, path):
    with client.stream(method, re.sub(r"\{\w+}", "none", path)) as response:
        return response.status_code


def test_the_table_has_every_route(shared):
    paths = shared.client().get(f"{shared.url}/openapi.json").json()["paths"]
    served = {(method.upper(), path) for path, operations in paths.items() for method in operations}
    listed = {(method, path[5:] if path.startswith("..") else f"/api/v1{path}") for method, path in ROUTES}
    assert served == listed | {("GET", "/healthz"), ("GET", "/readyz")}


@pytest.mark.parametrize("role", ["controller", "operator", "qa", "admin", "metrics"])
def test_a_role_may_call_its_routes_and_no_others(shared, role):
    client = shared.client(token="for-prometheus") if role == "metrics" else shared.client(role)
    statuses = {route: status_of(client, *route) for route in ROUTES}
    refused = {route for route, status in statuses.items() if status == 403}
    assert refused == {route for route, roles in ROUTES.items() if role not in (*roles, "admin")}
    assert not {401, 500} & set(statuses.values())


@pytest.mark.parametrize("token", [None, "wrong"])
def test_only_health_checks_answer_without_a_token(shared, token):
    client = shared.client(None, token)
    others = [("GET", shared.url + path) for path in ("/", "/index.html", "/openapi.json", "/docs", "/none")]
    assert {status_of(client, *route) for route in [*ROUTES, *others]} == {401}
    assert [client.get(shared.url + path).json() for path in ("/healthz", "/readyz")] == [
        {"status": "ok"}
    ] * 2


def test_errors_have_one_shape(shared):
    client = shared.client()
    answers = [
        shared.client(None).get("/status"),
        shared.client("qa").post("/arm"),
        client.get("/none"),
        client.get("/boards/none"),
        client.patch("/batch"),
        client.put("/batch", content=b" " * 1_000_001),
        client.put("/batch", content=(b" " * 100_000 for _ in range(11))),  # with no length stated
        client.put("/batch", content=rb'{"\ud800": 1}', headers={"Content-Type": "application/json"}),
        client.get("/boards", params={"grades": "I"}),
    ]
    assert [each.status_code for each in answers] == [401, 403, 404, 404, 405, 413, 413, 422, 422]
    assert all(each.json().keys() == {"code", "message", "fields", "wording"} for each in answers)
    assert "Content-Type" in client.put("/batch", content='{"name": "B"}').json()["message"]
    assert answers[-1].json()["fields"][0]["field"] == "grades"


def browser_for(serving):
    return httpx.Client(base_url=serving.url, trust_env=False, timeout=60)


@pytest.mark.parametrize("way", ["form", "address"])
def test_a_token_buys_a_sign_in_that_the_server_ends(shared, caplog, way):
    caplog.set_level(logging.DEBUG, "knotline")
    caplog.set_level(logging.DEBUG, "uvicorn")
    token, page_header = shared.token("operator"), {"X-Knotline": "1"}
    with browser_for(shared) as browser:

        def sign_in(token):
            if way == "form":
                return browser.post("/?lang=zh", data={"token": token})
            return browser.get("/", params={"token": token, "lang": "zh"})

        assert "not valid" in sign_in("wrong").text and "not valid" in sign_in("for-prometheus").text
        assert browser.post("/", data={"token": "x" * 5000}).status_code == 413
        answer = sign_in(token)
        assert (answer.status_code, answer.headers["location"]) == (303, "/?lang=zh")
        assert "HttpOnly" in answer.headers["set-cookie"] and token not in answer.headers["set-cookie"]
        assert browser.get("/").headers["content-security-policy"].startswith("default-src 'self';")
        # What another site's form can send changes nothing, nor does a tab that someone else opened.
        assert browser.post("/api/v1/arm").status_code == 401
        others_tab = page_header | {"X-Knotline-Token-Id": "another"}
        assert browser.post("/api/v1/arm", headers=others_tab).status_code == 401
        assert browser.post("/api/v1/arm", headers=page_header).status_code == 200

        copied = dict(browser.cookies)
        with browser.stream("GET", "/api/v1/events") as stream:
            browser.delete("/api/v1/session", headers=page_header)
            assert b"connected" in stream.read()
        browser.cookies = copied
        assert browser.get("/api/v1/me").status_code == 401
    log = "".join(map(JsonFormatter().format, caplog.records))
    assert '"route": "/api/v1/arm"' in log and token not in log


def test_a_sign_in_link_works_once(shared):
    link = shared.post("/tokens", name="Wei", role="qa")["sign_in_link"]
    with browser_for(shared) as first, browser_for(shared) as second:
        assert first.get(link).headers["location"] == "/"
        assert first.get("/api/v1/me").json()["name"] == "Wei"
        assert "has been used" in second.get(link).text and not second.cookies


def test_links_and_sign_ins_expire(shared):
    now_s, tokens = 0, shared.backend.token_cache
    sign_ins = SignIns(tokens, shared.service.journal, lambda: now_s)
    qa, operator = (tokens.identify(shared.token(role)) for role in ("qa", "operator"))
    code, cookies = sign_ins.new_link(qa.token_id).partition("=")[2], [*map(sign_ins.begin, (qa, operator))]
    now_s = 16 * 60
    assert sign_ins.use_link(code) is None
    assert [*map(sign_ins.identify, cookies)] == [qa, operator]
    now_s = 25 * 3600
    assert [*map(sign_ins.identify, cookies)] == [None, operator]


def test_a_sign_in_outlasts_a_restart_but_not_a_change_of_its_token(tmp_path):
    with running(tmp_path, admin_token="first") as serving:
        cookie = serving.server.sign_ins.begin(serving.backend.token_cache.identify("first"))
    for admin_token, signed_in in (("first", True), ("second", False)):
        with running(tmp_path, admin_token=admin_token) as serving:
            assert bool(serving.server.sign_ins.identify(cookie)) == signed_in


def test_a_token_is_stored_hashed_and_ends_with_its_streams_when_revoked(shared):
    issued = shared.post("/tokens", name="PLC 2", role="controller")
    client = shared.client(token=issued["token"])
    assert "token" not in shared.get("/tokens")[-1]
    files = [path for path in shared.service.settings.data.rglob("*") if path.is_file()]
    assert not any(issued["token"].encode() in path.read_bytes() for path in files)
    with client.stream("GET", "/events") as stream:
        assert shared.client().delete(f"/tokens/{issued['id']}").json()["revoked_at"]
        assert b"connected" in stream.read()
    assert client.get("/me").status_code == 401


def test_tokens_changed_by_another_process_take_effect(shared):
    token, secret = shared.service.store.create_token("elsewhere", "qa")
    client = shared.client(token=secret)
    assert client.get("/me").json()["name"] == "elsewhere"
    shared.service.store.revoke_token(token.id)
    eventually(lambda: client.get("/me").status_code == 401)
