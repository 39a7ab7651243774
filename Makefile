PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/serving
	$(BIN)/knotline demo $(ARGS)

test: .venv/developing
	$(BIN)/pytest $(ARGS)

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/serving: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/developing: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[train,dev]"
	touch $@ .venv/serving
