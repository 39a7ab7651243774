"""Who holds which token. It answers from a copy of the hashes, so that sign-in needs no database."""

import threading
from typing import Literal

from pydantic import BaseModel

from knotline.service.settings import Settings
from knotline.service.store import Store
from knotline.service.store.journal import Journal, StateKey
from knotline.service.store.reader import StoreReader
from knotline.service.store.tokens import COPY_KEY, token_hash
from knotline.service.store.types import Role, Token


class Caller(BaseModel):
    token_id: str
    name: str
    role: Role | Literal["metrics"]

    @property
    def who(self) -> str:
        """What the records say of this caller. Names need not be unique, so the token's id is part of it."""
        return f"{self.name} [{self.token_id}]"


_TOKENS = StateKey[dict[str, Caller]](COPY_KEY, dict[str, Caller], {})


class TokenCache:
    def __init__(self, settings: Settings, reader: StoreReader, store: Store, journal: Journal) -> None:
        self._reader, self._store, self._journal = reader, store, journal
        self._lock = threading.Lock()  # a list read before a revocation must not be put in place after it
        self._stored = journal.get(_TOKENS)
        configured = [
            (settings.admin_token, Caller(token_id="settings", name="admin", role="admin")),
            (settings.metrics_token, Caller(token_id="settings", name="metrics", role="metrics")),
        ]
        self._configured = {
            token_hash(secret.get_secret_value()): who for secret, who in configured if secret
        }

    def identify(self, secret: str) -> Caller | None:
        sha256 = token_hash(secret)
        return self._stored.get(sha256) or self._configured.get(sha256)

    def holder(self, token_id: str) -> tuple[Caller | None, str]:
        """Who holds a valid token that may sign in, and the token's hash."""
        for sha256, caller in (self._stored | self._configured).items():
            if caller.token_id == token_id and caller.role != "metrics":
                return caller, sha256
        return None, ""

    @property
    def has_admin(self) -> bool:
        return any(caller.role == "admin" for caller in (self._stored | self._configured).values())

    def refresh(self) -> None:
        """Takes in what the command line and other lines have changed."""
        with self._lock:
            in_force = [token for token in self._reader.tokens() if token.revoked_at is None]
            self._keep({token.sha256: _caller(token) for token in in_force})

    def create(self, name: str, role: Role) -> tuple[Token, str]:
        with self._lock:
            token, secret = self._store.create_token(name, role)
            self._keep(self._stored | {token.sha256: _caller(token)})
        return token, secret

    def revoke(self, id: str) -> Token:
        with self._lock:
            token = self._store.revoke_token(id)
            self._keep({sha256: caller for sha256, caller in self._stored.items() if sha256 != token.sha256})
        return token

    def _keep(self, stored: dict[str, Caller]) -> None:
        if stored != self._stored:
            self._journal.commit(_TOKENS.to(stored))
            self._stored = stored  # only now, so that a refused change is tried again


def _caller(token: Token) -> Caller:
    return Caller(token_id=token.id, name=token.name, role=token.role)
