"""Measures a model against labelled pictures."""
