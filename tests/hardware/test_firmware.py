"""The C core, in conversation with the host's own link, on an injected clock."""

import random
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from knotline.hardware.controller.link import Link
from knotline.hardware.events import (
    ControllerReset,
    Gate,
    GateEdge,
    Heartbeat,
    Hello,
    LinkLost,
    SequenceGap,
    Trigger,
)
from knotline.hardware.geometry import Geometry
from knotline.hardware.protocol import Configure, Kind, Parser, Report, Resend, TriggerPlan, encode
from tests.devices.core import Belt, Core

GEOMETRY = Geometry(counts_per_mm=10)
PLAN = GEOMETRY.trigger_plan()


class Bench:
    def __init__(self, library, boards=(), plan=PLAN, garble=lambda data: data):
        self.belt, self.garble = Belt(boards), garble
        self.core, self.link = Core(library, self.belt.inputs(0)), Link(plan, 0, session=1)
        self.count = self.now_ms = 0
        self.events = []
        self.wait(5)

    def step(self, inputs):
        self.now_ms += 1
        self.core.step(1000, *inputs)
        self.events += self.link.receive(self.garble(self.core.transmit()), self.now_ms / 1000)
        self.core.receive(self.garble(self.link.outgoing()))

    def wait(self, ms):
        for _ in range(ms):
            self.step(self.belt.inputs(self.count))

    def run_to(self, goal, counts_per_ms=10):
        while self.count != goal:
            self.count += max(-counts_per_ms, min(counts_per_ms, goal - self.count))
            self.wait(1)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def fired_at(self):
        return [trigger.position for trigger in self.all(Trigger)]

    def edges(self):
        return [(edge.gate, edge.blocked, edge.position) for edge in self.all(GateEdge)]


def test_at_steady_speed_the_interval_is_l_times_one_minus_r_over_v(core_library):
    bench = Bench(core_library, [(1000, 8000)])
    bench.run_to(14_000, counts_per_ms=5)  # 500 mm/s
    assert bench.fired_at() == [3200, 4600, 6000, 7400, 8800]
    assert [trigger.number for trigger in bench.all(Trigger)] == [1, 2, 3, 4, 5]
    intervals_s = [b.time_s - a.time_s for a, b in pairwise(bench.all(Trigger))]
    assert intervals_s == pytest.approx([200 * (1 - 0.3) / 500] * 4)
    assert bench.edges() == [
        (Gate.ENTRY, True, 1000),
        (Gate.EXIT, True, 4000),
        (Gate.ENTRY, False, 8000),
        (Gate.EXIT, False, 11_000),
    ]


def test_stopping_backing_up_and_speeding_up_move_no_frame(core_library):
    bench = Bench(core_library, [(1000, 8000)])
    bench.run_to(4600, counts_per_ms=4)
    bench.wait(2000)
    for goal, counts_per_ms in [(2000, 10), (8400, 20), (7000, 5), (14_000, 25)]:  # the tail crosses thrice
        bench.run_to(goal, counts_per_ms)
    assert bench.fired_at() == [3200, 4600, 6000, 7400, 8800]


def test_a_board_that_backs_right_out_is_photographed_anew(core_library):
    bench = Bench(core_library, [(1000, 5000)])
    for goal in (4700, -70_000, 10_000):  # far enough to wrap the 16-bit counter
        bench.run_to(goal, counts_per_ms=100)
    assert bench.fired_at() == [3200, 4600, 3200, 4600, 6000]


@given(
    st.lists(st.tuples(st.integers(50, 500), st.integers(100, 900)), min_size=1, max_size=4),
    st.lists(st.tuples(st.integers(-300, 900), st.integers(8, 30)), max_size=5),
    st.integers(70, 600),
    st.integers(70, 300),
)
@example([(50, 833), (153, 100)], [], 70, 70)
def test_frames_cover_every_board_before_it_leaves(core_library, gaps_and_lengths, moves, entry_mm, exit_mm):
    boards, tail = [], 0
    for gap_mm, length_mm in gaps_and_lengths:
        head = tail + 10 * gap_mm
        boards.append((head, tail := head + 10 * length_mm))
    geometry = Geometry(10, entry_gate_mm=entry_mm, exit_gate_mm=exit_mm)
    bench = Bench(core_library, boards, geometry.trigger_plan())
    for travel_mm, counts_per_ms in moves:
        bench.run_to(bench.count + 10 * travel_mm, counts_per_ms)
    bench.run_to(max(bench.count, tail) + 12_000, 30)

    late = 60  # an edge and a trigger may each wait one step
    for head, tail in boards:
        left = tail + 10 * (entry_mm + exit_mm)
        middles = sorted(at - 10 * entry_mm for at in bench.fired_at() if head - 1400 <= at <= left + late)
        middles = [middle for middle in middles if middle >= head - 700 - late]
        assert middles[0] - 1000 <= head - 300 + late
        # The board before may leave a frame here. This board's begin with the last that shows belt before it.
        middles = middles[sum(middle - 1000 <= head - 300 + late for middle in middles) - 1 :]
        assert middles[-1] + 1000 >= tail + 300 - late
        assert all(b - a <= 1400 + late for a, b in pairwise(middles) if a + 1000 < tail + 300 - late)


def test_frames_never_crowd_and_stop_on_an_empty_belt(core_library):
    for gap in range(500, 4000, 130):
        bench = Bench(core_library, [(1000, 3000), (3000 + gap, 4000 + gap)])
        bench.run_to(16_000)
        assert min(b - a for a, b in pairwise(bench.fired_at())) >= PLAN.pitch
        assert bench.fired_at()[-1] <= 4000 + gap + PLAN.run_out + PLAN.pitch


def test_a_bouncing_gate_gives_one_edge_where_it_settled(core_library):
    bench = Bench(core_library)
    for count, blocked in enumerate([0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1]):
        bench.step((count, blocked, False))
    assert bench.edges() == [(Gate.ENTRY, True, 6)]


def test_the_strobe_is_as_long_as_asked_and_rests_between_flashes(core_library):
    core = Core(core_library, (0, True, False))
    assert not any(core.step(10, count, True) for count in range(5000))  # no plan yet
    core.receive(encode(Configure(1, TriggerPlan(pitch=1, lead_in=0, run_out=0, strobe_us=300))))
    levels = [core.step(10, count, True) for count in range(5000, 5120)]
    assert levels == ([True] * 30 + [False] * 30) * 2


@pytest.mark.parametrize("seed", range(5))
def test_noise_in_both_directions_changes_no_event(core_library, seed):
    rng = random.Random(seed)
    boards = [(1000, 9000), (9500, 10_500), (11_000, 20_000)]
    quiet, noisy = Bench(core_library, boards), Bench(core_library, boards)
    noisy.garble = lambda data: bytes(rng.getrandbits(8) if rng.random() < 0.015 else byte for byte in data)
    for bench in (quiet, noisy):
        bench.run_to(24_000)
        bench.wait(500)
    assert noisy.link.parser.rejected > 20
    for kind in (Trigger, GateEdge, SequenceGap, LinkLost):
        assert [e.position for e in noisy.all(kind)] == [e.position for e in quiet.all(kind)]
    assert [t.time_s for t in noisy.all(Trigger)] == pytest.approx(
        [t.time_s for t in quiet.all(Trigger)], abs=0.02
    )


def test_reports_that_cannot_be_had_again_are_a_gap(core_library):
    bench = Bench(core_library)
    bench.core.step(50_000, 0)
    bench.core.transmit()
    bench.core.receive = lambda data: None  # the wire to the controller is cut
    bench.wait(1000)
    assert [gap.missing for gap in bench.all(SequenceGap)] == [1]
    assert len(bench.all(Heartbeat)) == 20


def test_sequence_numbers_wrap(core_library):
    bench = Bench(core_library)
    for beat in range(1, 66_000):
        bench.core.step(50_000, 0)
        if beat % 60 == 0:
            bench.events += bench.link.receive(bench.core.transmit(), beat / 20)
    assert len(bench.events) == len(bench.all(Heartbeat)) + 1 > 2**16


def test_a_reset_is_told_with_its_cause_and_a_board_in_the_gate_still_gets_frames(core_library):
    bench = Bench(core_library, [(1000, 8000)])
    bench.run_to(3500)
    bench.core.reset(cause=2)
    bench.wait(5)
    bench.run_to(6000)
    told = [event for event in bench.events if isinstance(event, ControllerReset | Hello | Trigger)]
    assert [type(event) for event in told] == [Hello, Trigger, ControllerReset, Hello, Trigger]
    assert (told[2].cause, told[3].position, told[3].entry_blocked, told[4].number) == (
        "watchdog",
        0,
        True,
        1,
    )


def test_silence_is_told_once_and_the_next_session_starts_from_the_present(core_library):
    bench = Bench(core_library, [(1000, 3000)])
    bench.garble = lambda data: b""
    bench.run_to(35_000)
    bench.garble = lambda data: data
    bench.wait(200)
    assert len(bench.all(LinkLost)) == 1
    assert [(hello.position, hello.triggers) for hello in bench.all(Hello)] == [(0, 0), (35_000, 2)]


def test_firmware_of_another_version_is_named_once():
    link = Link(PLAN, 0)
    beat = encode(Report(Kind.HEARTBEAT, 0, 0, 0, 0, 0, False, False), version=2)
    events = [event for tick in range(60) for event in link.receive(beat, tick / 20)]
    assert len(events) == 1
    assert "version 2, not 1" in events[0].reason


def test_the_core_obeys_no_damaged_foreign_or_senseless_command(core_library):
    rng, core = random.Random(0), Core(core_library)
    sound = encode(Configure(5, PLAN))
    for _ in range(3000):
        damaged = bytearray(sound)
        start = rng.randrange(1, len(sound) - 2)
        damaged[start : start + rng.randint(1, 2)] = rng.randbytes(rng.choice([0, 1, 2, 3, 90]))
        if sound not in damaged:
            core.receive(damaged + b"\0")
    for refused in (encode(Configure(5, PLAN), version=2), encode(Configure(5, TriggerPlan(0, 0, 0)))):
        core.receive(refused)
    core.step(50_000, 0)
    assert {report.session for report in Parser().feed(core.transmit())} == {0}

    core.receive(sound + encode(Resend(5, 40_000)))  # a number that it never gave
    assert [(r.kind, r.session, r.sequence) for r in Parser().feed(core.transmit())] == [(Kind.HELLO, 5, 0)]
