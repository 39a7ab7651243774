"""Readers of the label formats that mills have. None of them needs PyTorch."""
