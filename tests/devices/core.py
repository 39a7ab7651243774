"""The firmware's core, compiled for this machine: on a bench of its own, or behind a pty."""

import ctypes
import os
import select
import subprocess
import threading
import time
import tty
from contextlib import suppress
from pathlib import Path

import pytest

FIRMWARE = Path(__file__).resolve().parents[2] / "hardware" / "firmware"
RAM_BYTES = 8192


def make(target, folder):
    subprocess.run(["make", "-s", "-C", FIRMWARE, f"BUILD={folder}", target], check=True)


@pytest.fixture(scope="session")
def core_library(program, tmp_path_factory):
    program("make"), program("cc")
    folder = tmp_path_factory.mktemp("core")
    make("host", folder)
    library = ctypes.CDLL(str(folder / "core.so"))
    inputs = [ctypes.c_uint16, ctypes.c_bool, ctypes.c_bool]
    library.core_start.argtypes = [ctypes.c_void_p, ctypes.c_uint8, *inputs]
    library.core_step.argtypes = [ctypes.c_void_p, ctypes.c_uint32, *inputs]
    library.core_step.restype = ctypes.c_bool
    library.core_receive.argtypes = [ctypes.c_void_p, ctypes.c_uint8]
    library.core_transmit.restype = ctypes.c_size_t
    return library


class Core:
    def __init__(self, library, inputs=(0, False, False)):
        self._library = library
        self._state = (ctypes.c_uint64 * (RAM_BYTES // 8))()
        self.inputs = inputs
        self.reset()

    def reset(self, cause=0):
        count, *gates = self.inputs
        self._library.core_start(self._state, cause, count & 0xFFFF, *gates)

    def step(self, elapsed_us, count, entry=False, exit=False):
        """Returns the level of the trigger and strobe pins."""
        self.inputs = (count, entry, exit)
        return self._library.core_step(self._state, elapsed_us, count & 0xFFFF, entry, exit)

    def receive(self, data):
        for byte in data:
            self._library.core_receive(self._state, byte)

    def transmit(self):
        frame, data = ctypes.create_string_buffer(64), b""
        while length := self._library.core_transmit(self._state, frame):
            data += frame.raw[:length]
        return data


class Belt:
    """Boards as (head, tail): the encoder counts at which each end crosses the entry gate."""

    def __init__(self, boards=(), gates_apart=3000):
        self.boards, self.gates_apart = list(boards), gates_apart

    def inputs(self, count):
        return count, self._covers(count), self._covers(count - self.gates_apart)

    def _covers(self, count):
        return any(head <= count < tail for head, tail in self.boards)


class CoreOnPty:
    """Runs in real time. `port` is a link, as under /dev/serial/by-id, so that it outlives `unplug`."""

    def __init__(self, library, port, belt=None):
        self.core, self.port, self.belt = Core(library), str(port), belt or Belt()
        self.count = self._goal = self._counts_per_ms = 0
        self.on_flash = lambda count: None
        self.garble = lambda data: data
        self.lock = threading.Lock()
        self._pty = None
        self._stopping = threading.Event()
        self.plug()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def run_to(self, count, counts_per_ms=10):
        with self.lock:
            self._goal, self._counts_per_ms = count, counts_per_ms

    def plug(self):
        with self.lock:
            self._pty = os.openpty()
            tty.setraw(self._pty[1])
            os.set_blocking(self._pty[0], False)
            Path(self.port).symlink_to(os.ttyname(self._pty[1]))

    def unplug(self):
        with self.lock:
            Path(self.port).unlink(missing_ok=True)
            for end in self._pty or ():
                os.close(end)
            self._pty = None

    def close(self):
        self._stopping.set()
        self._thread.join()
        self.unplug()

    def _run(self):
        stepped_s = time.monotonic()
        while not self._stopping.wait(0.004):
            with self.lock:
                while stepped_s < time.monotonic():
                    stepped_s += 0.001
                    self._step()
                self._exchange()

    def _step(self):
        self.count += max(-self._counts_per_ms, min(self._counts_per_ms, self._goal - self.count))
        if self.core.step(1000, *self.belt.inputs(self.count)):
            self.on_flash(self.count)

    def _exchange(self):
        if self._pty and select.select(self._pty[:1], [], [], 0)[0]:
            self.core.receive(os.read(self._pty[0], 4096))
        data = self.garble(self.core.transmit())
        if self._pty and data:
            with suppress(BlockingIOError):  # nobody is reading, and a UART would not care
                os.write(self._pty[0], data)


@pytest.fixture
def controller_on_pty(core_library, tmp_path):
    device = CoreOnPty(core_library, tmp_path / "ttyKnotline")
    yield device
    device.close()
