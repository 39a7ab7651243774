"""The real service behind a real web server, with the stand-in finder and a belt that the test moves."""

import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime

import cv2
import httpx

from knotline.grading.types import Scale
from knotline.service.api.main import in_this_process
from knotline.service.app import Service
from knotline.service.line.belt_state import BeltState
from knotline.service.line.ports import LineStatus, PicturedFace
from knotline.service.server import listen
from knotline.service.settings import Settings
from knotline.service.store.picture_file import encode_image
from tests.stand_ins import DarkBlobFinder, RedDotPith, painted_board, painted_end

SCALE = Scale(0.5, 0.5)
KNOT_MM = {"I": 15, "II": 30, "III": 45, "reject": 60}
PATIENCE_S = 60


def board_of(grade, length_mm=600):
    """A picture of a board with one knot, 200 mm from its head, that gives it this grade."""
    return painted_board(length_mm, knots=[(200, 75, KNOT_MM[grade])])


def png(image):
    return cv2.imencode(".png", image, [cv2.IMWRITE_PNG_COMPRESSION, 1])[1].tobytes()


def eventually(look):
    """The first true value that `look` gives."""
    until_s = time.monotonic() + PATIENCE_S
    while not (value := look()):
        assert time.monotonic() < until_s, "it did not happen in time"
        time.sleep(0.03)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class HandLine:
    """A line with no thread of its own. The belt's clock is `now_s`, which only the test advances."""

    def __init__(self):
        self.now_s = self.position_mm = 0.0

    def __call__(self, inspector, coordinator):
        self.inspector, self.coordinator = inspector, coordinator
        return self

    def start(self):
        self.move(0)

    def check_thickness(self, thickness_mm):
        pass

    def stop(self):
        pass

    def move(self, by_mm=0, **status):
        self.position_mm += by_mm
        healthy = {"speed_m_per_min": 50, "controller_ok": True, "camera_ok": True}
        self.coordinator.report(LineStatus(position_mm=self.position_mm, **healthy | status))

    def admit(self):
        return self.coordinator.admit(self.position_mm)

    def finish(self, admission, picture=None, **by_camera):
        """A picture is an image, or the grade that it should have."""
        pictures = by_camera or {"top": picture}
        faces = [
            self._face(admission, admission.view(side, [*pictures]), each) for side, each in pictures.items()
        ]
        self.coordinator.submit_pass(admission, faces)
        return admission.id

    def _face(self, admission, view, picture):
        image = board_of(picture) if isinstance(picture, str) else picture
        id = admission.id if view.side == admission.side else None
        record = self.inspector.inspect_image(image, SCALE, "y", admission.rules, "camera", id=id, view=view)
        record.batch, record.external_id = admission.batch and admission.batch.name, admission.external_id
        record.inspected_at = datetime.now(UTC)
        return PicturedFace(record, encode_image(image))


class Serving:
    def __init__(self, service, server, url, line, cleanup):
        self.service, self.server, self.url, self.line = service, server, url, line
        self.backend = server.backend
        self._cleanup, self._tokens, self._clients = cleanup, {}, {}

    def token(self, role):
        if role not in self._tokens:
            self._tokens[role] = self.backend.token_cache.create(f"the {role}", role)[1]
        return self._tokens[role]

    def client(self, role="admin", token=None):
        """Its paths start after /api/v1. With the role None it sends no token."""
        token = token or (role and self.token(role))
        if token not in self._clients:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            client = httpx.Client(
                base_url=f"{self.url}/api/v1",
                headers=headers,
                timeout=PATIENCE_S,
                trust_env=False,
                verify=False,
            )
            self._clients[token] = self._cleanup.enter_context(client)
        return self._clients[token]

    def get(self, path, **params):
        return self.client().get(path, params=params).raise_for_status().json()

    def post(self, path, **body):
        return self.client().post(path, json=body).raise_for_status().json()

    def upload(self, grade="I", *, data=None, key=None, **fields):
        return self.client().post(
            "/inspections",
            files={"image": ("board.png", png(board_of(grade)) if data is None else data)},
            data={"mm_per_px": "0.5", **fields},
            headers={"Idempotency-Key": key} if key else {},
        )

    def add_end(self, id, end="head", pith_px=None, *, data=None, key=None):
        return self.client().post(
            f"/boards/{id}/end-faces",
            files={"image": ("end.png", png(painted_end(pith_px)) if data is None else data)},
            data={"end": end},
            headers={"Idempotency-Key": key} if key else {},
        )

    def pass_board(self, picture="I", external_id=None, **announced):
        """Sends a board through the line, and gives its id."""
        if external_id:
            self.post("/announcements", external_id=external_id, **announced)
        self.line.move(300)
        admission = self.line.admit()
        self.line.move(600)
        return admission and self.line.finish(admission, picture)

    def events(self, *types):
        self.service.journal.flush()
        return [each for each in self.get("/events/poll", after=0)["events"] if each["type"] in types]

    def alarms(self):
        return [alarm["code"] for alarm in self.get("/alarms")]


@contextmanager
def running(
    folder,
    *,
    line="by hand",
    line_name="line-1",
    port=0,
    finder=None,
    load_model=None,
    load_pith_model=RedDotPith,
    **settings,
):
    """`line` is a line factory, or None for uploads only. Other keywords are settings."""
    line = HandLine() if line == "by hand" else line
    belt = BeltState(lambda: line.now_s) if isinstance(line, HandLine) else BeltState()
    settings = Settings(data=folder, line=line_name, **{"image_floor_gb": 0, "disk_alarm_gb": 0} | settings)
    load_model = load_model or (lambda _: finder or DarkBlobFinder())
    with (
        listen("127.0.0.1", port) as listener,
        Service(settings, load_model, line, belt=belt) as service,
        in_this_process(service, load_model, load_pith_model) as server,
        ExitStack() as cleanup,
    ):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        cleanup.callback(thread.join)
        cleanup.callback(setattr, server, "should_exit", True)
        eventually(lambda: server.started)
        yield Serving(service, server, url, line, cleanup)
