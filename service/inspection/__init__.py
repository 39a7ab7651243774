"""From a board's pixels to its record."""

from grading.types import IMAGE_SUFFIXES
from service.inspection.inspector import BoardScan, Inspector
from service.inspection.reading import MAX_PIXELS, ImageError, ImageTooLarge, read_image

__all__ = [
    "IMAGE_SUFFIXES",
    "MAX_PIXELS",
    "BoardScan",
    "ImageError",
    "ImageTooLarge",
    "Inspector",
    "read_image",
]
