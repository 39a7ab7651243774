"""Where records are kept. docs/records.md says what is promised, and how."""

from service.store.errors import ImageGone, InvalidRequest, NotFound, StoreError, StoreUnavailable
from service.store.store import Store
from service.store.types import BoardFilter

__all__ = [
    "BoardFilter",
    "ImageGone",
    "InvalidRequest",
    "NotFound",
    "Store",
    "StoreError",
    "StoreUnavailable",
]
