"""The store's calls about one board: saving it, and adding to it."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from knotline.grading.rules import RuleSet
from knotline.service.records import BoardRecord
from knotline.service.store import (
    joining,
    ledger,
    lookup,
    qa,
)
from knotline.service.store import types as t
from knotline.service.store.assessments import add_assessments
from knotline.service.store.board import BoardHistory
from knotline.service.store.board_state import correction
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.face_entry import face_entry
from knotline.service.store.picture_file import BoardImage
from knotline.service.store.schema import as_name, from_us, to_us
from knotline.service.store.store_base import WAIT_S, StoreBase


class BoardCalls(StoreBase):
    def add(
        self,
        record: BoardRecord,
        image: BoardImage | None,
        rules: RuleSet,
        *,
        request_hash: str | None = None,
        wait_s: float = WAIT_S,
    ) -> bool:
        """Saves a face for good; a second record with the same id is dropped.

        Says whether it reached the database within `wait_s`. `request_hash` comes back from `get`, to tell a
        repeated request from another one under the same idempotency key.
        """
        return self.add_pass([(record, image)], rules, request_hash=request_hash, wait_s=wait_s)

    def expect_pictures(self, images: Sequence[BoardImage]) -> None:
        """Makes the line's next `add_pass` quicker, if it brings these."""
        self._pictures.write_ahead(images)

    def add_pass(
        self,
        faces: Sequence[tuple[BoardRecord, BoardImage | None]],
        rules: RuleSet,
        *,
        request_hash: str | None = None,
        wait_s: float = WAIT_S,
    ) -> bool:
        """As `add`, for the sides of one board that were seen together. All are saved, or none."""
        self._send_rules(rules, self.line)
        new = [self._face_entry(record, image, rules, request_hash) for record, image in faces]
        joining.mark_pass(new)
        if joining.batch(new[0]) in self.orders.cut_lists:
            for face in new:
                face.amend(cut_to_order=True)
        with self._adding:
            with suppress(sqlite3.Error):  # without the outbox, it is done on the way into the database
                board = self._outbox.board_joined_by(new)
                add_assessments(
                    board,
                    new,
                    lambda hash: rules if hash == rules.hash else self._outbox.rule_set(hash),
                    self.orders.open_for,
                )
            self._forwarder.send(*new)
        return self._forwarder.wait_for(new[0].id, wait_s)

    def _face_entry(
        self, record: BoardRecord, image: BoardImage | None, rules: RuleSet, request_hash: str | None
    ) -> Entry:
        at = from_us(to_us(record.inspected_at or self._clock()))
        known = {"line": record.line or self.line, "inspected_at": at}
        record = record.model_copy(update=known | {"rules_name": rules.name, "rules_hash": rules.hash})
        picture = self._pictures.save(record.id, to_us(at), image)
        sha256 = image.sha256 if image else None
        return face_entry(record, rules, picture, self._sample_rate, request_hash, sha256)

    def add_end_face(self, id: str, new: t.NewEndFace, image: BoardImage) -> t.StoredBoard:
        """Adds it to the board that has this face, once. Unlike a face, it needs the database."""
        self.wait_for(id)  # a controller hears of a board before the database does
        with self._read() as connection:  # so that a refusal leaves no picture behind
            is_new = ledger.takes_end_face(connection, self._stored_history(connection, id), new.id)
        if is_new:
            at_us = to_us(self._clock())
            data = new.model_dump(mode="json", exclude={"id"})
            data["image"] = self._pictures.save(new.id, at_us, image)
            with self._changing(id) as (connection, history):
                if ledger.takes_end_face(connection, history, new.id):
                    entry = Entry.new(new.id, self.line, Kind.END_FACE, history.id, at_us, data)
                    self._extend(connection, history, entry)
        return self.get(id)

    def add_numbers(self, id: str, numbers: dict[str, float], *, who: str) -> BoardHistory:
        """For a board in the outbox, it does not need the database."""
        rules = self._outbox.rule_set
        data, local = {"numbers": numbers, "face_id": as_name(id), "who": who}, None
        with self._adding:
            board = self._outbox.board(id)
            hashes = {each.data["record"]["rules_hash"] for each in board if each.kind == Kind.FACE}
            if board and all(map(rules, hashes)):
                local = self._entry(Kind.NUMBERS, board[0].id, data)
                add_assessments(board, [local], rules, self.orders.open_for)
                self._forwarder.send(local)
        if local:
            self.wait_for(local.id)
            return lookup.local_history(self._outbox, self._outbox.board(id) or [*board, local])
        with self._changing(id) as (connection, history):
            self._extend(connection, history, self._entry(Kind.NUMBERS, history.id, data))
        return history

    def override(
        self, id: str, grade: str, *, who: str, why: str = "", revision: int | None = None
    ) -> t.StoredBoard:
        """Sets the board's grade. Giving the machine's own grade confirms it, and needs no reason."""
        with self._changing(id, revision) as (connection, history):
            data = qa.override_data(history, grade, who, why)
            self._extend(connection, history, self._entry(Kind.OVERRIDE, history.id, data))
        return history.show(as_name(id))

    def correct(
        self, id: str, new: t.NewCorrection, *, who: str, revision: int | None = None
    ) -> t.Correction:
        """A later correction of the same defect replaces the earlier one."""
        with self._changing(id, revision) as (connection, history):
            entry = self._entry(
                Kind.CORRECTION, history.id, qa.correction_data(history.show(as_name(id)), new, who)
            )
            self._extend(connection, history, entry)
        return correction(entry)

    def withdraw_end_face(
        self, id: str, end_face_id: str, *, who: str, why: str, revision: int | None = None
    ) -> t.StoredBoard:
        """Its picture stays in the record."""
        with self._changing(id, revision) as (connection, history):
            data = qa.end_face_withdrawal(history.show(), end_face_id, who, why)
            self._extend(connection, history, self._entry(Kind.CORRECTION, history.id, data))
        return history.show(as_name(id))
