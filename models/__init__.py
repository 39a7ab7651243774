"""The detector and segmenter cascade, its runtimes and its training."""
