# `make play` and `make test` do their own set-up, given Python 3.11 or later.

# Python 3.14 comes last, since the open-hands solver has no build for it.
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3.13 python3.12 python3.11 python3 python3.14; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal
CHROMIUM_ON_PATH := import shutil, sys; from tests.browser.chromium import NAMES; sys.exit(not any(map(shutil.which, NAMES)))

# The tests start many servers and workers, and without bytecode each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-browser test-quick test-hosting test-offline test-package test-benchmarks lint browser constraints

play: .venv/ready-play
	@$(BIN)/whist

# Of the browser tests, this has only the table's shorter ones, so that it takes a few minutes.
test: .venv/ready-test browser
	$(PYTEST) --ignore-glob 'tests/browser/test_*.py' -m "not end_to_end"

test-browser: .venv/ready-test browser
	$(PYTEST) tests/browser

# The tests that need no browser, less those that are marked as slow.
test-quick: .venv/ready-test
	$(PYTEST) --ignore tests/browser -m "not slow"

# The store and server tests again on a PostgreSQL that they start themselves, then the fault tests.
test-hosting: .venv/ready-dev
	$(PYTEST) --postgresql tests/store tests/service tests/server
	$(BIN)/python -m pytest tests/hosting

# Builds the site, and plays with no server in Chromium, WebKit and Firefox.
test-offline: .venv/ready-dev browser
	$(BIN)/python -m pytest tests/offline

# Plays from a new clone, and from the wheel and a git URL installed outside the checkout.
test-package: .venv/ready-dev browser
	$(BIN)/python -m pytest tests/package

# Runs each benchmark at a tiny size, to show that it still works. It measures nothing.
test-benchmarks: .venv/ready-dev browser
	$(PYTEST) tests/benchmarks

lint: .venv/ready-dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" npm run --silent lint

browser: .venv/ready-test
	@test -n "$$CHROMIUM" || $(BIN)/python -c '$(CHROMIUM_ON_PATH)' \
		|| $(BIN)/python -m playwright install chromium \
		|| { echo "The browser tests need Chromium. It is not on PATH and could not be downloaded:" \
			"install it with your package manager, as in 'apt install chromium'." >&2; exit 1; }

# Pins the newest versions that pyproject.toml allows.
constraints: .venv/ready-dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --upgrade --quiet --output-file constraints.txt

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Whist Club needs Python 3.11 or later, and found none." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/ready-play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Whist Club into .venv. This happens once."
	@$(INSTALL) --editable .
	@touch $@

.venv/ready-test .venv/ready-dev: .venv/ready-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[$*]'
	@touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
