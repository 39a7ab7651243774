"""Why a board was not properly seen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    code: str  # also the code of the alarm that it raises
    message: str

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"
