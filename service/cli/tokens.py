"""`knotline tokens`: for whoever can read the data folder, and so needs no token."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knotline.service.cli.serve import Config, Data, plain_errors

if TYPE_CHECKING:
    from knotline.service.store import Store

tokens = typer.Typer(no_args_is_help=True, help="Create, list and revoke the API's tokens.")


class Role(StrEnum):
    controller = "controller"
    operator = "operator"
    qa = "qa"
    admin = "admin"


@contextmanager
def _store(config: Path | None, data: Path | None) -> Iterator[Store]:
    from knotline.service.app import open_store
    from knotline.service.settings import load_settings

    with plain_errors(), open_store(load_settings(config, data=data)) as store:
        yield store


@tokens.command()
def create(
    name: Annotated[str, typer.Argument(help="Who holds it. Overrides are recorded under this name.")],
    role: Annotated[Role, typer.Option(case_sensitive=False)],
    config: Config = None,
    data: Data = None,
) -> None:
    """Print a new token. Only its hash is stored, so it cannot be shown again."""
    from pydantic import TypeAdapter, ValidationError

    from knotline.service.store.text_limits import Name

    try:
        name = TypeAdapter(Name).validate_python(name)
    except ValidationError:
        raise typer.BadParameter("a name is one line of 1 to 128 characters") from None
    with _store(config, data) as store:
        token, secret = store.create_token(name, role.value)
        typer.echo(
            f"Token {token.id}, for the service whose data folder is {store.folder.resolve()}:", err=True
        )
        typer.echo(secret)


@tokens.command("list")
def list_tokens(config: Config = None, data: Data = None) -> None:
    """Show each token's id, role, state and name."""
    with _store(config, data) as store:
        for token in store.tokens():
            state = "revoked" if token.revoked_at else "valid"
            typer.echo(f"{token.id}  {token.role:<10}  {state:<7}  {token.created_at:%Y-%m-%d}  {token.name}")


@tokens.command()
def revoke(id: str, config: Config = None, data: Data = None) -> None:
    """End a token. Running services refuse it within seconds."""
    with _store(config, data) as store:
        typer.echo(f"Revoked the token of {store.revoke_token(id).name}.")
