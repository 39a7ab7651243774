"""Which pieces went into which lamella, beam or package. The newest entry about each one counts."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from knotline.grading.messages import Message
from knotline.service.store import chain, ledger, piece_ids, search
from knotline.service.store.board import BoardHistory
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.errors import InvalidRequest, NotFound
from knotline.service.store.schema import boards, entries, from_us, parts
from knotline.service.store.types import (
    Assembly,
    AssemblyName,
    AssemblyRow,
    AssemblyType,
    BoardFilter,
    NewAssembly,
    TracedPiece,
)

BOARDS_AT_ONCE = 200
DEPTH = 3  # from a piece by its lamella and beam to a package

_TYPE_NAMES: dict[str, str] = {
    each: each for each in (Message("piece"), Message("lamella"), Message("beam"), Message("package"))
}
_later = parts.alias("later")
_IN_FORCE = ~sa.exists().where(_later.c.whole == parts.c.whole, _later.c.position > parts.c.position)


def subject(type: str, id: str) -> str:
    return f"{type}:{id}"


def rows(entry: Entry) -> list[dict[str, Any]]:
    """What the table `parts` holds of this entry."""
    return [
        {"position": entry.position, "place": place, "whole": entry.subject}
        | {"part": subject(part["type"], part["id"]), "board_id": part.get("board_id")}
        for place, part in enumerate(entry.data["parts"])
    ]


def parts_of(connection: sa.Connection, new: NewAssembly) -> list[dict[str, Any]]:
    listed = [_piece(connection, id) for id in new.pieces]
    for type, ids in (("lamella", new.lamellas), ("beam", new.beams)):
        if unknown := next((id for id in ids if not _versions(connection, type, id)), None):
            raise InvalidRequest(
                Message("{name} is not known: record it first", name=_in_words(subject(type, unknown)))
            )
        listed += [{"type": type, "id": id} for id in ids]
    return listed


def add(
    connection: sa.Connection,
    new: NewAssembly,
    listed: list[dict[str, Any]],
    who: str,
    new_entry: Callable[[Kind, str, Any], Entry],
) -> None:
    """A repeat adds nothing. Other contents need a reason, so that an id used again rewrites no beam."""
    keys = [subject(part["type"], part["id"]) for part in listed]
    if earlier := _versions(connection, new.type, new.id):
        if [row["part"] for row in rows(earlier[-1])] == keys:
            return
        if not new.why:
            raise InvalidRequest(
                Message(
                    "{name} is recorded with other parts: give `why` to correct it",
                    name=_in_words(earlier[-1].subject),
                )
            )
    if len(set(keys)) < len(keys):
        raise InvalidRequest(Message("a part is listed twice"))
    whole = subject(new.type, new.id)
    if new.type != "package":  # what is glued in is in one place only
        glued = parts.c.part.in_(keys), parts.c.whole != whole, ~parts.c.whole.startswith("package:")
        for part, other in connection.execute(
            sa.select(parts.c.part, parts.c.whole).where(*glued, _IN_FORCE)
        ):
            raise InvalidRequest(
                Message("{part} is in {whole} already", part=_in_words(part), whole=_in_words(other))
            )
    data = {"type": new.type, "id": new.id, "parts": listed, "who": who, "why": new.why}
    chain.append(connection, entry := new_entry(Kind.ASSEMBLY, whole, data))
    connection.execute(parts.insert(), rows(entry))


def _piece(connection: sa.Connection, id: str) -> dict[str, Any]:
    """It may be from any plan that the board has had, since the saw may have cut by an earlier one."""
    face_id, place = piece_ids.split(id)
    try:
        board = ledger.history_of(connection, face_id)
    except NotFound:
        raise InvalidRequest(Message("no piece or board has the id {id}", id=repr(id))) from None
    known = {"type": "piece", "board_id": board.id}
    if place is None:
        return known | {"id": board.id, "grade": board.grade}
    for count in range(board.revision, 0, -1):
        for piece in itertools.chain(*BoardHistory(board.entries[:count]).plans):
            if piece_ids.place(piece) == place:
                kept = {name: piece.get(name) for name in ("start_mm", "end_mm", "grade", "product")}
                return known | kept | {"id": piece_ids.piece_id(board.id, piece)}
    raise InvalidRequest(
        Message("no cut plan of board {id} had a piece at {place} mm", id=board.id, place=place)
    )


def _versions(connection: sa.Connection, type: str, id: str) -> list[Entry]:
    return next(iter(chain.about(connection, [subject(type, id)], Kind.ASSEMBLY).values()), [])


def trace(connection: sa.Connection, type: AssemblyType, id: str) -> Assembly:
    """Down to its pieces, but not into a package's beams."""
    if not (versions := _versions(connection, type, id)):
        raise NotFound(Message("{name} is not known", name=_in_words(subject(type, id))))
    entry, used = versions[-1], []
    for part in entry.data["parts"]:
        if part["type"] == "lamella":
            lamella = _versions(connection, "lamella", part["id"])[-1]
            used += [piece | {"lamella": part["id"]} for piece in lamella.data["parts"]]
        elif part["type"] == "piece":
            used.append(part)
    pieces = []
    for start in range(0, len(used), BOARDS_AT_ONCE):
        some = used[start : start + BOARDS_AT_ONCE]
        told = {each.id: each for each in ledger.histories(connection, [part["board_id"] for part in some])}
        pieces += [_traced(part, told.get(part["board_id"])) for part in some]
    holders = sa.select(parts.c.whole).where(parts.c.part == entry.subject, _IN_FORCE).order_by(parts.c.whole)
    return Assembly(
        **dict(_row(entry)),
        parts=[AssemblyName(**part) for part in entry.data["parts"] if part["type"] != "piece"],
        pieces=pieces,
        within=[_name(whole) for whole in connection.scalars(holders)],
        earlier=[_row(each) for each in versions[:-1]],
    )


def _traced(part: dict[str, Any], board: BoardHistory | None) -> TracedPiece:
    if board is None:
        return TracedPiece(**part, in_doubt=True)
    names = board.grade_names
    if "start_mm" in part:
        around = [
            p
            for p in itertools.chain(*board.plans)
            if p["start_mm"] <= part["start_mm"] and part["end_mm"] <= p["end_mm"]
        ]
        now = around[0]["grade"] if around else None
    else:
        now = board.grade
    holds = now in names[:-1] and (
        part["grade"] not in names or names.index(now) <= names.index(part["grade"])
    )
    record = board.faces[0].data["record"]
    origin = {
        name: record.get(name) for name in TracedPiece.model_fields.keys() & record.keys() - {"id", "grade"}
    }
    known = origin | {"numbers": board.numbers, "board_grade": board.grade, "in_doubt": not holds}
    return TracedPiece(**part, **known)


def find(
    connection: sa.Connection,
    type: AssemblyType | None,
    wanted: BoardFilter | None,
    before: int | None,
    limit: int,
) -> list[AssemblyRow]:
    """Newest first: those that hold wood of any board that is `wanted`, or all."""
    query = sa.select(parts.c.position).where(parts.c.place == 0, _IN_FORCE)
    if wanted:
        holds = parts.c.board_id.in_(search.matching(connection, wanted, boards.c.id))
        levels = []
        for _ in range(DEPTH):
            levels.append(level := sa.select(parts.c.whole).where(holds, _IN_FORCE).cte())
            holds = parts.c.part.in_(sa.select(level))
        query = query.where(parts.c.whole.in_(sa.union(*map(sa.select, levels))))
    if type:
        query = query.where(parts.c.whole.startswith(subject(type, "")))
    if before:
        query = query.where(parts.c.position < before)
    positions: Sequence[int] = connection.scalars(query.order_by(parts.c.position.desc()).limit(limit)).all()
    return [_row(entry) for entry in chain.select(connection, entries.c.position.in_(positions), newest=True)]


def _in_words(key: str) -> str:
    type, _, id = key.partition(":")
    return Message("{type} {id}", type=_TYPE_NAMES[type], id=id)


def _name(whole: str) -> AssemblyName:
    type, _, id = whole.partition(":")
    return AssemblyName.model_validate({"type": type, "id": id})


def _row(entry: Entry) -> AssemblyRow:
    placed = {"position": entry.position, "hash": entry.hash, "line": entry.line, "at": from_us(entry.at_us)}
    return AssemblyRow(**entry.data, **placed, part_count=len(entry.data["parts"]))
