import time

PATIENCE_S = 90


class Watch:
    """Reads a driver's events in order, and keeps them."""

    def __init__(self, driver):
        self.driver, self.seen = driver, []

    def until(self, kind, wanted=lambda event: True):
        for event in self.driver.events(PATIENCE_S):
            self.seen.append(event)
            if isinstance(event, kind) and wanted(event):
                return event
        raise AssertionError(f"no {kind} came; the last events were {self.seen[-5:]}")

    def all(self, kind):
        return [event for event in self.seen if isinstance(event, kind)]


def wait_for(condition):
    deadline_s = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline_s, "waited in vain"
        time.sleep(0.02)
    return result
