"""Learned alignment of overlapping frames, served without torch."""
