"""Joins a board's frames into one picture while the board is still passing."""

from hardware.stitching.align import Aligner, EncoderAligner, LearnedAligner, Motion, OverlapAligner
from hardware.stitching.stitcher import Stitcher
from hardware.stitching.view import FrameView, PictureView

__all__ = [
    "Aligner",
    "EncoderAligner",
    "FrameView",
    "LearnedAligner",
    "Motion",
    "OverlapAligner",
    "PictureView",
    "Stitcher",
]
