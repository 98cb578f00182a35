PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/eschema learn --topic "going to a store" -n 20

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

.venv/installed-dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --editable ".[dev]"
	touch $@ .venv/installed

$(BIN)/pip:
	$(PYTHON) -m venv .venv
