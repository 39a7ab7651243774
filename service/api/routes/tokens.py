"""Tokens, and the caller's own name and sign-in."""

from datetime import datetime

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

from knotline.service.api import access
from knotline.service.api.access import ADMIN, ANY_ROLE, TheBackend, TheCaller
from knotline.service.api.middleware import cookie_name, sign_in_cookie
from knotline.service.api.token_cache import Caller
from knotline.service.store.text_limits import Name
from knotline.service.store.types import Role

router = access.router("tokens")


class NewToken(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name = Field(description="Who holds it. Overrides are recorded under this name")
    role: Role


class TokenInfo(BaseModel):
    id: str
    name: str
    role: Role
    created_at: datetime
    revoked_at: datetime | None


class IssuedToken(TokenInfo):
    token: str = Field(description="Shown this once: only its hash is stored")
    sign_in_link: str = Field(description="A path that signs one browser in, once, within 15 minutes")


@router.get("/me", openapi_extra=ANY_ROLE)
async def who_am_i(caller: TheCaller) -> Caller:
    """The name and role of the token that was sent."""
    return caller


@router.delete("/session", openapi_extra=ANY_ROLE, status_code=204)
def sign_out(request: Request, response: Response) -> None:
    """Ends this browser's sign-in and its open streams. The token stays valid."""
    request.app.state.sign_ins.end(sign_in_cookie(request))
    response.delete_cookie(cookie_name(request))


@router.get("/tokens", openapi_extra=ADMIN)
def list_tokens(backend: TheBackend) -> list[TokenInfo]:
    """Oldest first, revoked ones too. Tokens given in the settings are not among them."""
    return [TokenInfo(**dict(token)) for token in backend.store.tokens()]


@router.post("/tokens", openapi_extra=ADMIN, status_code=201)
def create_token(new: NewToken, request: Request, backend: TheBackend) -> IssuedToken:
    """It works on every line that shares the database."""
    token, secret = backend.token_cache.create(new.name, new.role)
    link = request.app.state.sign_ins.new_link(token.id)
    return IssuedToken(**dict(token), token=secret, sign_in_link=link)


@router.delete("/tokens/{id}", openapi_extra=ADMIN)
def revoke_token(id: str, backend: TheBackend) -> TokenInfo:
    """At once on this line, and within seconds on others. Its open streams end."""
    return TokenInfo(**dict(backend.token_cache.revoke(id)))
