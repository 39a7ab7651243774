"""Tells a file that is missing from one that cannot be reached."""

from pathlib import Path


def exists(path: Path) -> bool:
    """Raises where `Path.exists` would say False: with no permission, or on a failing disk."""
    try:
        path.stat()
    except FileNotFoundError, NotADirectoryError:
        return False
    return True
