"""A second opinion on stored boards: another model, the same pictures, the same rules."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar, Literal, Protocol

import cv2
from pydantic import BaseModel, Field

from knotline.grading.messages import Message
from knotline.grading.rules import UNGRADED, RuleSet
from knotline.grading.types import Image, Scale
from knotline.models.folder import ModelError
from knotline.service.inspection import BoardScan
from knotline.service.inspection.ports import DefectFinder
from knotline.service.records import Along, BoardRecord, View
from knotline.service.store import BoardFilter, ImageGone
from knotline.service.store.board import BoardHistory
from knotline.service.store.bucket import read_link
from knotline.service.store.opinions import Judge, Opinions
from knotline.service.store.picture_file import MAX_REGION_PIXELS, TILE_COLUMNS, TILE_ROWS, BoardImage

Result = Literal["agrees", "differs", "no_grade", "judged_before", "not_seen", "no_picture", "unfit_model"]
JUDGED: tuple[Result, ...] = ("agrees", "differs", "no_grade")


class BoardOpinion(BaseModel):
    """What became of one board."""

    id: str
    external_id: str | None
    grade: str = Field(description="The present grade")
    result: Result
    second_grade: str | None = None
    disputed: bool = Field(False, description="This model's opinion holds it in the review queue")
    reasons: list[str] = Field([], description="For the second grade, or for there being none")


@dataclass(frozen=True)
class StoredFace:
    """All that another computer needs to inspect a face again."""

    record: BoardRecord
    rules_text: str
    picture: bytes | str
    """Its file, or a link to it."""
    sha256: str


class Workers(Protocol):
    @property
    def reads_links(self) -> bool: ...

    def boards_ahead(self) -> int:
        """How many boards should be under way while the oldest is waited for."""

    def start(self, faces: list[StoredFace]) -> Callable[[], list[BoardRecord]]:
        """Gives a function that waits for `inspect_faces`."""


@dataclass(frozen=True)
class ThisProcess:
    finder: DefectFinder
    reads_links: ClassVar[bool] = False

    def boards_ahead(self) -> int:
        return 0

    def start(self, faces: list[StoredFace]) -> Callable[[], list[BoardRecord]]:
        return partial(inspect_faces, self.finder, faces)


@dataclass(frozen=True)
class Reinspection:
    opinions: Opinions
    judge: Judge
    kinds: Sequence[str]
    workers: Workers
    keep: bool = True

    def run(self, wanted: BoardFilter) -> Iterator[BoardOpinion]:
        """Newest first. Each opinion is stored before it is yielded, so a run can be stopped at any time."""
        under_way: deque[Callable[[], BoardOpinion]] = deque()
        for history in self.opinions.boards(wanted):
            under_way.append(self._start(history))
            while len(under_way) > self.workers.boards_ahead():
                yield under_way.popleft()()
        while under_way:
            yield under_way.popleft()()

    def _start(self, history: BoardHistory) -> Callable[[], BoardOpinion]:
        faces = history.current_faces
        if any(opinion.id == self.judge.opinion_id(history) for opinion in history.opinions.values()):
            return partial(_opinion, history, self.judge, "judged_before")
        # A picture does not show that a frame was lost, so no model may grade what the line would not.
        records = [BoardRecord(**face.data["record"] | {"defects": []}) for face in faces]
        if unseen := [record for record in records if record.measured() is None]:
            return partial(_passed_over, history, "not_seen", unseen[0].reasons)
        rule_sets = [self.opinions.rules(face) for face in faces]
        if blind := [fault for rules in rule_sets for fault in rules.blind_spots(self.kinds)]:
            return partial(_passed_over, history, "unfit_model", sorted(set(blind)))
        try:
            pictures = [self.opinions.picture(history, face, self.workers.reads_links) for face in faces]
        except ImageGone as cause:
            return partial(_passed_over, history, "no_picture", [str(cause)])
        stored = [
            StoredFace(record, rules.text, picture, face.data["image"]["sha256"])
            for face, record, rules, picture in zip(faces, records, rule_sets, pictures, strict=True)
        ]
        return partial(self._finish, history, self.workers.start(stored))

    def _finish(self, history: BoardHistory, second: Callable[[], list[BoardRecord]]) -> BoardOpinion:
        try:
            records = second()
        except ImageGone as cause:
            return _passed_over(history, "no_picture", [str(cause)])
        except ModelError as error:  # perhaps on this board alone, which must not stop every later run
            return _passed_over(history, "unfit_model", [Message("the model failed: {error}", error=error)])
        return _opinion(self.opinions.add(history, self.judge, records, keep=self.keep), self.judge)


def inspect_faces(finder: DefectFinder, faces: list[StoredFace]) -> list[BoardRecord]:
    return [_inspect(finder, face.record, _picture(face), _parse_rules(face.rules_text)) for face in faces]


_parse_rules = lru_cache(RuleSet.parse)


def _picture(face: StoredFace) -> BoardImage:
    """Only the very picture that the record names."""
    content = face.picture if isinstance(face.picture, bytes) else read_link(face.picture)
    if content is None:
        raise ImageGone(Message("the picture is not in the S3 store"))
    if hashlib.sha256(content).hexdigest() != face.sha256:
        raise ImageGone(Message("the picture is not the one that was stored: run `knotline verify`"))
    return BoardImage(content)


def _passed_over(history: BoardHistory, result: Result, reasons: list[str]) -> BoardOpinion:
    external_id = history.faces[0].data["record"]["external_id"]
    return BoardOpinion(
        id=history.id, external_id=external_id, grade=history.grade, result=result, reasons=reasons
    )


def _opinion(history: BoardHistory, judge: Judge, result: Result | None = None) -> BoardOpinion:
    board = history.show()
    opinion = next(
        o for o in board.opinions if (o.model_hash, o.min_score) == (judge.model_hash, judge.min_score)
    )
    if result is None:
        same: Result = "agrees" if opinion.grade == board.grade else "differs"
        result = "no_grade" if opinion.grade == UNGRADED else same
    return BoardOpinion(
        id=history.id,
        external_id=board.external_id,
        grade=board.grade,
        result=result,
        second_grade=opinion.grade,
        disputed=opinion.disputes,
        reasons=opinion.reasons,
    )


def _inspect(finder: DefectFinder, record: BoardRecord, picture: BoardImage, rules: RuleSet) -> BoardRecord:
    assert record.mm_per_px  # a face that was measured has a scale
    scale = Scale(*(record.mm_per_px if record.along == "y" else record.mm_per_px[::-1]))
    scan = BoardScan(finder, scale, record.along)
    for rows in _strips(picture, record.along):
        scan.feed(rows)
    view = View(record.side, record.reversed, alone=False)  # an opinion needs no cut plan
    second = scan.finish(rules, source=record.source, id=record.id, view=view)
    return second.model_copy(update={"scale_from_width": record.scale_from_width})


def _strips(picture: BoardImage, along: Along) -> Iterator[Image]:
    """The board's rows, head first, a tile at a time: the whole picture is never decoded at once."""
    width, height = picture.width_px, picture.height_px
    if along == "y":
        step = min(TILE_ROWS, MAX_REGION_PIXELS // width)
        return (picture.region((0, top, width, top + step)) for top in range(0, height, step))
    step = min(TILE_COLUMNS, MAX_REGION_PIXELS // height)
    return (cv2.transpose(picture.region((left, 0, left + step, height))) for left in range(0, width, step))
