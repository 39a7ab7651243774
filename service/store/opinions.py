"""The records as `knotline reinspect` uses them.

It goes round `Store` and the spool: a process of low priority must hold no lock that the line waits for.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from grading.rules import RuleSet
from service.images import BoardImage
from service.records import BoardRecord
from service.store import catalogue, chain, ledger, search
from service.store.board import BoardStory
from service.store.chain import Entry, Kind, compact_json
from service.store.database import Database
from service.store.errors import ImageGone
from service.store.pictures import Pictures
from service.store.schema import to_us
from service.store.types import BoardFilter


@dataclass(frozen=True)
class Judge:
    """A model, as its opinions name it. With another `min_score` it is another judge."""

    model: str
    model_hash: str
    min_score: float | None = None

    def opinion_id(self, story: BoardStory) -> str:
        """The same until the board gains a face, so the database takes each opinion once."""
        key = compact_json([self.model_hash, self.min_score, *(face.id for face in story.faces)])
        return f"opinion-{hashlib.sha256(key.encode()).hexdigest()[:32]}"


class Opinions:
    def __init__(self, database: Database, pictures: Pictures, line: str) -> None:
        self._database, self._pictures, self._line = database, pictures, line
        self._rules: dict[str, RuleSet] = {}

    def boards(self, wanted: BoardFilter) -> Iterator[BoardStory]:
        """Newest first. Each is read when its turn comes, since a run may take hours."""
        read = self._database.read
        for id in search.scan(read, wanted, search.KEYS, lambda _, rows: [r.id for r in rows], newest=True):
            with read() as connection:
                story = ledger.story_of(connection, id)
            yield story

    def rules(self, face: Entry) -> RuleSet:
        """The rule set that graded this face."""
        hash = face.data["record"]["rules_hash"]
        if hash not in self._rules:
            with self._database.read() as connection:
                self._rules[hash] = RuleSet.parse(catalogue.rule_version(connection, hash).text)
        return self._rules[hash]

    def picture(self, story: BoardStory, face: Entry) -> BoardImage:
        """Only the very picture that the record names."""
        image = self._pictures.open(face, story.image_missing(face))
        if self._pictures.sha256(face.data["image"]["path"]) != face.data["image"]["sha256"]:
            raise ImageGone("the picture is not the one that was stored: run `knotline verify`")
        return image

    def add(self, story: BoardStory, judge: Judge, records: list[BoardRecord], *, keep: bool) -> BoardStory:
        """The board with this opinion of its faces. Unless `keep`, nothing is written."""
        faces = {record.id: record.model_dump(mode="json") for record in records}
        data, now_us = {**vars(judge), "faces": faces}, to_us(datetime.now(UTC))
        entry = Entry.new(judge.opinion_id(story), self._line, Kind.OPINION, story.id, now_us, data)
        if not keep:
            story.tell(entry)
            return story
        with self._database.write() as connection:
            story = ledger.story_of(connection, story.id)  # QA may have judged it meanwhile
            if not chain.by_id(connection, entry.id):
                ledger.extend(connection, story, entry)
        return story
