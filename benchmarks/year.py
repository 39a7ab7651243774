"""Bytes and processor time for each face, and for a year of them: python -m benchmarks.year FOLDER"""

import tempfile
import time
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
import typer

from knotline.grading.rules import default_rules
from knotline.grading.types import Scale
from knotline.models.cascade import Cascade
from knotline.models.rcnn.finder import Rcnn
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.files import image_files
from knotline.service.inspection.reinspection import StoredFace, inspect_faces
from knotline.service.records import new_id
from knotline.service.store import Store
from knotline.service.store.database import Database, database_url
from knotline.service.store.picture_file import encode_image

FACES_A_YEAR = 20 * 60 * 4000


def database_bytes(folder: Path, url: str | None) -> int:
    """Tables, indexes and the free room in their pages."""
    with closing(Database(database_url(folder, url))) as database, database.read() as connection:
        sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return connection.scalar(sa.text("SELECT pg_database_size(current_database())" if url else sqlite))


def main(boards: Path, mm_per_px: str = "0.15", copies: int = 100, url: str | None = None) -> None:
    """BOARDS holds pictures of whole boards. --url names an empty PostgreSQL database, which is filled."""
    finder, rules, faces = Cascade(), default_rules(), []
    for path in image_files([boards]):
        record = Inspector(finder).inspect_image(
            image := read_image(path), Scale.parse(mm_per_px), None, rules, ""
        )
        faces.append((record, encode_image(image)))
    with tempfile.TemporaryDirectory() as name, Store(folder := Path(name), url) as store:
        before = database_bytes(folder, url)
        for record, _ in faces * copies:
            store.add(record.model_copy(update={"id": new_id()}), None, rules, wait_s=60)
        database = (database_bytes(folder, url) - before) / copies
    for what, total in {
        "database": database,
        "picture": sum(len(picture.data) for _, picture in faces),
        "small picture": sum(len(picture.shrunk().data) for _, picture in faces),
    }.items():
        each = total / len(faces)
        print(f"{what}: {each / 1e3:,.1f} kB a face, {each * FACES_A_YEAR / 1e12:.2f} TB a year")
    second, start_s = Rcnn(None), time.process_time()
    inspect_faces(second, [StoredFace(r, rules.text, picture.data, picture.sha256) for r, picture in faces])
    each_s = (time.process_time() - start_s) / len(faces)
    hours = each_s * FACES_A_YEAR / 100 / 3600
    print(f"reinspection: {each_s:.2f} core-seconds a face, {hours:.0f} hours a year on 100 cores")


if __name__ == "__main__":
    typer.run(main)
