"""Image files, as a viewer shows them. Inspection and training both read their pictures here."""

import io
from contextlib import suppress
from itertools import islice
from pathlib import Path

import cv2
import filetype
import numpy as np
import PIL.Image
import PIL.ImageOps
import PIL.ImageSequence

from knotline.grading.messages import Message
from knotline.grading.types import Image

MAX_PIXELS = 250_000_000
"""A 6 m board under a camera that sees 307 mm at 0.1 mm/px is 190 million."""

_FORMATS = ["JPEG", "PNG", "TIFF", "BMP", "WEBP", "AVIF", "PPM"]
_MAX_BYTES = 8 * MAX_PIXELS
_STRIP_PIXELS = 100_000  # a strip stays in the processor's cache while it is converted
_TIFF_PAGE_KIND, _TIFF_PREVIEW, _MOST_PREVIEWS = 254, 1, 16

# Pillow's own limit is under a 6 m board; ours is checked below, before anything is decoded.
PIL.Image.MAX_IMAGE_PIXELS = None
# Fresh memory takes longer to get than a JPEG takes to decode, so Pillow keeps a board's worth: 12 x 16 MB.
PIL.Image.core.set_blocks_max(12)

with suppress(ImportError):  # an extra, since its wheels hold GPL code
    import pillow_heif

    pillow_heif.register_heif_opener()
    _FORMATS.append("HEIF")


class ImageError(ValueError):
    """A file that holds no usable picture. The message reads as a reason."""


class ImageTooLarge(ImageError):
    pass


def read_image(source: bytes | Path, max_pixels: int = MAX_PIXELS) -> Image:
    """8-bit BGR, turned as its EXIF says. What is transparent becomes belt."""
    data = source if isinstance(source, bytes) else _read_file(source)
    if not data:
        raise ImageError(Message("the file is empty"))
    try:
        with PIL.Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
            _check_header(picture, max_pixels)
            PIL.ImageOps.exif_transpose(picture, in_place=True)
            return _to_bgr(picture)
    except ImageError:
        raise
    except PIL.UnidentifiedImageError:
        raise ImageError(_unreadable(data)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, KeyError):
        raise ImageError(Message("the image is truncated or damaged")) from None


def _read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise ImageTooLarge(
                Message("the file is over the limit of {max_bytes} bytes", max_bytes=f"{_MAX_BYTES:,}")
            )
        return path.read_bytes()
    except OSError as error:
        raise ImageError(Message("the file cannot be read: {strerror}", strerror=error.strerror)) from None


def _check_header(picture: PIL.Image.Image, max_pixels: int) -> None:
    if picture.width * picture.height > max_pixels:
        raise ImageTooLarge(
            Message(
                "the image has {width} x {height} pixels; the limit is {max_pixels} in all",
                width=f"{picture.width:,}",
                height=f"{picture.height:,}",
                max_pixels=f"{max_pixels:,}",
            )
        )
    # Neither states which value is white. A 16-bit PGM has mode I too, with white at 65,535.
    if picture.mode == "F" or (picture.mode == "I" and picture.format != "PPM"):
        raise ImageError(
            Message("the image has floating-point, signed or 32-bit pixels: save it with 8 or 16 bits")
        )
    if _has_further_pictures(picture):
        raise ImageError(
            Message(
                "the {format} file holds several pictures: save each as a file of its own",
                format=picture.format,
            )
        )


def _has_further_pictures(picture: PIL.Image.Image) -> bool:
    """A TIFF's previews do not count, nor the previews and depth maps that phones add to a JPEG (MPO)."""
    if picture.format != "TIFF":
        return getattr(picture, "is_animated", False) and picture.format != "MPO"
    pages = islice(PIL.ImageSequence.Iterator(picture), 1, _MOST_PREVIEWS + 1)
    previews = [page.getexif().get(_TIFF_PAGE_KIND, 0) & _TIFF_PREVIEW for page in pages]
    picture.seek(0)
    return not all(previews) or len(previews) == _MOST_PREVIEWS


def _to_bgr(picture: PIL.Image.Image) -> Image:
    width, height = picture.size
    image, rows = np.empty((height, width, 3), np.uint8), max(1, _STRIP_PIXELS // width)
    for top in range(0, height, rows):
        strip, target = picture.crop((0, top, width, min(top + rows, height))), image[top : top + rows]
        if strip.mode.startswith("I"):  # Pillow would clip 16-bit grey, where it scales 16-bit colour
            target[:] = np.asarray(strip)[..., None] >> 8
            continue
        if strip.has_transparency_data:
            pixels = strip.convert("RGBA").convert("RGBa").tobytes()
        else:
            pixels = strip.convert("RGB").tobytes("raw", "RGBX")
        cv2.cvtColor(np.frombuffer(pixels, np.uint8).reshape(-1, width, 4), cv2.COLOR_RGBA2BGR, target)
    return image


def _unreadable(data: bytes) -> str:
    name = (filetype.guess_extension(data) or "").upper()
    if name == "HEIC" and "HEIF" not in _FORMATS:
        return Message("a HEIC file needs `pip install 'knotline[heic]'`, or save it as JPEG")
    if name == "TIF":
        return Message(
            "the TIFF file is damaged, or has floating-point or 32-bit pixels: save it with 8 or 16 bits"
        )
    looks = Message(" (it begins like {name})", name=name) if name else ""
    return Message(
        "the file{looks} is not a JPEG, PNG, TIFF, BMP, WebP, AVIF or PPM image, or is damaged", looks=looks
    )
