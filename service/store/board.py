"""A board as its entries tell it. No I/O: saving, showing and verifying all take their answer from here."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import Any

from grading.rules import REJECT, UNGRADED, RuleSet, worst_grade
from service.records import BoardRecord
from service.store.chain import Entry, Kind, compact_json
from service.store.schema import as_name, from_us, to_us
from service.store.types import Correction, Face, Override, ReviewReason, StoredBoard, Verdict

Rows = dict[str, list[dict[str, Any]]]
"""Rows of the derived tables, by table name."""

_DETAIL = ("source", "indicators", "rules_name", "rules_hash", "model_hash", "calibration")


def face_entry(
    record: BoardRecord, rules: RuleSet, image: dict[str, str], sample_rate: float, request_hash: str | None
) -> Entry:
    """The entry for a record that has its line and time. It starts a board unless it is joined to one."""
    assert record.line and record.inspected_at
    measured = record.measured()
    draw = int.from_bytes(hashlib.sha256(as_name(record.id).encode()).digest()[:4]) / 2**32
    data = {
        "record": record.model_dump(mode="json"),
        "grade_names": rules.grade_names,
        "kept_mm": record.kept_mm,
        "measured": None if measured is None else base64.b64encode(measured.pack()).decode(),
        "image": image,
        "sampled": draw < sample_rate,
        "request_hash": request_hash,
    }
    return Entry.new(record.id, record.line, Kind.FACE, record.id, to_us(record.inspected_at), data)


class BoardStory:
    """Entries are told in order, beginning with the first face."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.faces: list[Entry] = []
        self.grade = self.machine_grade = UNGRADED
        self.grade_names: list[str] = []
        self.override: Entry | None = None
        self.verdict: Verdict | None = None
        self._overruled = False
        self._corrections: dict[tuple[str, int | str], Entry] = {}
        self._labelled: set[str] = set()
        self._purged: dict[str, Entry] = {}
        for entry in entries:
            self.tell(entry)

    def tell(self, entry: Entry) -> None:
        data = entry.data
        if entry.kind == Kind.FACE:
            self.faces.append(entry)
            self.grade_names = data["grade_names"]
            self.machine_grade = worst_grade(
                [_record(face)["grade"] for face in self.faces], self.grade_names
            )
            # QA judged the faces seen until then: a later one can lower that grade, and needs judging anew.
            judged = worst_grade([self.grade, data["record"]["grade"]], self.grade_names)
            self.grade, self.verdict = judged if self.override else self.machine_grade, None
        elif entry.kind == Kind.OVERRIDE:
            self.override, self.grade = entry, data["grade"]
            self.verdict, self._overruled = self._judge(), self.grade != self.machine_grade
        elif entry.kind == Kind.PURGE:
            self._purged[data["face_id"]] = entry
        elif data["type"] == "withdraw":
            withdrawn = data["correction_id"]
            self._corrections = {key: kept for key, kept in self._corrections.items() if kept.id != withdrawn}
        else:
            self._labelled.add(data["face_id"])
            self._corrections[data["face_id"], data.get("defect", entry.id)] = entry

    @property
    def id(self) -> str:
        return self.faces[0].id

    @property
    def borderline(self) -> bool:
        return any(_record(face)["borderline"] for face in self.faces)

    @property
    def sampled(self) -> bool:
        return self.faces[0].data["sampled"] and self.machine_grade not in (REJECT, UNGRADED)

    @property
    def review(self) -> ReviewReason | None:
        if self.verdict:
            return None
        if self.grade == UNGRADED:
            return "ungraded"
        return "borderline" if self.borderline else "sample" if self.sampled else None

    def face(self, id: str) -> Entry:
        return next(face for face in self.faces if face.id == id)

    def image_missing(self, face: Entry) -> str | None:
        if purge := self._purged.get(face.id):
            return f"the retention policy purged it on {from_us(purge.at_us):%Y-%m-%d}"
        return face.data["image"].get("missing")

    def purgeable_image(self, face: Entry) -> str | None:
        """A picture that QA has labelled is training data, and is never purged."""
        return None if self.image_missing(face) or face.id in self._labelled else face.data["image"]["path"]

    def corrections(self, face: Entry) -> list[Correction]:
        return [correction(entry) for (face_id, _), entry in self._corrections.items() if face_id == face.id]

    def rows(self) -> Rows:
        first, worst = self.faces[0], self._worst_face()
        kinds = Counter(as_name(defect["kind"]) for face in self.faces for defect in _record(face)["defects"])
        detail = {name: _record(worst)[name] for name in _DETAIL}
        board = {
            "position": first.position,
            "id": first.id,
            "inspected_us": first.at_us,
            "line": first.line,
            **{
                name: _record(first)[name] and as_name(_record(first)[name])
                for name in ("batch", "external_id")
            },
            "grade": as_name(self.grade),
            "machine_grade": as_name(self.machine_grade),
            "qa_verdict": self.verdict,
            "review": self.review,
            "overridden": int(self.grade != self.machine_grade),
            "borderline": int(self.borderline),
            "sampled": int(self.sampled),
            "faces_seen": len(self.faces),
            "length_mm": _record(worst)["length_mm"],
            "width_mm": _record(worst)["width_mm"],
            "kept_mm": min(face.data["kept_mm"] for face in self.faces),
            "detail": compact_json({**detail, "reasons": self._reasons(worst), "kinds": kinds}),
        }
        faces = [
            {
                "board_position": first.position,
                "position": face.position,
                "id": face.id,
                "line": face.line,
                "inspected_us": face.at_us,
                "purgeable_image": self.purgeable_image(face),
                "measured": face.data["measured"] and base64.b64decode(face.data["measured"]),
            }
            for face in self.faces
        ]
        board_kinds = [
            {"board_position": first.position, "kind": kind, "inspected_us": first.at_us, "defects": count}
            for kind, count in kinds.items()
        ]
        return {"boards": [board], "faces": faces, "board_kinds": board_kinds}

    def show(self, face_id: str | None = None) -> StoredBoard:
        """The record of this face, or else of the worst one."""
        face = self.face(face_id) if face_id else self._worst_face()
        record = _record(face)
        # A plan knows the defects of one face, and nothing of QA's findings. Nor is it known which way round
        # another face was seen, so plans cannot be merged.
        plan_holds = (
            self.grade == record["grade"]
            and not self._overruled
            and all(not _record(other)["defects"] for other in self.faces if other is not face)
        )
        faces = [self._summary(each) for each in self.faces]
        own = faces[self.faces.index(face)]
        return StoredBoard.model_validate(
            {
                **record,
                "grade": self.grade,
                "reasons": self._reasons(face),
                "borderline": self.borderline,
                "faces_seen": len(self.faces),
                "cut_plan": record["cut_plan"] if plan_holds else [],
                "board_id": self.id,
                "machine_grade": self.machine_grade,
                "overridden": self.grade != self.machine_grade,
                "override": self.override and Override(**self.override.data, at=from_us(self.override.at_us)),
                "qa_verdict": self.verdict,
                "review": self.review,
                "faces": faces,
                "corrections": self.corrections(face),
                "image_sha256": own.image_sha256,
                "image_missing": own.image_missing,
                "pending": not all(each.position for each in self.faces),
                "request_hash": face.data["request_hash"],
            }
        )

    def _summary(self, face: Entry) -> Face:
        return Face(
            id=face.id,
            line=face.line,
            inspected_at=from_us(face.at_us),
            grade=_record(face)["grade"],
            cut_plan=_record(face)["cut_plan"],
            image_sha256=face.data["image"].get("sha256"),
            image_missing=self.image_missing(face),
        )

    def _worst_face(self) -> Entry:
        worst = (face for face in self.faces if _record(face)["grade"] == self.machine_grade)
        return next(worst, self.faces[-1])

    def _reasons(self, shown: Entry) -> list[str]:
        reasons, worst = _record(shown)["reasons"], self._worst_face()
        if _record(worst)["grade"] != self.machine_grade:
            reasons = ["its faces were graded by rule sets whose grades cannot be compared", *reasons]
        elif _record(shown)["grade"] != self.machine_grade:
            number = self.faces.index(worst) + 1
            causes = _record(worst)["reasons"] or [self.machine_grade]
            reasons = [*(f"face {number}: {cause}" for cause in causes), *reasons]
        if self.override and self.grade != self.machine_grade:
            reasons = ["QA ({who}) set the grade to {grade}: {why}".format_map(self.override.data), *reasons]
        return reasons

    def _judge(self) -> Verdict:
        if self.machine_grade == UNGRADED:
            return "machine_ungraded"
        if self.grade == self.machine_grade:
            return "agreed"
        lowered = worst_grade([self.grade, self.machine_grade], self.grade_names) == self.grade
        return "machine_too_high" if lowered else "machine_too_low"


def correction(entry: Entry) -> Correction:
    fields = {name: value for name, value in entry.data.items() if name != "format"}
    return Correction(**fields, id=entry.id, at=from_us(entry.at_us))


def _record(face: Entry) -> dict[str, Any]:
    return face.data["record"]
