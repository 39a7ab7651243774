"""How much memory this process holds. Linux only."""

import resource
from pathlib import Path


def resident_mb() -> float:
    """In units of 2**20 bytes."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
