"""A private PostgreSQL from Debian's binaries. It listens only on a socket in its own temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

PROGRAMS = os.pathsep.join(
    [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), *os.get_exec_path()]
)


class Postgres:
    def __init__(self, pg_ctl, *settings):
        self._pg_ctl, self._settings = pg_ctl, settings
        self._numbers = itertools.count()
        self.folder = Path(tempfile.mkdtemp(prefix="knotline-pg-"))  # a socket's path must be short
        self._url = f"postgresql://knotline@/postgres?host={self.folder}"
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self._control(
            "init", "-o", "--no-sync --auth=trust --username=knotline --encoding=UTF8 --locale=C.UTF-8"
        )
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            shutil.rmtree(self.folder)

    def start(self):
        settings = " ".join(f"-c {setting}" for setting in ("listen_addresses=", *self._settings))
        self._control("start", "-l", self.folder / "log", "-o", f"-k {self.folder} {settings}")

    def crash(self):
        self._control("stop", "--mode=immediate")

    def new_database(self):
        """The URL of an empty schema. To a store it is as good as a database, and far quicker to make."""
        name = f"records{next(self._numbers)}"
        self._execute(f"CREATE SCHEMA {name}")
        return f"{self._url}&options=-csearch_path%3D{name}"

    def drop_database(self, url):
        self._execute(f"DROP SCHEMA {url.rpartition('%3D')[2]} CASCADE")

    def _execute(self, statement):
        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(statement)

    def _control(self, *arguments):
        command = [self._pg_ctl, "-D", self.folder / "data", "--timeout=300", "--silent", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
