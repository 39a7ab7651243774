"""Finding one board, wherever its faces are: in the database, in the spool, or some in each.

The spool is always read first. Entries only move from there to the database, so none can slip between.
"""

from datetime import datetime

import sqlalchemy as sa

from service.store import ledger
from service.store.board import BoardStory
from service.store.chain import Entry, Kind
from service.store.courier import Courier
from service.store.errors import NotFound, StoreUnavailable
from service.store.schema import as_name, boards, faces, to_us


def by_id(courier: Courier, face_id: str, every_face: bool = False) -> BoardStory:
    any_waiting = courier.spool.counts()[0]
    waiting = courier.spool.get(face_id) if any_waiting else None
    if waiting and waiting.kind == Kind.FACE:
        return _around(courier, waiting, every_face)
    with courier.read() as connection:
        story = ledger.story_of(connection, face_id)
    if not (any_waiting and (external_id := ledger.external_id(story.faces[0]))):
        return story
    later = courier.spool.faces(external_id)
    with courier.read() as connection:
        return _with_waiting([ledger.story_of(connection, face_id)], later, face_id)


def by_external_id(
    courier: Courier, external_id: str, line: str | None, since: datetime | None, every_face: bool
) -> BoardStory:
    """The board that was seen last under this id."""
    since_us = None if since is None else to_us(since)
    for face in reversed(courier.spool.faces(external_id)):
        if line in (None, face.line) and (since_us is None or face.at_us >= since_us):
            return _around(courier, face, every_face)
    query = sa.select(faces.c.id).join(boards, boards.c.position == faces.c.board_position)
    query = query.where(boards.c.external_id == external_id)
    if line is not None:
        query = query.where(faces.c.line == line)
    if since_us is not None:
        query = query.where(faces.c.inspected_us >= since_us)
    with courier.read() as connection:
        face_id = connection.scalar(
            query.order_by(faces.c.inspected_us.desc(), faces.c.position.desc()).limit(1)
        )
    if face_id is None:
        raise NotFound(f"no board has the external id {as_name(external_id)!r}")
    return by_id(courier, face_id, every_face)


def _around(courier: Courier, face: Entry, every_face: bool) -> BoardStory:
    """The board of a face that was waiting a moment ago."""
    external_id = ledger.external_id(face)
    waiting = courier.spool.faces(external_id) if external_id else []
    stored: BoardStory | None = None
    try:
        with courier.read() as connection:
            try:
                stored = ledger.story_of(connection, face.id)
            except NotFound:
                stored = ledger.board_to_join(connection, face)
    except StoreUnavailable:
        if every_face:
            raise
    return _with_waiting([stored] if stored else [], [*waiting, face], face.id)


def _with_waiting(stories: list[BoardStory], waiting: list[Entry], face_id: str) -> BoardStory:
    """Joins waiting faces as the database will, and picks the board that has this face."""
    story_of = {face.id: story for story in stories for face in story.faces}
    for face in waiting:
        if face.id not in story_of:
            story = next((story for story in reversed(stories) if ledger.joins(story, face)), None)
            if story is None:
                stories.append(story := BoardStory([]))
            story.tell(face)
            story_of[face.id] = story
    return story_of[face_id]
