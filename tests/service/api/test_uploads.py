import http.client
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import cv2
import numpy as np
import pytest

from knotline.service.api import access
from tests.serving import board_of, png, running
from tests.stand_ins import DarkBlobFinder


class HeldFinder(DarkBlobFinder):
    def __init__(self):
        self.entered, self.released = threading.Event(), threading.Event()

    def scan(self, scale):
        self.entered.set()
        assert self.released.wait(60)
        return super().scan(scale)


def test_an_upload_is_graded_stored_and_shown_at_any_zoom(tmp_path):
    with running(tmp_path, line=None) as serving:
        answer = serving.upload("II", mm_per_px="0,5", along="Y", external_id=" 17 ")
        record = answer.json()
        assert (answer.status_code, record["grade"], record["external_id"]) == (201, "II", "17")
        assert serving.client().get(serving.url + answer.headers["location"]).json() == record

        def picture(**region):
            jpeg = serving.client().get(f"/boards/{record['id']}/image", params=region).content
            return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)

        assert picture().shape == (1280, 380, 3)
        assert picture(max_px=128).shape == (128, 38, 3)
        knot = picture(left=185, top=435, right=195, bottom=445, zoom=8)
        assert knot.shape == (80, 80, 3) and knot.max() < 100
        assert serving.client().get(f"/boards/{record['id']}/image?left=999").status_code == 422


def test_a_repeated_key_makes_one_record(serving):
    with ThreadPoolExecutor() as pool:
        serving.client()
        answers = list(pool.map(lambda _: serving.upload("I", key="k"), range(3)))
    assert {(each.status_code, each.json()["id"]) for each in answers} == {(201, answers[0].json()["id"])}
    assert sum("idempotency-replayed" in each.headers for each in answers) == 2
    assert serving.upload("II", key="k").status_code == 422
    assert serving.upload("I", key="k", external_id="other").status_code == 422
    assert len(serving.get("/boards")["items"]) == len(serving.events("board")) == 1


def test_bad_uploads_are_refused_and_store_nothing(tmp_path):
    with running(tmp_path, limits={"upload_mb": 1, "upload_megapixels": 1}) as serving:
        for given, status, code in [
            ({"data": b"not a picture"}, 422, "unreadable-image"),
            ({"data": png(board_of("I"))[:5000]}, 422, "unreadable-image"),
            ({"data": png(np.zeros((1001, 1000), np.uint8))}, 413, "too-many-pixels"),
            ({"data": bytes(1_000_001)}, 413, "too-large"),
            ({"mm_per_px": "0"}, 422, "invalid"),
            ({"mm_per_px": "nan"}, 422, "invalid"),
            ({"along": "z"}, 422, "invalid"),
        ]:
            answer = serving.upload(**given)
            assert (answer.status_code, answer.json()["code"]) == (status, code)
        assert serving.get("/boards")["items"] == []
        blank = serving.upload(data=png(np.zeros((600, 300, 3), np.uint8)))
        assert (blank.status_code, blank.json()["grade"]) == (201, "ungraded")


@pytest.mark.parametrize(("role", "status"), [(None, b"401"), ("qa", b"413")])
def test_a_refusal_does_not_wait_for_the_body(serving, role, status):
    token = serving.token(role) if role else "wrong"
    head = (
        f"POST /api/v1/inspections HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {token}\r\n"
        "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 9000000000\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", serving.client().base_url.port), timeout=60) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).split()[1] == status


def test_a_full_upload_queue_answers_503_and_the_line_goes_on(tmp_path):
    finder = HeldFinder()
    with (
        running(tmp_path, finder=finder, limits={"upload_queue": 1}) as serving,
        ThreadPoolExecutor() as pool,
    ):
        serving.client()
        held = pool.submit(serving.upload)
        assert finder.entered.wait(60)
        assert serving.upload().json()["code"] == "busy"
        serving.line.inspector.cascade = DarkBlobFinder()  # the line's own scans are not held
        assert serving.get("/grade", id=serving.pass_board("II"))["grade"] == "II"
        finder.released.set()
        assert held.result().status_code == serving.upload().status_code == 201


def test_an_upload_that_goes_silent_is_dropped_and_frees_its_place(tmp_path, monkeypatch):
    with running(tmp_path, limits={"upload_queue": 1}) as serving:
        stalled = http.client.HTTPConnection(serving.url.removeprefix("http://"), timeout=60)
        headers = {
            "Authorization": f"Bearer {serving.token('qa')}",
            "Content-Type": "multipart/form-data; boundary=x",
            "Content-Length": "1000",
        }
        with monkeypatch.context() as patch, closing(stalled):
            patch.setattr(access, "SILENT_BODY_S", 0.1)
            stalled.request("POST", "/api/v1/inspections", b"--x\r\n", headers)
            assert stalled.getresponse().status == 408
        assert serving.upload().status_code == 201
