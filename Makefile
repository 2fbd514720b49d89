# Needs only make and Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench lock

run: .venv/base.installed
	$(BIN)/scorekeeper serve $(if $(LAN),--lan)

test: .venv/dev.installed
	$(BIN)/pytest $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings

bench: .venv/dev.installed
	$(BIN)/python -m benchmarks $(ARGS)

# Pins the dependencies of pyproject.toml for every platform. Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements/base.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --all-extras -c requirements/base.txt pyproject.toml -o requirements/dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --requirement $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
