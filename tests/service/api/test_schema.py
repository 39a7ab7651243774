"""A short, seeded run of Schemathesis: no 5xx, and no answer that the spec does not describe."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.serving import running

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", 4))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_generated_requests(tmp_path, mode):
    with running(tmp_path, admin_token="fuzz") as serving:
        client, board_id = serving.client(token="fuzz"), serving.pass_board("II")
        schema = schemathesis.openapi.from_dict(client.get(f"{serving.url}/openapi.json").json())
        operations = [result.ok() for result in schema.get_all_operations()]
        tried = set()

        def check(case):
            if case.query and "wait_s" in case.query:
                case.query["wait_s"] = 0
            if "/boards/" in case.path and case.path in tried:
                case.path_parameters["id"] = board_id  # after one unknown id, get past the 404
            tried.add(case.path)
            case.call_and_validate(
                serving.url, headers={"Authorization": "Bearer fuzz"}, checks=CHECKS, timeout=60
            )

        for operation in operations:
            has_input = operation.body or operation.query or operation.path_parameters
            if operation.path != "/api/v1/events" and (has_input or mode is GenerationMode.POSITIVE):
                quick = settings(
                    max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
                )
                quick(given(case=operation.as_strategy(generation_mode=mode))(check))()
        assert len(tried) > 25
