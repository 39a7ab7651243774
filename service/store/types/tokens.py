"""Who may call the API."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

Role = Literal["controller", "operator", "qa", "admin"]


class Token(BaseModel):
    id: str
    name: str
    role: Role
    sha256: str = Field(repr=False)
    created_at: datetime
    revoked_at: datetime | None = None
