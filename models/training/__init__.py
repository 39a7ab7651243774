"""Data, losses, the training loop and export."""
