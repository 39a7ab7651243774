"""A board as its entries tell it. No I/O: saving, showing and verifying all take their answer from here."""

import base64
import math
from collections import Counter
from typing import Any

from knotline.grading.grades import pith_reason
from knotline.grading.messages import Message
from knotline.grading.names import grade_name
from knotline.service.store import joining
from knotline.service.store.board_grade import (
    Plan,
    drawn_on,
)
from knotline.service.store.board_state import BoardState, record_of
from knotline.service.store.chain import Entry, compact_json
from knotline.service.store.piece_ids import piece_id
from knotline.service.store.schema import as_name, from_us
from knotline.service.store.types import (
    BoardResult,
    EndFace,
    Face,
    Opinion,
    Override,
    StoredBoard,
)

Rows = dict[str, list[dict[str, Any]]]
"""Rows of the derived tables, by table name."""

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What an entry that was edited into nonsense can raise."""

PLAN_WITHDRAWN = Message("the cut plan is withdrawn: QA found a defect that it does not allow for")

_DETAIL = ("source", "indicators", "rules_name", "rules_hash", "model_hash", "calibration")


class BoardHistory(BoardState):
    """Its cut plan and reasons, and the rows, results and records that give them."""

    @property
    def issued_mm(self) -> float:
        """The length that the board's cut plan keeps."""
        return _length_mm(self.plan)

    @property
    def plan(self) -> Plan:
        return max(self.plans, key=_length_mm)

    @property
    def plans(self) -> list[Plan]:
        """As each face's record gives it. They differ only where the faces have no sides."""
        return [self._issued_plan(face) for face in self.current_faces]

    def rows(self) -> Rows:
        first, worst, current = self.faces[0], self._worst_face(), self.current_faces
        machine = self._machine()
        kinds = Counter(as_name(defect["kind"]) for face in current for defect in record_of(face)["defects"])
        detail = {name: record_of(worst)[name] for name in _DETAIL}
        if machine.thickness_mm:
            detail["thickness_mm"] = machine.thickness_mm
        origin, plan = record_of(first), self.plan
        if origin.get("delivery_note"):
            detail["delivery_note"] = origin["delivery_note"]
        thickness_mm = (
            machine.thickness_mm or self.numbers.get("thickness_mm") or origin.get("nominal_thickness_mm")
        )
        length_mm = machine.length_mm or record_of(worst)["length_mm"]
        size_mm = [length_mm or 0, machine.width_mm(record_of(worst)) or 0, thickness_mm or 0]
        values = [piece.get("value") for piece in plan]
        if self.opinions:
            leading = sorted(self.opinions.values(), key=self._disputes)[-1]
            detail["second_grade"] = self._machine(leading).grade
        board = {
            "position": first.position,
            "id": first.id,
            "inspected_us": first.at_us,
            "line": first.line,
            **{
                name: origin.get(name) and as_name(origin[name])
                for name in ("batch", "external_id", "supplier", "species")
            },
            "grade": as_name(self.grade),
            "machine_grade": as_name(self.machine_grade),
            "qa_verdict": self.verdict,
            "review": self.review,
            "overridden": int(self.grade != self.machine_grade),
            "borderline": int(self.borderline),
            "sampled": int(self.sampled),
            "faces_seen": joining.count_sides(current),
            "length_mm": length_mm,
            "width_mm": machine.width_mm(record_of(worst)),
            "kept_mm": min(map(self._kept_mm, current)),
            "issued_mm": _length_mm(plan),
            "volume_m3": round(math.prod(size_mm) / 1e9, 7) if min(size_mm) > 0 else None,
            "value": round(sum(filter(None, values)), 4) if values and None not in values else None,
            "numbers": compact_json(self.numbers) if self.numbers else None,
            "ends_seen": self.ends.seen,
            "pith": self.pith if self.ends.seen else None,
            "detail": compact_json({**detail, "reasons": self._reasons(worst), "kinds": kinds}),
        }
        faces = [
            self._face_row(face) | {"measured": self._measured(face), "superseded": int(face not in current)}
            for face in self.faces
        ]
        board_kinds = [
            {"board_position": first.position, "kind": kind, "inspected_us": first.at_us, "defects": count}
            for kind, count in kinds.items()
        ]
        end_faces = [self._face_row(end) for end in self.end_faces]
        return {"boards": [board], "faces": faces, "end_faces": end_faces, "board_kinds": board_kinds}

    def _measured(self, face: Entry) -> bytes | None:
        """On the board's axes."""
        packed = self._graded(face).get("measured", face.data["measured"])
        return packed and base64.b64decode(packed)

    def _face_row(self, face: Entry) -> dict[str, Any]:
        return {
            "board_position": self.faces[0].position,
            "position": face.position,
            "id": face.id,
            "line": face.line,
            "inspected_us": face.at_us,
            "purgeable_image": self.purgeable_image(face),
        }

    def result(self, face_id: str) -> BoardResult:
        """The board's grade, size and cut plan, under the id of this face."""
        face = self.face(face_id)
        unsure = joining.external_id(face) is not None and self._pending
        width_mm = self._machine().width_mm(record_of(face))
        return BoardResult.model_validate(
            self._for_board(face) | {"width_mm": width_mm, "provisional": unsure}
        )

    def _for_board(self, face: Entry) -> dict[str, Any]:
        """A face's record, in which the fields that speak for the whole board do so."""
        return {
            **self._graded(face),
            **self._machine().fields(self._graded(face)),
            "grade": self.grade,
            "reasons": self._reasons(face),
            "faces_seen": joining.count_sides(self.current_faces),
            "ends_seen": self.ends.seen,
            "numbers": self.numbers,
            "cut_plan": [piece | {"id": piece_id(self.id, piece)} for piece in self._issued_plan(face)],
        }

    def _machine_plan(self, face: Entry) -> Plan:
        if self._overruled or self.grade != self.machine_grade:
            return []
        return self._machine().cut_plan(self.faces.index(face) + 1)

    def _issued_plan(self, face: Entry) -> Plan:
        """With QA's finds it is made again, and then also holds if QA sets the grade that they lead to."""
        if not (found := self._found_by_qa):
            return self._machine_plan(face)
        again = self._assessments.get(self._key(*found))
        if again is None or face not in self.current_faces:
            return []
        unchanged = not self._overruled and self.grade == self.machine_grade
        return again["cut_plan"] if unchanged or self.grade == again["grade"] else []

    @property
    def _pending(self) -> bool:
        return not all(entry.position for entry in (*self.faces, *self.number_entries))

    def show(self, face_id: str | None = None) -> StoredBoard:
        """The record of this face, or else of the worst one."""
        face = self.face(face_id) if face_id else self._worst_face()
        record = self._for_board(face)
        withdrawn = not record["cut_plan"] and bool(self._machine_plan(face))
        faces = [self._summary(each) for each in self.faces]
        own = faces[self.faces.index(face)]
        return StoredBoard.model_validate(
            {
                **record,
                "notes": record["notes"] + [PLAN_WITHDRAWN] * withdrawn,
                "cut_plan": drawn_on(record, record["cut_plan"]),
                "gauges": self._machine().gauges,
                "superseded": own.superseded,
                "board_id": self.id,
                "revision": self.revision,
                "machine_grade": self.machine_grade,
                "overridden": self.grade != self.machine_grade,
                "override": self.override and Override(**self.override.data, at=from_us(self.override.at_us)),
                "qa_verdict": self.verdict,
                "review": self.review,
                "faces": faces,
                "corrections": self.corrections(face),
                "pith": self.pith,
                "end_faces": [
                    EndFace(
                        **end.data,
                        **self._pictured(end),
                        at=from_us(end.at_us),
                        withdrawn=end.id in self._withdrawn_ends,
                    )
                    for end in self.end_faces
                ],
                "opinions": [self._opinion(opinion, face) for opinion in self.opinions.values()],
                "image_sha256": own.image_sha256,
                "image_missing": own.image_missing,
                "image_small": self.is_small(face),
                "pending": self._pending,
                "request_hash": face.data["request_hash"],
            }
        )

    def _summary(self, face: Entry) -> Face:
        known = {"inspected_at": from_us(face.at_us), "superseded": face not in self.current_faces}
        return Face.model_validate({**self._graded(face), **self._pictured(face), **known})

    def _pictured(self, face: Entry) -> dict[str, Any]:
        picture = {
            "image_sha256": face.data["image"].get("sha256"),
            "image_missing": self.image_missing(face),
        }
        return {"id": face.id, "line": face.line, **picture}

    def _kept_mm(self, face: Entry) -> float:
        if self.assessment:
            return _length_mm(self.assessment["cut_plan"])
        return _length_mm(self._graded(face)["cut_plan"])

    def _worst_face(self) -> Entry:
        return self.faces[self._machine().worst - 1]

    def _reasons(self, shown: Entry) -> list[str]:
        reasons = self._machine().reasons(self._graded(shown))
        if not self.override or self.grade == self.machine_grade:
            return reasons
        said = self.override.data
        who, grade = said["who"], grade_name(said["grade"])
        if said["why"] or not self.end_faces:
            decision = Message(
                "QA ({who}) set the grade to {grade}: {why}", who=who, grade=grade, why=said["why"]
            )
        else:
            decision = Message(
                "QA ({who}) confirmed grade {grade} before the ends were seen", who=who, grade=grade
            )
        capped = self.grade != said["grade"] and self.grade == (self._pith_ceiling or self._ceiling)
        if capped and self.number_entries:
            return [
                Message("what was measured later does not allow grade {grade}", grade=said["grade"]),
                decision,
                *reasons,
            ]
        lowered = capped and self.ends.pith
        return [*[pith_reason(said["grade"])] * lowered, decision, *reasons]

    def _opinion(self, opinion: Entry, shown: Entry) -> Opinion:
        own = opinion.data["faces"].get(shown.id, {})  # a face may have come after it
        return Opinion(
            **opinion.data,
            id=opinion.id,
            at=from_us(opinion.at_us),
            grade=self._machine(opinion).grade,
            reasons=self._machine(opinion).reasons(self._graded(shown, opinion)),
            disputes=self._disputes(opinion),
            indicators=own.get("indicators", {}),
            defects=own.get("defects", []),
        )


def _length_mm(plan: Plan) -> float:
    return sum(piece["end_mm"] - piece["start_mm"] for piece in plan)
