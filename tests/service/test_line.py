"""The production tracker, stitcher and inspector, driven by the simulated rig."""

import itertools
import threading
from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from knotline.grading.rules import default_rules
from knotline.grading.types import Scale
from knotline.hardware.events import DroppedFrame, Frame
from knotline.hardware.sim.belt import Laid
from knotline.hardware.sim.camera import Optics
from knotline.hardware.sim.faults import HARMLESS, SCRIPTS, Strike
from knotline.hardware.sim.rig import Rig
from knotline.hardware.sim.scenario import ideal_calibration
from knotline.models.cascade import Cascade
from knotline.service.inspection import Inspector
from knotline.service.line import pipeline
from knotline.service.line.alarms import ADVICE
from knotline.service.line.job import BoardJob
from knotline.service.simulation.bench import bench_calibration
from knotline.service.simulation.boards import rendered_boards, supply
from knotline.service.simulation.line import SimulatedLine, TimelineLine
from knotline.service.store.picture_file import StripEncoder
from knotline.service.store.types import Batch
from tests.devices.core import Core
from tests.serving import running
from tests.simulating import BLUES, COARSE, HARMFUL, MM_PER_PX, SCALE, Listener, run, sawn_board, showing
from tests.stand_ins import DarkBlobFinder, GivenDefects


def assert_right(record, board):
    on_belt = np.pad(board.faces["top"].picture, ((20, 20), (20, 20), (0, 0)))
    as_a_file = Inspector(DarkBlobFinder()).inspect_image(on_belt, SCALE, "y", default_rules(), "")
    assert record.grade == as_a_file.grade != "ungraded", record.reasons
    assert record.source == board.name
    assert record.length_mm == pytest.approx(board.length_mm, abs=4)
    assert record.width_mm == pytest.approx(
        board.faces["top"].picture.shape[1] * MM_PER_PX, abs=4 * MM_PER_PX
    )
    assert len(record.defects) == 1


def assert_holds_only(image, index):
    picture = cv2.blur(image.region(), (9, 9)).astype(float)
    wood = cv2.erode((picture[..., 2] > 150).astype(np.uint8), np.ones((15, 15)), borderValue=0) > 0
    blues = picture[..., 0][wood] / picture[..., 2][wood] * 210
    assert (abs(blues - BLUES[index % 3]) < 15).all()


@pytest.mark.parametrize("fault", HARMLESS)
def test_a_harmless_fault_changes_no_grade(fault):
    boards = [sawn_board(index) for index in range(3)]
    line = run(boards, **{"strikes": {1: Strike(fault)}} if fault in SCRIPTS else {"slip": 0.03})
    for record, board in zip(line.records, boards, strict=True):
        assert_right(record, board)
    assert line.raised == []
    assert (line.status.serial_errors > 0) == (fault == "serial-noise")


@pytest.mark.parametrize("fault", HARMFUL)
def test_a_harmful_fault_costs_one_board_and_raises_an_alarm(fault):
    line = run([sawn_board(index) for index in range(3)], strikes={1: Strike(fault)})
    cause = {"lost-trigger": "lost-frame"}.get(fault, fault)
    assert line.grades == ["I", "ungraded", "III"]
    assert line.records[1].reasons[0].startswith(f"{cause}: ")
    assert fault != "blur" or len(line.records[1].reasons) == 1
    assert line.records[1].length_mm is None
    assert line.raised[0] == cause and not line.alarms


def test_the_firmware_s_own_core_gives_what_the_simulated_controller_does(core_library, monkeypatch):
    class Firmware:
        def __init__(self, now_s, counts, beams, reset_cause=0):
            self.core, self.now_us, self.lit = Core(core_library, (counts, *beams)), int(now_s * 1e6), False
            self.core.reset(reset_cause)
            self.receive, self.outgoing = self.core.receive, self.core.transmit

        def tick(self, now_s, counts, beams):
            was_lit, elapsed_us = self.lit, int(now_s * 1e6) - self.now_us
            self.now_us += elapsed_us
            self.lit = self.core.step(elapsed_us, counts, *beams)
            return self.lit and not was_lit

    faults = ["gate-bounce", "belt-reverse", "controller-reset", "serial-noise", "belt-stop"]
    boards, scenario = list(map(sawn_board, range(6))), {"strikes": dict(enumerate(map(Strike, faults)))}
    simulated = run(boards, **scenario)
    monkeypatch.setattr("knotline.hardware.sim.rig.SimulatedController", Firmware)
    real = run(boards, **scenario)
    assert real.grades == simulated.grades == ["I", "II", "ungraded", "reject", "I", "II"]
    assert real.status.triggers == pytest.approx(simulated.status.triggers, abs=1)


# A blur that sets in before the head is for inspection to find, which a stand-in finder does not.
strikes = st.builds(
    Strike, st.sampled_from([fault for fault in SCRIPTS if fault != "blur"]), st.floats(0.02, 0.98)
)


@settings(max_examples=40, phases=[Phase.generate])
@given(
    st.lists(st.tuples(st.sampled_from([100, 260, 470, 700]), st.none() | strikes), min_size=2, max_size=5),
    st.sampled_from([50, 80, 170, 300, 700]),
    st.sampled_from([20, 50, 100]),
    st.sampled_from([0, 0.03, -0.03]),
)
def test_under_any_mix_of_faults_each_board_has_one_record_of_its_own(plan, gap_mm, speed, slip):
    plan = [*plan, (700, None), (470, None)]
    boards = [sawn_board(index, length_mm) for index, (length_mm, _) in enumerate(plan)]
    struck = {index: strike for index, (_, strike) in enumerate(plan) if strike}
    line = run(boards, strikes=struck, gap_mm=gap_mm, speed_m_per_min=speed, slip=slip)

    assert sorted(int(record.source) for record in line.records) == list(range(len(boards)))
    harmful = [index for index, strike in struck.items() if strike.fault in HARMFUL]
    for record, image in line.faces:
        index = int(record.source)
        # A gate that stays blocked takes the next board into the picture, which is then not graded.
        if image and not any(strike.fault == "gate-blocked" for strike in struck.values()):
            assert_holds_only(image, index)
        # A fault also spoils the frames of boards that lie close by.
        between_mm = [
            sum(board.length_mm + gap_mm for board in boards[min(index, other) + 1 : max(index, other)])
            + gap_mm
            for other in harmful
        ]
        if record.grade != "ungraded" or (index not in harmful and min(between_mm, default=500) >= 500):
            assert_right(record, boards[index])
    assert line.records[-1].grade != "ungraded"
    assert not line.alarms and set(line.raised) <= set(ADVICE)


@pytest.mark.parametrize(
    ("length_mm", "width_mm", "scenario"),
    [
        (100, 50, {"gap_mm": 50, "slip": 0.03}),  # the smallest, so close that frames show two
        (6000, 150, {"slip": 0.03}),  # the longest
        (1500, 600, {"calibration": ideal_calibration(MM_PER_PX, (640, 430)), "gap_mm": 50}),  # the widest
        (470, 150, {"gap_mm": 50, "slip": 0.03, "speed_m_per_min": 100}),
        (300, 150, {"speed_m_per_min": 3}),
        (3000, 150, {"optics": Optics(roll_deg=1)}),
        (1000, 600, {"calibration": ideal_calibration(MM_PER_PX, (680, 430)), "optics": Optics(roll_deg=-1)}),
        (700, 150, {"speed_m_per_min": 155, "gap_mm": 50}),  # just under the camera's frame rate
        (
            700,
            150,
            {"calibration": bench_calibration(MM_PER_PX), "optics": Optics(turn_deg=0.3, flicker=0.05)},
        ),
    ],
)
def test_boards_of_every_size_and_speed(length_mm, width_mm, scenario):
    boards = [sawn_board(index, length_mm, width_mm) for index in range(1, 4)]
    line = run(boards, **scenario)
    for (record, image), board in zip(line.faces, boards, strict=True):
        assert_right(record, board)
        assert_holds_only(image, int(board.name))
        assert record.whole and record.image_px == (image.width_px, image.height_px)


@pytest.mark.parametrize("end", [np.s_[:42], np.s_[-42:]])
def test_a_board_is_not_graded_without_an_end_that_is_as_dark_as_the_belt(end):
    board = sawn_board(0, 400)
    picture = board.faces["top"].picture.copy()
    picture[end] = (30, 30, 35)
    (record,) = run([showing(picture)]).records
    assert record.grade == "ungraded" and record.reasons[0].startswith(("end-not-seen", "gate-blocked"))


def test_dark_and_blue_stained_boards_are_seen_whole_beside_pale_ones():
    pale = sawn_board(2, 260)
    stained = pale.faces["top"].picture.copy()
    stained[-80:] = stained[-80:] * (0.68, 0.57, 0.5)
    boards = [pale, showing(stained), showing(pale.faces["top"].picture // 2), pale]
    line = run(boards, finder=GivenDefects(), gap_mm=50)
    assert line.grades == ["I"] * 4, [record.reasons for record in line.records]
    assert [record.length_mm for record in line.records] == pytest.approx([260] * 4, abs=4)


@pytest.mark.parametrize(("at_mm", "back_mm"), [(100, 300), (520, 560), (800, 900)])
def test_a_belt_that_backs_up_past_whole_boards_changes_no_record(at_mm, back_mm, monkeypatch):
    def back_up(now, target):
        yield from now.until_at_gate(target.laid.head_mm + at_mm)
        while now.belt.travel_mm > target.laid.head_mm + at_mm - back_mm:
            now.speed_m_per_min = -25
            yield
        now.speed_m_per_min = None

    monkeypatch.setitem(SCRIPTS, "belt-reverse", back_up)
    boards = [sawn_board(index, length_mm) for index, length_mm in enumerate([100, 260, 100, 260])]
    line = run(boards, strikes={0: Strike("belt-reverse")}, gap_mm=50, slip=0.03)
    for (record, image), board in zip(line.faces, boards, strict=True):
        assert_right(record, board)
        assert_holds_only(image, int(board.name))


@pytest.mark.parametrize(("away_s", "standing"), [(1.2, False), (2.3, False), (5, True)])
def test_the_first_board_after_the_serial_link_is_back_is_graded(away_s, standing, monkeypatch):
    def go_away(now, target):
        yield from now.until_at_camera(target)
        now.speed_m_per_min, now.byte_error_rate = 0 if standing else None, 1
        yield from now.wait(away_s)
        now.speed_m_per_min, now.byte_error_rate = None, 0

    monkeypatch.setitem(SCRIPTS, "serial-noise", go_away)
    line = run(map(sawn_board, range(3)), strikes={1: Strike("serial-noise")}, gap_mm=1900)
    assert line.grades == ["I", "ungraded", "III"]
    assert line.raised == ["serial-link"] and not line.alarms


def test_a_board_put_on_a_belt_that_had_backed_up_empty_is_graded(monkeypatch):
    def back_up_and_load(now, target):
        yield from now.until_at_gate(target.laid.tail_mm + 2000)
        while now.belt.travel_mm > target.laid.head_mm - 600:
            now.speed_m_per_min = -50
            yield
        now.belt.laid.append(Laid(1, sawn_board(1), target.laid.head_mm - 200))
        now.speed_m_per_min = None

    monkeypatch.setitem(SCRIPTS, "belt-reverse", back_up_and_load)
    line = run([sawn_board(0)], strikes={0: Strike("belt-reverse")})
    assert line.grades == ["I", "II"] and not line.raised


def edited(boards, edit, listener=None, finder=None):
    """A line whose devices tell what `edit` makes of the rig's timeline."""

    class Edited(TimelineLine):
        def _timeline(self):
            yield from edit(Rig(COARSE, boards).timeline())

    listener = listener or Listener()
    line = Edited(COARSE.installation, Inspector(finder or DarkBlobFinder()), listener, None)
    line.start()
    line.wait()
    assert line.failure is None
    return listener


def each_frame(change):
    return lambda timeline: (
        replace(timed, event=change(timed.event)) if isinstance(timed.event, Frame) else timed
        for timed in timeline
    )


def test_a_mono_camera_s_boards_are_graded():
    grey = cv2.cvtColor(
        cv2.cvtColor(sawn_board(0).faces["top"].picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR
    )
    as_mono = each_frame(lambda frame: replace(frame, pixel_format="Mono8"))
    line = edited([showing(grey)], as_mono, finder=GivenDefects())
    assert line.grades == ["I"], line.records[0].reasons


def test_real_boards_are_graded_with_their_true_width(shared_data):
    boards = supply(shared_data / "vsb" / "boards", Scale(0.15, 0.15), 3, 0.2)
    line = run(boards, finder=Cascade(), calibration=ideal_calibration(0.2), slip=0.03)
    assert [record.source for record in line.records] == ["99100003.jpg", "99100039.jpg", "99300051.jpg"]
    assert "ungraded" not in line.grades, [record.reasons for record in line.records]
    assert [record.width_mm for record in line.records] == pytest.approx([148] * 3, abs=2)


def test_the_top_speed_that_doctor_prints_can_be_run():
    speed = int(replace(COARSE, speed_m_per_min=160).installation.top_speed_m_per_min)
    assert run([sawn_board(0, 3000)], speed_m_per_min=speed).grades == ["I"]


@pytest.mark.parametrize(
    ("distance_mm", "thickness_mm", "remedy"),
    [(None, 45, "calibrate height"), (400, 140, "raise `thickness_mm`"), (400, 290, "halfway")],
)
def test_a_thickness_that_could_not_be_graded_is_refused(tmp_path, distance_mm, thickness_mm, remedy):
    scenario = replace(COARSE, calibration=COARSE.calibration.model_copy(update={"distance_mm": distance_mm}))
    with running(tmp_path, line=partial(SimulatedLine, scenario, [])) as serving:
        batch = {"name": "spruce", "nominal_thickness_mm": thickness_mm}
        answer = serving.client().put("/batch", json=batch)
        assert answer.status_code == 422 and remedy in answer.text
        assert serving.get("/status")["batch"] is None
        assert serving.client().put("/batch", json=batch | {"nominal_thickness_mm": 40}).status_code == 200


def test_the_admission_decides_whether_and_how_a_board_is_inspected():
    class Choosy(Listener):
        seen = 0

        def admit(self, head_mm):
            self.seen += 1
            if self.seen == 1:
                return None
            thickness_mm = {2: 40, 3: 90, 4: 3000}[self.seen]
            admission = super().admit(head_mm)
            batch = Batch.model_construct(name="spruce", nominal_thickness_mm=thickness_mm)
            return replace(admission, batch=batch, external_id=f"B{self.seen}")

    calibration = COARSE.calibration.model_copy(update={"distance_mm": 1000.0})
    usual, thick, absurd = run([sawn_board(0, 300)] * 4, Choosy(), calibration=calibration).records
    assert (usual.batch, usual.external_id, usual.calibration) == ("spruce", "B2", calibration.label)
    assert set(usual.timings_ms) == {"correct", "align", "stitch", "encode", "inspect", "measure", "grade"}
    assert thick.mm_per_px[0] == pytest.approx(0.95 * usual.mm_per_px[0])
    assert absurd.grade == "ungraded" and absurd.reasons[0].startswith("calibration: ")


def test_an_error_in_the_model_or_the_store_costs_one_board():
    class Flaky(DarkBlobFinder):
        scans = 0

        def scan(self, scale):
            self.scans += 1
            return None if self.scans == 2 else super().scan(scale)

    class Full(Listener):
        def submit_pass(self, admission, faces):
            super().submit_pass(admission, faces)
            if len(self.passes) == 3:
                raise OSError("no space left")

    line = run([sawn_board(index) for index in range(4)], Full(), Flaky())
    assert line.grades == ["I", "ungraded", "III", "reject"]
    assert line.raised == ["internal-error", "record-lost"]


@pytest.mark.parametrize("step", ["feed", "finish"])
def test_a_picture_that_fails_after_the_grade_is_made_costs_the_board_its_grade(step, monkeypatch):
    graded, grade, sound = threading.Event(), BoardJob.grade, getattr(StripEncoder, step)
    calls = itertools.count()

    def watched(job):
        records = grade(job)
        graded.set()
        return records

    def fails_once(encoder, *rows):
        result = sound(encoder, *rows)
        if next(calls) == 0:
            assert graded.wait(60)
            raise MemoryError("no room")
        return result

    monkeypatch.setattr(BoardJob, "grade", watched)
    monkeypatch.setattr(StripEncoder, step, fails_once)
    monkeypatch.setattr("knotline.service.simulation.line.FRAMES_AHEAD", 12)
    line = run([sawn_board(0, 300), sawn_board(1)], gap_mm=700)
    assert line.grades == ["ungraded", "II"] and line.raised == ["internal-error"]
    assert line.records[0].reasons == ["internal-error: MemoryError: no room"]
    assert line.faces[0].image is None and line.faces[1].image


def test_a_board_that_cannot_be_admitted_raises_an_alarm():
    class Failing(Listener):
        def admit(self, head_mm):
            if not self.raised:
                raise OSError("no space left")
            return super().admit(head_mm)

    line = run([sawn_board(0), sawn_board(1)], Failing())
    assert line.grades == ["II"] and line.raised == ["record-lost"] and not line.alarms


def test_stopping_finishes_the_board_in_hand():
    admitted = threading.Event()

    class Watched(Listener):
        def admit(self, head_mm):
            admitted.set()
            return super().admit(head_mm)

    line = Watched()
    simulated = SimulatedLine(COARSE, rendered_boards(MM_PER_PX), Inspector(GivenDefects()), line)
    simulated.start()
    assert admitted.wait(120)
    simulated.stop()
    assert line.grades == ["I"] * len(line.admissions)


def test_frames_that_pile_up_are_dropped_and_their_board_is_ungraded(monkeypatch):
    monkeypatch.setattr(pipeline, "MAX_FRAMES_WAITING", 3)
    release, waiting = threading.Event(), []

    class Slow(GivenDefects):
        def scan(self, scale):
            release.wait()
            return super().scan(scale)

    def then_release(timeline):
        yield from timeline
        waiting.append(line.status.frames_waiting)
        release.set()

    edited([sawn_board(0, 900)], then_release, line := Listener(), Slow())
    assert 0 < waiting[0] <= 3
    assert line.raised == ["overload"] and line.grades == ["ungraded"]


def test_a_backlog_on_the_host_is_not_blamed_on_the_cable():
    line = edited([sawn_board(0)], each_frame(lambda frame: DroppedFrame(frame.time_s, frame.frame_id)))
    assert line.raised == ["overload"] and line.grades == ["ungraded"]


def test_a_board_left_under_the_camera_is_given_up_at_a_stop(monkeypatch):
    monkeypatch.setattr("knotline.service.line.real.STOP_PATIENCE_S", 0.1)
    line = edited(
        [sawn_board(0), sawn_board(1)], lambda timeline: (whole := list(timeline))[: len(whole) * 2 // 3]
    )
    assert line.grades == ["I", "ungraded"] and line.raised == ["line-stopped"]
