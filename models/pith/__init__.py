"""Finding the pith on an end face."""
