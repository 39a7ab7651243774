"""Search, lookup, summary, export and what-if on a large store: python -m benchmarks.store --help

The boards are made up, ten a minute on two lines, and graded by the real rules. They are loaded in bulk, but
as a true chain: --verify checks it. Without --url, a private PostgreSQL is started.
"""

import itertools
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from datetime import timedelta
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, Literal

import sqlalchemy as sa
import typer

from knotline.grading.rules import RuleSet
from knotline.service.simulation.endurance import resident_mb
from knotline.service.store import BoardFilter, Store, catalogue, schema
from knotline.service.store.board import BoardHistory
from knotline.service.store.chain import Entry, Head, Kind
from knotline.service.store.database import Database, database_url
from knotline.service.store.face_entry import face_entry
from tests.postgres import PROGRAMS, Postgres
from tests.service.store.making import RULES, START, defect, face, graded

STEP = timedelta(seconds=6)
BATCH_SIZE = 2000
OVERRIDE_EVERY = 500
KIND_WEIGHTS = {"live_knot": 64, "dead_knot": 36, "resin": 13, "marrow": 7, "knot_void": 2}
TABLES = schema.entries, schema.boards, schema.faces, schema.board_kinds


def patterns(defects: int) -> list[tuple[Entry, dict[str, list[dict[str, Any]]]]]:
    """A few hundred boards with blanks for what differs. One is ungraded, and one has a rare kind."""
    chance = random.Random(0)
    blanks = {
        "id": "@id",
        "line": "@line",
        "batch": "@batch",
        "external_id": "@number",
        "inspected_at": START,
    }
    records = [face("ungraded", **blanks), face(kind="blue_stain", **blanks)]
    for number in range(331):
        kinds = chance.choices([*KIND_WEIGHTS], [*KIND_WEIGHTS.values()], k=chance.randint(0, 2 * defects))
        found = [defect(kind, chance.randint(50, 4650), chance.randint(3, 22), points=4) for kind in kinds]
        records.append(graded(found, 4700, borderline=number % 10 == 0, **blanks))
    made = []
    for number, record in enumerate(records):
        record.rules_name, record.rules_hash = RULES.name, RULES.hash
        entry = face_entry(record, RULES, {"missing": "no picture was taken"}, number % 100 == 5, None)
        made.append((entry, BoardHistory([entry]).rows()))
    return made


def board_id(number: int) -> str:
    return f"{number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}"  # scattered, as real ids are


def rows_of(count: int, defects: int) -> Iterator[tuple[str, dict[str, Any]]]:
    heads: dict[str, Head] = {}
    positions = itertools.count(1)

    def linked(entry: Entry) -> dict[str, Any]:
        entry.link(next(positions), heads.get(entry.line, Head()))
        heads[entry.line] = entry.head
        return vars(entry)

    yield "entries", linked(catalogue.rules_entry(RULES, "line-1", "benchmark", schema.to_us(START)))
    for number, (pattern, rows) in zip(range(count), itertools.cycle(patterns(defects))):
        id, line, batch = board_id(number), f"line-{number % 2 + 1}", f"batch-{number // BATCH_SIZE}"
        at = START + number * STEP
        at_us = schema.to_us(at)
        body = pattern.body.replace("@id", id, 1).replace(
            '"@line","batch":"@batch","external_id":"@number","calibration":null,'
            '"inspected_at":"2026-03-02T06:00:00Z"',
            f'"{line}","batch":"{batch}","external_id":"{number}","calibration":null,"inspected_at":"{at.isoformat()}"',
        )
        yield "entries", linked(entry := Entry(id, line, "face", id, at_us, body))
        if number % OVERRIDE_EVERY == 7:
            data = {"grade": "reject", "was": rows["boards"][0]["grade"], "who": "qa", "why": "decay"}
            yield "entries", linked(override := Entry.new(f"{id}-qa", line, Kind.OVERRIDE, id, at_us, data))
            rows = BoardHistory([entry, override]).rows()
        own = {"id": id, "line": line, "batch": batch, "external_id": str(number), "inspected_us": at_us}
        own["position"] = own["board_position"] = entry.position
        for table, table_rows in rows.items():
            for row in table_rows:
                yield table, row | own
    yield from (("heads", {"line": line, **head._asdict()}) for line, head in heads.items())


def fill(database: Database, count: int, defects: int) -> None:
    database.migrate()
    tables = {table.name: table for table in (*TABLES, schema.heads)}
    pick = {name: itemgetter(*table.columns.keys()) for name, table in tables.items()}
    indexes = [index for table in TABLES for index in table.indexes]
    with database.load() as connection:
        if connection.scalar(sa.select(sa.exists().select_from(schema.entries))):
            raise typer.BadParameter("the database must be empty")
        for index in indexes:
            index.drop(connection)
        cursor: Any = connection.connection.cursor()
        for chunk in itertools.batched(rows_of(count, defects), 50_000, strict=False):
            for name, table in tables.items():
                values = [pick[name](row) for row_table, row in chunk if row_table == name]
                into = f"{name} ({', '.join(table.columns.keys())})"
                if database.is_sqlite:
                    cursor.executemany(f"INSERT INTO {into} VALUES ({','.join('?' * len(table.c))})", values)
                else:
                    with cursor.copy(f"COPY {into} FROM STDIN") as copy:
                        for row in values:
                            copy.write_row(row)
        for index in indexes:
            index.create(connection)
        if not database.is_sqlite:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have


def measure(store: Store, count: int, repeats: int, what_if_boards: int, verify: bool) -> None:
    chance = random.Random(1)

    def report(name: str, call: Callable[[int], object]) -> None:
        """Each call is about another, random board."""
        times_ms = []
        for _ in range(repeats):
            number, start_s = chance.randrange(count), time.perf_counter()
            call(number)
            times_ms.append((time.perf_counter() - start_s) * 1000)
        print(f"  {name:44} median {statistics.median(times_ms):7.1f} ms, worst {max(times_ms):7.1f} ms")

    def batch(number: int) -> BoardFilter:
        return BoardFilter(batch=f"batch-{number // BATCH_SIZE}")

    def shift(number: int) -> BoardFilter:
        return BoardFilter(since=START + number * STEP, until=START + number * STEP + timedelta(hours=8))

    searches: list[dict[str, Any]] = [
        {},
        {"grade": "II"},
        {"grade": "ungraded"},
        {"kind": "dead_knot"},
        {"kind": "blue_stain"},
        {"kind": "crack"},  # no board has one
        {"line": "line-2"},
        {"overridden": True},
        {"review": "any"},
        {"review": "sample"},
        {"grade": "reject", "kind": "knot_void", "line": "line-1"},
        {"grade": "ungraded", "kind": "live_knot"},  # each is found, but never both
    ]
    for conditions in searches:
        wanted = BoardFilter(**conditions)
        name = "page " + " ".join(f"{key}={value}" for key, value in conditions.items())
        report(name, lambda n, wanted=wanted: store.search(wanted, f"{schema.to_us(START + n * STEP)}_0"))
    report("page of a batch", lambda n: store.search(batch(n)))
    report("page of a shift", lambda n: store.search(shift(n)))
    report("lookup by id", lambda n: store.get(board_id(n)))
    report("lookup by external id", lambda n: store.result(store.find(str(n))))
    report("shift summary", lambda n: store.summary(shift(n)))
    report("shift summary, one line", lambda n: store.summary(shift(n).model_copy(update={"line": "line-1"})))
    report("batch summary", lambda n: store.summary(batch(n)))
    report("shift Pareto", lambda n: store.pareto(shift(n)))
    report("shift trend", lambda n: store.trend(shift(n), timedelta(minutes=10)))
    report("agreement, all boards", lambda n: store.agreement())
    record = face()
    report("save a record", lambda n: store.add(record.model_copy(update={"id": f"new-{n}"}), None, RULES))

    start_s = time.perf_counter()
    draft = RuleSet.parse(RULES.text.replace("0.25", "0.22"))
    result = store.what_if(draft, limit=what_if_boards)
    print(
        f"  what-if on {result.boards:,} boards: {time.perf_counter() - start_s:.1f} s, {result.moved:,} move"
    )

    start_s, memory_mb = time.perf_counter(), []
    for exported, row in enumerate(store.export_rows(), 1):
        row.model_dump_json()
        if exported % 1000 == 1:
            memory_mb.append(resident_mb())
    print(
        f"  export of {exported:,} boards: {time.perf_counter() - start_s:.1f} s, "
        f"memory {memory_mb[0]:.0f} MB at the start and {max(memory_mb):.0f} MB at most"
    )
    if verify:
        start_s = time.perf_counter()
        print(f"  verify: {store.verify().problem_count} findings in {time.perf_counter() - start_s:.1f} s")


def main(
    boards: Annotated[int, typer.Option(min=1)] = 1_000_000,
    defects: Annotated[int, typer.Option(help="Mean number a board.")] = 4,
    only: Annotated[Literal["sqlite", "postgresql"] | None, typer.Option(help="Default: both.")] = None,
    url: Annotated[str | None, typer.Option(help="An empty PostgreSQL database to fill.")] = None,
    what_if_boards: int = 100_000,
    repeats: int = 20,
    verify: bool = False,
) -> None:
    for kind in [only] if only else ["sqlite", "postgresql"]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            own_url = None if kind == "sqlite" else url
            if kind != "sqlite" and url is None:
                server = Postgres(
                    shutil.which("pg_ctl", path=PROGRAMS),
                    "max_wal_size=8GB",
                    "wal_level=minimal",
                    "max_wal_senders=0",
                )
                own_url = stack.enter_context(server).new_database()
            start_s = time.perf_counter()
            with closing(Database(database_url(folder, own_url))) as filled:
                fill(filled, boards, defects)
            print(f"{kind}: {boards:,} boards, filled in {time.perf_counter() - start_s:.0f} s")
            measure(stack.enter_context(Store(folder, own_url)), boards, repeats, what_if_boards, verify)


if __name__ == "__main__":
    typer.run(main)
