"""A camera's frame ids, made to count on for ever."""

LAST_16_BIT_ID = 65_535


class FrameIds:
    """Cameras start anywhere, GigE Vision 1 wraps from 65,535 to 1, and some producers give no ids at all."""

    def __init__(self) -> None:
        self._given = 0
        self._anchor: tuple[int, int] | None = None  # the last id from the camera, and ours for it

    def next(self, camera_id: int | None) -> int:
        self._given += 1
        if camera_id is None:
            return self._given
        if self._anchor:
            before, ours = self._anchor
            step = camera_id - before
            if step < 0:
                step += LAST_16_BIT_ID + (camera_id == 0)
            self._given = max(self._given, ours + step)
        self._anchor = (camera_id, self._given)
        return self._given
