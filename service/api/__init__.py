"""The REST API. docs/api.md describes it; `/openapi.json` is its reference."""
