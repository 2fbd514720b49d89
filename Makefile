# Needs only make and Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses=auto
# The tests start many processes, which would each compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-routes test-system test-postgresql test-package test-windows installer lint bench messages lock

# Takes PORT=8000, and LAN=1 to let phones connect.
run: .venv/base.installed
	$(BIN)/scorekeeper serve $(if $(filter-out 0,$(LAN)),--lan)

test: .venv/dev.installed
	$(PYTEST) --dist=worksteal -m "not routes and not system and not package" $(ARGS)

# The walks over every route, as everybody who may come by.
test-routes: .venv/dev.installed
	$(PYTEST) --dist=worksteal -m "routes and not system" $(ARGS)

# Real servers, commands and browsers. The tests of a file stay together, since they share a browser.
test-system: .venv/dev.installed
	$(PYTEST) --dist=loadfile --maxprocesses=4 -m "system and not package" $(ARGS)

# The tests that use the database, again on a throwaway PostgreSQL.
test-postgresql: .venv/dev.installed
	$(BIN)/python -m tests.support.services $(PYTEST) --dist=worksteal --database-only $(ARGS)

# Installs a wheel, the last commit and a fresh clone, and runs each.
test-package: .venv/dev.installed
	$(PYTEST) --dist=loadfile -m package tests/package $(ARGS)

# The installer at work under Wine. Needs Xvfb, xdotool and MinGW's binutils too.
test-windows: installer
	$(BIN)/pytest -m package tests/windows $(ARGS)

# Writes dist/Scorekeeper-VERSION-setup.exe. Needs Linux on x86-64, with NSIS and Wine.
installer: .venv/dev.installed
	$(BIN)/python -m installer

# Needs Node.js 20 too.
lint: .venv/dev.installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings
	npm run --silent lint

bench: .venv/dev.installed
	$(BIN)/python -m benchmarks $(ARGS)

# Extracts, merges and compiles the translations. Needs GNU gettext.
messages: .venv/dev.installed
	$(BIN)/python -m tests.support.catalogues

# Pins the dependencies of pyproject.toml for every platform. Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements/base.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --all-extras -c requirements/base.txt pyproject.toml -o requirements/dev.txt

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --requirement $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
