"""The file formats in which records leave the service."""
