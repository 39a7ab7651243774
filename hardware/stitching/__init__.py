"""Joins a board's frames into one picture while the board is still passing."""

from hardware.stitching.align import Aligner, EncoderAligner, Motion, OverlapAligner
from hardware.stitching.stitcher import Stitcher
from hardware.stitching.view import FrameView, PictureView

__all__ = ["Aligner", "EncoderAligner", "FrameView", "Motion", "OverlapAligner", "PictureView", "Stitcher"]
