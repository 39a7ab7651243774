"""What a board's end faces have shown of its pith."""

from typing import Literal, NamedTuple

PithState = Literal["unknown", "free", "found"]


class Ends(NamedTuple):
    seen: int = 0
    """How many of the two ends."""
    pith: bool = False

    def state(self, needed: int) -> PithState:
        """One end can show that a board has pith, but it takes `needed` to show that it has none."""
        return "found" if self.pith else "free" if self.seen >= needed else "unknown"


NO_ENDS = Ends()
FREE_OF_PITH = Ends(seen=2)
WITH_PITH = Ends(seen=1, pith=True)
