"""All access to the records."""

import sqlite3
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from knotline.grading.messages import Message
from knotline.grading.rules import RuleSet
from knotline.service.store import (
    assemblies,
    catalogue,
    ledger,
    piece_ids,
    tokens,
)
from knotline.service.store import types as t
from knotline.service.store.chain import Kind
from knotline.service.store.errors import (
    StoreUnavailable,
)
from knotline.service.store.schema import to_us
from knotline.service.store.store_base import WAIT_S
from knotline.service.store.store_boards import BoardCalls
from knotline.service.store.types import NewAssembly


class Store(BoardCalls):
    """One line's access to the records. Thread-safe, and it opens while the database is away.

    `add`, `start_batch`, `log_activation` and `log_reference_check` go through the outbox and work without
    the database, as do `local_result` and most `add_numbers`. `get`, `find` and `image` see what waits there.
    All else then raises `StoreUnavailable`.
    """

    # Tracing

    def wait_for_pieces(self, new: NewAssembly) -> None:
        for id in {piece_ids.split(piece)[0] for piece in new.pieces}:
            if self._outbox.is_waiting(id) and not self._forwarder.wait_for(id, WAIT_S):
                raise StoreUnavailable(Message("this record is still on its way to the database"))

    def add_assembly(self, new: NewAssembly, parts: list[dict[str, Any]], *, who: str) -> None:
        """After `wait_for_pieces`, with what `parts_of` gives."""
        with self._write() as connection:
            assemblies.add(connection, new, parts, who, self._entry)

    # Rule sets, batches and the reference board

    def save_rules(self, rules: RuleSet, *, who: str) -> t.RuleVersion:
        """Makes it the next version of its name, unless this very text is stored already."""
        with self._write() as connection:
            ledger.record(connection, catalogue.rules_entry(rules, self.line, who, to_us(self._clock())))
            return catalogue.rule_version(connection, rules.hash)

    def log_activation(self, rules: RuleSet, *, who: str) -> None:
        self._send_rules(rules, who)
        self._send(Kind.ACTIVATION, rules.hash, {"name": rules.name, "who": who})

    def start_batch(self, batch: t.Batch, *, who: str) -> None:
        self._send(Kind.BATCH, batch.name, {**_fields(batch, t.Batch), "who": who})

    def log_reference_check(self, check: t.ReferenceCheck, *, who: str) -> None:
        self._send(Kind.REFERENCE, check.board_id, {**_fields(check, t.ReferenceCheck), "who": who})

    # Tokens

    def create_token(self, name: str, role: t.Role) -> tuple[t.Token, str]:
        """The token and its secret, which cannot be had again."""
        with self._write() as connection:
            return tokens.create(connection, name, role, self._clock())

    def revoke_token(self, id: str) -> t.Token:
        with self._write() as connection:
            token = tokens.revoke(connection, id, self._clock())
        with suppress(sqlite3.Error):  # the service may be stopped, and must not start with it in its copy
            tokens.forget_copy(self._outbox, token)
        return token


def _fields(value: BaseModel, model: type[BaseModel]) -> dict[str, Any]:
    return value.model_dump(mode="json", include=set(model.model_fields))
