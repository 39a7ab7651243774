"""A board as its entries leave it: its faces, ends and grades, and what QA has said. No I/O."""

import hashlib
from collections.abc import Iterable

from knotline.grading.ends import Ends
from knotline.grading.messages import Message
from knotline.grading.rules import REJECT, UNGRADED, worst_grade
from knotline.service.store import joining
from knotline.service.store.board_grade import (
    Assessment,
    BoardGrade,
    board_grade,
    with_ends,
)
from knotline.service.store.chain import Entry, Kind, compact_json
from knotline.service.store.common_axes import Record
from knotline.service.store.errors import ImageGone
from knotline.service.store.schema import from_us
from knotline.service.store.types import (
    Correction,
    PithSeen,
    ReviewReason,
    Verdict,
)

WITHDRAW_END_FACE = "withdraw_end_face"


class BoardState:
    """Entries are told in order, beginning with the first face."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self.faces: list[Entry] = []
        self.current_faces: list[Entry] = []  # those that no later one has superseded
        self.end_faces: list[Entry] = []
        self.ends = Ends()
        self.numbers: dict[str, float] = {}  # the latest of each
        self.number_entries: list[Entry] = []
        self.opinions: dict[tuple[str, float | None], Entry] = {}
        self.grade = self.machine_grade = UNGRADED
        self.grade_names: list[str] = []
        self.override: Entry | None = None
        self.verdict: Verdict | None = None
        self._overruled = False
        self._reopened = False  # the board has changed since QA decided
        self._withdrawn_ends: set[str] = set()
        self._settled: set[str] = set()  # the opinions that QA had before it at its latest decision
        self._corrections: dict[tuple[str, int | str], Entry] = {}
        self._last_correction: dict[str, Entry] = {}  # by face
        self._assessments: dict[str, Assessment] = {}  # by `_key`
        self.key = ""  # of the faces, ends and numbers as the machine has them
        self._ceiling: str | None = None  # the best grade that the ends and numbers allow
        self._labelled: set[str] = set()
        self._purged: dict[str, Entry] = {}
        self._small: dict[str, dict[str, str]] = {}
        for entry in entries:
            self.tell(entry)

    def tell(self, entry: Entry) -> None:
        self.entries.append(entry)
        data = entry.data
        self._assessments |= data.get("assessments", {})
        if entry.kind == Kind.FACE:
            self._tell_face(entry)
        elif entry.kind == Kind.END_FACE:
            self.end_faces.append(entry)
            self._follow(entry)
        elif entry.kind == Kind.NUMBERS:
            self.number_entries.append(entry)
            self.numbers |= data["numbers"]
            self._follow(entry)
        elif entry.kind == Kind.OPINION:
            self.opinions.pop(judge := (data["model_hash"], data["min_score"]), None)
            self.opinions[judge] = entry
        elif entry.kind == Kind.OVERRIDE:
            self._settled = {opinion.id for opinion in self.opinions.values()}
            self.override, self.grade = entry, data["grade"]
            self.verdict, self._overruled = self._judge(), self.grade != self.machine_grade
            self._reopened = False
        elif entry.kind == Kind.PURGE and "small" in data:
            self._small[data["face_id"]] = data["small"]
        elif entry.kind == Kind.PURGE:
            self._purged[data["face_id"]] = entry
        elif data["type"] == WITHDRAW_END_FACE:
            self._withdrawn_ends.add(data["end_face_id"])
            self._follow(entry)
        elif data["type"] == "withdraw":
            self._last_correction[data["face_id"]], withdrawn = entry, data["correction_id"]
            self._corrections = {key: kept for key, kept in self._corrections.items() if kept.id != withdrawn}
        else:
            self._last_correction[data["face_id"]] = entry
            self._labelled.add(data["face_id"])
            self._corrections[data["face_id"], data.get("defect", entry.id)] = entry

    def _tell_face(self, entry: Entry) -> None:
        kept = [face for face in self.current_faces if not joining.supersedes(entry, face)]
        if len(kept) < len(self.current_faces) and self.grade == UNGRADED and not self._overruled:
            self.override = None  # QA only agreed that the board could not be graded as it was seen
        self.faces.append(entry)
        self.numbers |= record_of(entry).get("numbers", {})
        self.current_faces = [*kept, entry]
        self.grade_names = entry.data["grade_names"]
        lowered = self._regrade() and self.assessment
        # QA judged the faces seen until then: a later one can lower that grade, and needs judging anew.
        ceilings = [self.grade, self._graded(entry)["grade"], *[self.machine_grade] * bool(lowered)]
        self._reopen(worst_grade(ceilings, self.grade_names))

    def _regrade(self) -> bool:
        """Whether the machine's grade has fallen."""
        before, self.key = self.machine_grade, self._key()
        self.machine_grade = self._machine().grade
        return worst_grade([before, self.machine_grade], self.grade_names) != before

    def _follow(self, entry: Entry) -> None:
        """The ends or the numbers have changed."""
        before, machine_before, ceiling_before = self.ends, self.machine_grade, self._ceiling
        # Pith in any picture counts, so a board cannot be cleared by trying until the model misses it.
        counted = [end.data for end in self.end_faces if end.id not in self._withdrawn_ends]
        self.ends = Ends(len({end["end"] for end in counted}), any(end["pith_px"] for end in counted))
        self._ceiling = entry.data.get("ceiling") or (self._pith_ceiling if self.ends.pith else None)
        self._regrade()
        changed = self.machine_grade != machine_before
        if not self.override:
            self.grade = self.machine_grade
            return
        # QA judged without it. As with a later face, it can lower that grade but not raise it.
        ceilings = [self.grade]
        found_pith = self.ends.pith and not before.pith
        if found_pith or entry.kind == Kind.NUMBERS:
            ceiling = self._ceiling if self._ceiling != ceiling_before else None
            ceilings += filter(None, [ceiling, self.machine_grade if changed else None])
        judged = worst_grade(ceilings, self.grade_names)
        if changed or judged != self.grade:
            self._reopen(judged)

    def _reopen(self, judged: str) -> None:
        """QA's decision no longer covers the board. An override leaves the grade `judged`."""
        if self._decision_can_lapse:
            self._reopened = True
        if self.override and self.override.data.get("confirms"):
            self.override = None  # QA set no grade of its own
        self.grade, self.verdict = judged if self.override else self.machine_grade, None

    @property
    def _decision_can_lapse(self) -> bool:
        """Not one that 0.2.0 stored: the rows that were derived from it must still verify."""
        return self.override is not None and "confirms" in self.override.data

    @property
    def revision(self) -> int:
        return len(self.entries)

    @property
    def id(self) -> str:
        return self.faces[0].id

    @property
    def assessment(self) -> Assessment | None:
        return self._assessments.get(self.key)

    @property
    def is_cut_to_order(self) -> bool:
        """Its batch had a cut list when it was seen."""
        return any(face.data.get("cut_to_order") for face in self.current_faces)

    @property
    def borderline(self) -> bool:
        return self._machine().borderline

    @property
    def sampled(self) -> bool:
        return self.faces[0].data["sampled"] and self.machine_grade not in (REJECT, UNGRADED)

    @property
    def _pith_ceiling(self) -> str | None:
        """The best grade for a board with pith, which 0.2.0 kept with each face."""
        grades = [grade for face in self.current_faces if (grade := face.data.get("best_grade_with_pith"))]
        return worst_grade(grades, self.grade_names) if grades else None

    @property
    def pith(self) -> PithSeen:
        return "found" if self.ends.pith else "not_found" if self.ends.seen else "unseen"

    @property
    def review(self) -> ReviewReason | None:
        if any(map(self._disputes, self.opinions.values())):
            return "disputed"
        if self.verdict:
            return None
        if self.grade == UNGRADED:
            return "ungraded"
        if self._reopened:
            return "changed"
        return "borderline" if self.borderline else "sample" if self.sampled else None

    def face(self, id: str) -> Entry:
        """A face or an end face."""
        return next(face for face in (*self.faces, *self.end_faces) if face.id == id)

    def image_missing(self, face: Entry) -> str | None:
        if purge := self._purged.get(face.id):
            return Message("the retention policy purged it on {day}", day=f"{from_us(purge.at_us):%Y-%m-%d}")
        return face.data["image"].get("missing")

    def picture(self, face: Entry) -> dict[str, str]:
        """The `path` and `sha256` of the picture that the face has now."""
        if missing := self.image_missing(face):
            raise ImageGone(Message("this record has no picture: {missing}", missing=missing))
        return self._small.get(face.id) or face.data["image"]

    def is_small(self, face: Entry) -> bool:
        return face.id in self._small and face.id not in self._purged

    def purgeable_image(self, face: Entry) -> str | None:
        """A picture that QA has labelled is training data, and is never purged."""
        return None if self.image_missing(face) or face.id in self._labelled else self.picture(face)["path"]

    def corrections(self, face: Entry) -> list[Correction]:
        return [correction(entry) for (face_id, _), entry in self._corrections.items() if face_id == face.id]

    @property
    def _found_by_qa(self) -> list[Entry]:
        return [said for said in self._corrections.values() if said.data["type"] in ("missed", "other_kind")]

    def _graded(self, face: Entry, opinion: Entry | None = None) -> Record:
        """A face's own record, given what is known of its board."""
        own = self._assessments.get(f"{self._key(opinion) if opinion else self.key}:{face.id}")
        return {**record_of(face, opinion), **own} if own else with_ends(record_of(face, opinion), self.ends)

    def _machine(self, opinion: Entry | None = None) -> BoardGrade:
        """The grade by the line's records of the faces, or by an opinion's."""
        faces = {self.faces.index(face) + 1: self._graded(face, opinion) for face in self.current_faces}
        assessment = self._assessments.get(self._key(opinion)) if opinion else self.assessment
        return board_grade(faces, self.grade_names, assessment)

    def _key(self, *further: Entry) -> str:
        """Names all that an assessment rests on, so that it is used for no other state of the board."""
        ids = sorted(entry.id for entry in (*self.current_faces, *self.number_entries, *further))
        return hashlib.sha256(compact_json([ids, self.ends]).encode()).hexdigest()[:16]

    def unassessed(self) -> dict[str, list[Record]]:
        """By key, the faces as the machine, each opinion and QA see them, where they lack an assessment."""
        faces, views = self.current_faces, {}
        # Of any other board, the one record says it all.
        if len(faces) > 1 or self.numbers or self.ends.seen or self.is_cut_to_order:
            views[self.key] = [record_of(face) for face in faces]
            views |= {self._key(o): [record_of(face, o) for face in faces] for o in self.opinions.values()}
        found = self._found_by_qa
        ids = {said.data["face_id"] for said in found}
        defects = {id: self._last_correction[id].data.get("corrected_defects") for id in ids}
        if found and ids <= {face.id for face in faces} and None not in defects.values():
            views[self._key(*found)] = [
                {**record_of(face), "defects": defects.get(face.id, record_of(face)["defects"])}
                for face in faces
            ]
        return {key: records for key, records in views.items() if key not in self._assessments}

    def _disputes(self, opinion: Entry) -> bool:
        """QA's decision is reopened only by a lower grade, and not by one that QA has already overruled."""
        grade = self._machine(opinion).grade
        if opinion.id in self._settled or grade in (UNGRADED, self.grade, self.machine_grade):
            return False
        return not self.override or worst_grade([grade, self.grade], self.grade_names) == grade

    def _judge(self) -> Verdict | None:
        if self.machine_grade == UNGRADED:
            return "machine_ungraded"
        if self.grade == self.machine_grade:
            return "agreed"
        if self.grade == UNGRADED and self._decision_can_lapse:
            return None  # the board still needs a grade, and the machine's is neither right nor wrong yet
        lowered = worst_grade([self.grade, self.machine_grade], self.grade_names) == self.grade
        return "machine_too_high" if lowered else "machine_too_low"


def correction(entry: Entry) -> Correction:
    fields = {name: value for name, value in entry.data.items() if name in Correction.model_fields}
    return Correction(**fields, id=entry.id, at=from_us(entry.at_us))


def record_of(face: Entry, opinion: Entry | None = None) -> Record:
    own = face.data["record"]
    return opinion.data["faces"].get(face.id, own) if opinion else own
