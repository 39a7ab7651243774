"""Rule sets: read, try out, save and activate."""

from datetime import datetime
from typing import Annotated

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field

from knotline.grading.messages import Text, Worded
from knotline.grading.rules import MAX_RULE_CHARACTERS, RuleSet, built_in_rules
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, HEAVY, QA, TheBackend, TheCaller
from knotline.service.api.backend import Backend
from knotline.service.api.queries import Wanted
from knotline.service.line.status import RulesInForce, Status
from knotline.service.store import NotFound
from knotline.service.store.text_limits import Name
from knotline.service.store.types import RuleVersion, WhatIf

router = access.router("rules")

Reference = Annotated[Name, Path(description="A version's hash, or a name for its newest version")]


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(max_length=MAX_RULE_CHARACTERS, description="A rule file, in TOML")


class LimitInWords(Worded):
    key: str = Field(description="Of its indicator in a record")
    what: Text
    allowed: dict[str, Text] = Field(description="By grade, of the grades that it limits")


class CheckedRules(RulesInForce, Worded):
    text: str
    description: str
    limits: list[LimitInWords] = Field(description="Knotline's own are among them")
    numbers: list[str] = Field(description="The named numbers that some grade waits for")
    model_faults: list[Text] = Field(description="Why the model in use cannot serve it; any bars activation")


class ExplainedVersion(CheckedRules):
    version: int | None = Field(None, description="Null for a built-in rule set that was never activated")
    who: str | None = None
    at: datetime | None = None


def _checked(rules: RuleSet, backend: Backend) -> CheckedRules:
    return CheckedRules(
        **dict(RulesInForce.of(rules)),
        text=rules.text,
        description=rules.description,
        limits=[LimitInWords(**limit._asdict()) for limit in rules.explained()],
        numbers=rules.numbers,
        model_faults=rules.blind_spots(backend.status().kinds),
    )


def _named(reference: str, backend: Backend) -> tuple[RuleSet, RuleVersion | None]:
    """A stored version, or else a built-in rule set."""
    try:
        version = backend.store.rule_version(reference)
    except NotFound:
        for rules in built_in_rules().values():
            if reference in (rules.name, rules.hash):
                return rules, None
        raise
    return RuleSet.parse(version.text), version


@router.get("/rules", openapi_extra=ANY_ROLE)
def list_rules(backend: TheBackend, built_in: bool = False) -> list[RuleVersion] | list[CheckedRules]:
    """Every stored version, oldest first, or the built-in rule sets. The status says which is active."""
    if built_in:
        return [_checked(rules, backend) for rules in built_in_rules().values()]
    return backend.store.rule_versions()


@router.post("/rules", openapi_extra=QA, status_code=201)
def save_rules(draft: Draft, backend: TheBackend, caller: TheCaller) -> RuleVersion:
    """Stores the next version of the name in the text. It does not activate it."""
    version = backend.line.store.save_rules(RuleSet.parse(draft.text), who=caller.who)
    backend.line.run_configuration.remember_rule_sets()
    return version


@router.get("/rules/{rules:path}", openapi_extra=ANY_ROLE)
def get_rules(rules: Reference, backend: TheBackend) -> ExplainedVersion:
    """One version or a built-in rule set, with its text and each limit in words."""
    found, version = _named(rules, backend)
    return ExplainedVersion(**dict(_checked(found, backend)) | dict(version or {}))


@router.post("/rules/{rules:path}/activation", openapi_extra=QA)
def activate_rules(rules: Reference, backend: TheBackend, caller: TheCaller) -> Status:
    """This line grades by it from the next board on. It may be built in. No stored board is graded again."""
    backend.line.run_configuration.activate(_named(rules, backend)[0], caller.who)
    return backend.status()


@router.post("/rule-activations", openapi_extra=QA)
def activate_draft(draft: Draft, backend: TheBackend, caller: TheCaller) -> Status:
    """Saves a draft as a version and activates it. A refusal saves nothing."""
    backend.line.run_configuration.activate(RuleSet.parse(draft.text), caller.who)
    return backend.status()


@router.post("/rule-checks", openapi_extra=QA)
def check_rules(draft: Draft, backend: TheBackend) -> CheckedRules:
    """Reads a draft and stores nothing. Each line of a 422's message names a key and the cause."""
    return _checked(RuleSet.parse(draft.text), backend)


@router.post("/what-if", openapi_extra=QA, dependencies=HEAVY)
def what_if(draft: Draft, wanted: Wanted, backend: TheBackend) -> WhatIf:
    """Grades the boards of a search by a draft, from their stored defects. No record is altered."""
    return backend.store.what_if(RuleSet.parse(draft.text), wanted)
