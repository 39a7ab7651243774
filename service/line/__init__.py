"""The line: from gate edges and camera frames to one record for each board."""

from service.line.real import real_line
from service.line.simulated import simulated_line

__all__ = ["real_line", "simulated_line"]
