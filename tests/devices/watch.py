import time


class Watch:
    """Reads a driver's events in order."""

    def __init__(self, driver):
        self.driver, self.seen, self._unread = driver, [], []

    def until(self, kind, wanted=lambda event: True, patience_s=60):
        deadline_s = time.monotonic() + patience_s
        while time.monotonic() < deadline_s:
            self._unread = self._unread or self.driver.poll(0.1)
            if self._unread:
                self.seen.append(event := self._unread.pop(0))
                if isinstance(event, kind) and wanted(event):
                    return event
        raise AssertionError(f"no {kind} came; the last events were {self.seen[-5:]}")

    def all(self, kind):
        return [event for event in self.seen if isinstance(event, kind)]


def wait_for(condition, patience_s=60):
    deadline_s = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < deadline_s, "waited in vain"
        time.sleep(0.01)
    return result
