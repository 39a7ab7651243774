"""Measures a pass of the reference board, and holds it against the baseline."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime

from knotline.grading.messages import Message
from knotline.grading.names import side_name
from knotline.grading.sides import Side
from knotline.service.line.picture_quality import picture_quality
from knotline.service.line.reference import Reference
from knotline.service.settings import ReferenceSettings
from knotline.service.store import InvalidRequest
from knotline.service.store.reader import StoreReader
from knotline.service.store.types import ReferenceCheck, ReferenceView, StoredBoard, StoredReferenceCheck


def drift(now: ReferenceCheck, baseline: ReferenceCheck, allowed: ReferenceSettings) -> list[str]:
    if now.cameras.keys() != baseline.cameras.keys():
        return [Message("the line's cameras are not those of the baseline")]
    return [
        Message("{side} camera: {found}", side=side_name(side), found=found)
        if len(now.cameras) > 1
        else found
        for side, view in now.cameras.items()
        for found in _view_drift(view, baseline.cameras[side], allowed)
    ]


def _view_drift(
    now: ReferenceView | None, baseline: ReferenceView | None, allowed: ReferenceSettings
) -> list[str]:
    if now is None or baseline is None:
        return [Message("the board was not seen well enough to be measured")]

    def worst(zones: list[float]) -> tuple[float, float]:
        return max(zip(zones, baseline.sharpness, strict=True), key=change)

    def change(pair: tuple[float, float]) -> float:
        return abs(pair[0] - pair[1]) / max(pair[1], 1e-6)

    # The board may be passed either way round.
    sharpness = min(worst(now.sharpness), worst(now.sharpness[::-1]), key=change)
    return [
        Message(
            "{name} is {value}{unit}, and should be {expected} ± {limit}{unit}",
            name=name,
            value=f"{value:g}",
            unit=unit,
            expected=f"{expected:g}",
            limit=f"{limit:.2g}",
        )
        for name, value, expected, limit, unit in (
            (Message("width"), now.width_mm, baseline.width_mm, allowed.width_mm, " mm"),
            (
                Message("length"),
                now.length_mm,
                baseline.length_mm,
                allowed.length_ratio * baseline.length_mm,
                " mm",
            ),
            (
                Message("brightness"),
                now.brightness,
                baseline.brightness,
                allowed.brightness_ratio * baseline.brightness,
                "",
            ),
            (Message("sharpness"), *sharpness, allowed.sharpness_ratio * sharpness[1], ""),
        )
        if abs(value - expected) > limit
    ]


class ReferenceChecks:
    def __init__(
        self,
        settings: ReferenceSettings,
        store: StoreReader,
        reference: Reference,
        cameras: Callable[[], Collection[Side]],
    ) -> None:
        self._settings, self._store, self._reference, self._cameras = settings, store, reference, cameras

    def set_baseline(self, board_id: str, who: str) -> StoredReferenceCheck:
        check, at = self._measure(board_id)
        if not all(check.cameras.values()):
            raise InvalidRequest(Message("this board was not seen well enough to be the baseline"))
        check.is_baseline = True
        return self._reference.keep(check, None, who, at)

    def check(self, board_id: str, who: str) -> StoredReferenceCheck:
        state = self._reference.state
        if state.baseline is None or state.last_check is None:
            raise InvalidRequest(Message("there is no baseline yet: QA must first set one"))
        check, at = self._measure(board_id)
        if at <= state.last_check.at:
            raise InvalidRequest(
                Message("this pass is no newer than the last check: pass the reference board again")
            )
        # Release 0.2.0 measured sharpness in another way, and kept no `cameras`.
        expected = state.baseline if state.baseline.cameras else self._measure(state.baseline.board_id)[0]
        check.drift = drift(check, expected, self._settings)
        return self._reference.keep(check, state.baseline, who, at)

    def _measure(self, board_id: str) -> tuple[ReferenceCheck, datetime]:
        board = self._store.get(board_id)
        if board.line != self._store.line:
            raise InvalidRequest(
                Message("this board was seen by line {line}, and says nothing of this one", line=board.line)
            )
        cameras = list(self._cameras()) or ["top"]
        if len(cameras) == 1:
            views = {cameras[0]: self._view(board)}
        else:
            ids = {face.side: face.id for face in board.faces if not face.superseded}
            views = {
                side: self._view(self._store.get(ids[side])) if side in ids else None for side in cameras
            }
        first = views[cameras[0]]
        check = ReferenceCheck(
            board_id=board.id,
            length_mm=first.length_mm if first else None,
            width_mm=first.width_mm if first else None,
            brightness=first.brightness if first else None,
            sharpness=min(first.sharpness) if first else None,
            cameras=views,
        )
        return check, board.inspected_at or datetime.now(UTC)

    def _view(self, face: StoredBoard) -> ReferenceView | None:
        if not (face.length_mm and face.width_mm):
            return None
        if face.image_missing or face.image_small:
            raise InvalidRequest(
                Message(
                    "board {id} no longer has its full picture: use a newer pass, or set a new baseline",
                    id=face.id,
                )
            )
        brightness, sharpness = picture_quality(self._store.image(face.id), face)
        sizes = face.model_dump(include={"length_mm", "width_mm"})
        return ReferenceView(brightness=brightness, sharpness=sharpness, **sizes)
