"""Reading a board's entries, and writing an entry together with the rows derived from it."""

from collections.abc import Sequence

import sqlalchemy as sa

from service.store import chain
from service.store.board import BoardStory
from service.store.chain import BOARD_KINDS, Entry, Kind
from service.store.errors import InvalidRequest, NotFound
from service.store.schema import as_name, board_kinds, boards, end_faces, faces, from_us
from service.store.types import LogEntry

JOIN_WITHIN_US = 24 * 3600 * 1_000_000
MAX_FACES = 16
MAX_END_FACES = 8

BOARD_KEYS = (
    boards.c.position,
    faces.c.board_position,
    end_faces.c.board_position,
    board_kinds.c.board_position,
)
"""The derived tables, each by the column that holds its board's position."""

_FACE_SUMMARY = ("grade", "length_mm", "width_mm", "borderline", "batch", "external_id", "rules_hash")
_UNLISTED = ("format", "request_hash")


def stories(connection: sa.Connection, board_ids: Sequence[str]) -> list[BoardStory]:
    told = chain.about(connection, list(board_ids), *BOARD_KINDS)
    return [BoardStory(told[id]) for id in board_ids if id in told]


def story_of(connection: sa.Connection, face_id: str, kind: Kind = Kind.FACE) -> BoardStory:
    entry = chain.by_id(connection, face_id)
    if entry is None or entry.kind != kind:
        raise NotFound(f"no board has the id {as_name(face_id)!r}")
    return stories(connection, [entry.subject])[0]


def external_id(face: Entry) -> str | None:
    return face.data["record"]["external_id"] or None


def joins(story: BoardStory, face: Entry) -> bool:
    """Whether a face is of this board. Controllers reuse their numbers, so the external id is not enough."""
    first = story.faces[0]
    batch = face.data["record"]["batch"]
    return (
        external_id(face) is not None
        and external_id(face) == external_id(first)
        and batch == first.data["record"]["batch"]
        and (bool(batch) or face.line == first.line)
        and abs(face.at_us - first.at_us) <= JOIN_WITHIN_US
        and len(story.faces) < MAX_FACES
    )


def board_to_join(connection: sa.Connection, face: Entry) -> BoardStory | None:
    if external_id(face) is None:
        return None
    near = boards.c.inspected_us.between(face.at_us - JOIN_WITHIN_US, face.at_us + JOIN_WITHIN_US)
    query = sa.select(boards.c.id, boards.c.batch).where(boards.c.external_id == external_id(face), near)
    batch = face.data["record"]["batch"]
    for row in connection.execute(
        query.order_by(boards.c.inspected_us.desc(), boards.c.position.desc())
    ).all():
        if row.batch == (batch and as_name(batch)):
            for story in stories(connection, [row.id]):
                if joins(story, face):
                    return story
    return None


def record(connection: sa.Connection, entry: Entry) -> Entry:
    """Appends an entry from the spool. If one with its id is there already, that one is returned instead."""
    if known := chain.by_id(connection, entry.id):
        return known
    if entry.kind != Kind.FACE:
        chain.append(connection, entry)
    elif story := board_to_join(connection, entry):
        entry.subject = story.id
        extend(connection, story, entry)
    else:
        extend(connection, BoardStory([]), entry)
    return entry


def takes_end_face(connection: sa.Connection, story: BoardStory, id: str) -> bool:
    """False if the board has this one already."""
    if known := chain.by_id(connection, id):
        if known.subject != story.id:
            raise InvalidRequest("this Idempotency-Key was already used for another board")
        return False
    if len(story.end_faces) >= MAX_END_FACES:
        raise InvalidRequest(f"a board takes at most {MAX_END_FACES} pictures of its ends")
    return True


def extend(connection: sa.Connection, story: BoardStory, entry: Entry) -> None:
    """Appends an entry about a board, and derives the board's rows anew."""
    if story.faces:
        for key in BOARD_KEYS:
            connection.execute(key.table.delete().where(key == story.faces[0].position))
    chain.append(connection, entry)
    story.tell(entry)
    rows = story.rows()
    for key in BOARD_KEYS:
        if rows[key.table.name]:
            connection.execute(key.table.insert(), rows[key.table.name])


def log_entry(entry: Entry) -> LogEntry:
    data = {name: value for name, value in entry.data.items() if name not in _UNLISTED}
    if entry.kind == Kind.FACE:
        data = {name: data["record"][name] for name in _FACE_SUMMARY}
    elif entry.kind == Kind.OPINION:
        data["faces"] = {id: record["grade"] for id, record in data["faces"].items()}
    return LogEntry.model_validate({**entry.row(), "at": from_us(entry.at_us), "data": data})
