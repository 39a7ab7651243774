# By its full name, because plain `python3` may be another release.
RELEASE := python$(shell cat .python-version)
PYTHON ?= $(RELEASE)
BIN := .venv/bin

.PHONY: demo test lint installed

demo: .venv/serving
	$(BIN)/knotline demo $(ARGS)

# Two files at a time, with one PyTorch thread each. In their own order, the long training tests come early.
test: .venv/developing
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The main job from an installed wheel, with no extras.
installed: .venv/developing
	$(BIN)/python -m venv --clear build/installed
	build/installed/bin/pip install --quiet .
	$(BIN)/python .ci/main_job.py build/installed/bin/knotline

$(BIN)/$(RELEASE):
	@$(PYTHON) --version 2> /dev/null | grep -qF "Python $(RELEASE:python%=%)." \
		|| { echo "Knotline needs $(RELEASE). Install it, or give its path: make PYTHON=..." >&2; exit 1; }
	@! test -e .venv || { echo ".venv has no $(RELEASE). Remove .venv, and run make again." >&2; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/serving: pyproject.toml | $(BIN)/$(RELEASE)
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/developing: pyproject.toml | $(BIN)/$(RELEASE)
	$(BIN)/pip install --quiet --editable ".[train,dev]"
	touch $@ .venv/serving
