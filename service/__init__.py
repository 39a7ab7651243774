"""Wiring: inspection, the line, the store, the API and the command line."""
