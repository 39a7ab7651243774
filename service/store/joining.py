"""Which faces are one board. Pure: the database and the outbox both ask here."""

from collections.abc import Sequence

from knotline.grading.rules import UNGRADED
from knotline.service.store.chain import Entry
from knotline.service.store.common_axes import lengths_agree

JOIN_WITHIN_US = 24 * 3600 * 1_000_000
MAX_FACES = 16


def external_id(face: Entry) -> str | None:
    return face.data["record"]["external_id"] or None


def batch(face: Entry) -> str | None:
    return face.data["record"]["batch"]


def side(face: Entry) -> str | None:
    return face.data["record"].get("side")


def pass_ids(entry: Entry) -> list[str]:
    """The entries that are stored with this one or not at all, itself included."""
    return entry.data["pass"]["faces"] if "pass" in entry.data else [entry.id]


def mark_pass(faces: Sequence[Entry]) -> None:
    """These are what the cameras saw of one board in one pass."""
    if len(faces) > 1:
        mark = {"faces": [face.id for face in faces], "seen": all(map(_was_seen, faces))}
        for face in faces:
            face.amend(**{"pass": mark})


def joins(faces: Sequence[Entry], new: Sequence[Entry]) -> bool:
    """Whether the faces of a pass belong to the last board of their external id and batch, which has `faces`.

    Controllers reuse their ids, so the id alone proves nothing.
    """
    if len(faces) + len(new) > MAX_FACES:
        return False
    if "picture_sha256" not in new[0].data:  # 0.2.0 stored it, and has told its grade by the id alone
        return True
    seen = [face for face in faces if _was_seen(face)]
    if any(side(one) and side(one) == side(old) and not _repeats(one, old) for one in new for old in seen):
        return False
    pairs = ([old.data["record"], one.data["record"]] for one in new if _was_seen(one) for old in seen)
    return all(map(lengths_agree, pairs))


def supersedes(new: Entry, old: Entry) -> bool:
    """A second look at a side replaces one that gave no grade, and a picture replaces its own repeat."""
    if _view(new) != _view(old):
        return False
    same_grade = old.data["record"]["grade"] == new.data["record"]["grade"]
    return not _was_seen(old) or _repeats(new, old) or same_grade


def _repeats(new: Entry, old: Entry) -> bool:
    """When one camera fails, the whole board is run again, and the other cameras see it a second time."""
    return "pass" in new.data and "pass" in old.data and not old.data["pass"]["seen"]


def count_sides(faces: Sequence[Entry]) -> int:
    """A face that names no side is taken for a further one, unless its picture was counted already."""
    named = {_picture(face) for face in faces if side(face)}
    return len({_view(face) for face in faces} - named)


def _view(face: Entry) -> str:
    return side(face) or _picture(face)


def _picture(face: Entry) -> str:
    return face.data.get("picture_sha256") or f"of face {face.id}"


def _was_seen(face: Entry) -> bool:
    """A face that is `ungraded` only until more is known of its board was itself seen well."""
    record = face.data["record"]
    return record["grade"] != UNGRADED or bool(record.get("pith_limit") or face.data["measured"])
