"""The line: from gate edges and camera frames to one record for each board."""
