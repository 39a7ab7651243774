"""Browsers that are signed in. A cookie holds a secret that the server can end, and never a token."""

import secrets
import threading
import time
from collections.abc import Callable

from knotline.service.api.token_cache import Caller, TokenCache
from knotline.service.store.journal import Journal, StateKey
from knotline.service.store.tokens import token_hash

LINK_LASTS_S = 15 * 60
SIGN_IN_LASTS_S = 24 * 3600
# A screen over the line must come back by itself after a power cut. One that can change records must not.
OPERATOR_SIGN_IN_LASTS_S = 365 * 86_400
MOST_PER_TOKEN = 100

FIRST_ADMIN = Caller(token_id="start-link", name="admin", role="admin")
"""Whoever opens the link that a service with no admin token prints. It has no token behind it."""

_ENDS_S = StateKey[dict[str, dict[str, float]]]("sign_ins", dict[str, dict[str, float]], {})


class SignIns:
    """Sign-ins outlast a restart, as hashes in the journal. Links do not."""

    def __init__(self, tokens: TokenCache, journal: Journal, clock: Callable[[], float] = time.time) -> None:
        self._tokens, self._journal, self._clock = tokens, journal, clock
        self._lock = threading.Lock()
        self._ends_s = journal.get(_ENDS_S)  # by token id, then by hash
        self._links: dict[str, tuple[str, float]] = {}

    def new_link(self, token_id: str) -> str:
        """A path that signs one browser in as this token's holder."""
        code = secrets.token_urlsafe(32)
        self._links[token_hash(code)] = token_id, self._clock() + LINK_LASTS_S
        return f"/?link={code}"

    def use_link(self, code: str) -> Caller | None:
        token_id, ends_s = self._links.pop(token_hash(code), ("", 0.0))
        return self._holder(token_id)[0] if self._clock() < ends_s else None

    def begin(self, caller: Caller) -> str:
        """The cookie's value."""
        cookie = f"{caller.token_id}.{secrets.token_urlsafe(32)}"
        lasts_s = OPERATOR_SIGN_IN_LASTS_S if caller.role == "operator" else SIGN_IN_LASTS_S
        with self._lock:
            newest = list(self._ends_s.get(caller.token_id, {}).items())[1 - MOST_PER_TOKEN :]
            self._keep(caller.token_id, dict(newest) | {self._hash(cookie): self._clock() + lasts_s})
        return cookie

    def identify(self, cookie: str) -> Caller | None:
        ends_s = self._ends_s.get(_token_id(cookie), {}).get(self._hash(cookie), 0)
        return self._holder(_token_id(cookie))[0] if self._clock() < ends_s else None

    def end(self, cookie: str) -> None:
        with self._lock:
            others = dict(self._ends_s.get(_token_id(cookie), {}))
            if others.pop(self._hash(cookie), None):
                self._keep(_token_id(cookie), others)

    def _holder(self, token_id: str) -> tuple[Caller | None, str]:
        return (FIRST_ADMIN, "") if token_id == FIRST_ADMIN.token_id else self._tokens.holder(token_id)

    def _hash(self, cookie: str) -> str:
        """It covers the token too, so that another admin token in the settings ends the sign-in."""
        return token_hash(cookie + self._holder(_token_id(cookie))[1])

    def _keep(self, token_id: str, ends_s: dict[str, float]) -> None:
        now_s = self._clock()
        kept = {
            id: running
            for id, each in (self._ends_s | {token_id: ends_s}).items()
            if (running := {hash: end_s for hash, end_s in each.items() if now_s < end_s})
        }
        self._journal.commit(_ENDS_S.to(kept))
        self._ends_s = kept  # only now, so that a refused change can be repeated


def _token_id(cookie: str) -> str:
    return cookie.partition(".")[0]
