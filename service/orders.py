"""The line's standing orders: whether to inspect, the batch, and the rules. They outlast a restart."""

import threading
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from grading.rules import RuleSet, default_rules
from service.journal import Journal
from service.store import NotFound, Store, StoreUnavailable
from service.store.types import Batch
from service.text import Name


class NewBatch(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: Name
    species: Name | None = None
    nominal_length_mm: float | None = Field(None, gt=0, le=30_000)
    nominal_width_mm: float | None = Field(None, gt=0, le=1000)
    nominal_thickness_mm: float | None = Field(
        None, gt=0, le=300, description="Sets the scale, since a thicker board is nearer to the camera"
    )
    rules: Name | None = Field(None, description="A stored rule set's name or hash. Default: the active set")


@dataclass(frozen=True)
class Standing:
    armed: bool
    batch: Batch | None
    batch_rules: RuleSet | None
    active_rules: RuleSet

    @property
    def rules(self) -> RuleSet:
        return self.batch_rules or self.active_rules


class Orders:
    """`now` is replaced whole, so the line reads one consistent set of orders without a lock."""

    def __init__(self, store: Store, journal: Journal) -> None:
        self._store, self._journal = store, journal
        self._lock = threading.Lock()
        if kept := journal.get("orders"):
            self.now = Standing(
                kept["armed"],
                kept["batch"] and Batch(**kept["batch"]),
                kept["batch_rules"] and RuleSet.parse(kept["batch_rules"]),
                RuleSet.parse(kept["active_rules"]),
            )
        else:
            # The text is kept from now on, so that an upgrade with other defaults changes no grade.
            self.now = Standing(True, None, None, default_rules())
            self.activate(self.now.rules, who="first start")

    def arm(self, armed: bool, who: str) -> None:
        with self._lock:
            if armed != self.now.armed:
                self._change(("armed" if armed else "disarmed", {"who": who}), armed=armed)

    def start_batch(self, new: NewBatch, who: str) -> Batch:
        own_rules = self._named_rules(new.rules) if new.rules else None
        with self._lock:
            batch = _with_rules(new.model_dump(exclude={"rules"}), own_rules or self.now.active_rules)
            self._change(("batch", {"batch": batch, "who": who}), batch=batch, batch_rules=own_rules)
        self._store.start_batch(batch, who=who)
        return batch

    def end_batch(self, who: str) -> None:
        with self._lock:
            if self.now.batch:
                self._change(("batch", {"batch": None, "who": who}), batch=None, batch_rules=None)

    def activate(self, rules: RuleSet, who: str) -> None:
        """From the next board on. A batch that chose a rule set of another name keeps its own."""
        self._store.log_activation(rules, who=who)
        with self._lock:
            batch, own = self.now.batch, self.now.batch_rules
            if own and own.name == rules.name:
                own = rules
            batch = batch and _with_rules(dict(batch), own or rules)
            event = ("rules", {"name": rules.name, "hash": rules.hash, "who": who})
            self._change(event, active_rules=rules, batch_rules=own, batch=batch)

    def remember_rule_sets(self) -> None:
        """Keeps each name's newest text at hand, for a change of batch while the database is away."""
        newest = {version.name: version.text for version in self._store.rule_versions()}
        if newest != self._journal.get("rule_sets"):
            self._journal.commit(rule_sets=newest)

    def _named_rules(self, name: str) -> RuleSet:
        # The active set's name means its active version, though QA may have saved a later one.
        if name in (self.now.active_rules.name, self.now.active_rules.hash):
            return self.now.active_rules
        try:
            return RuleSet.parse(self._store.rule_version(name).text)
        except StoreUnavailable:
            for rules in map(RuleSet.parse, self._journal.get("rule_sets", {}).values()):
                if name in (rules.name, rules.hash):
                    return rules
            raise NotFound(f"the database is away, and this line knows no rule set {name!r}") from None

    def _change(self, event: tuple[str, dict[str, Any]], **changes: Any) -> None:
        self.now = now = replace(self.now, **changes)
        kept = {
            "armed": now.armed,
            "batch": now.batch,
            "batch_rules": now.batch_rules and now.batch_rules.text,
            "active_rules": now.active_rules.text,
        }
        self._journal.commit(event, orders=kept)


def _with_rules(batch: dict[str, Any], rules: RuleSet) -> Batch:
    return Batch(**batch | {"rules_name": rules.name, "rules_hash": rules.hash})
