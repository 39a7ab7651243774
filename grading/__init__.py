"""Defects, measurements, rule sets, grades and cut plans. Pure: no I/O."""
