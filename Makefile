PYTHON ?= python3
BIN := .venv/bin
WORKERS ?= auto

.PHONY: help demo test lint format docs

help:  ## List the chores.
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile

demo: .venv/core  ## Learn from the example transcripts, in a throwaway home.
	@sh examples/demo.sh $(BIN)/evolve

test: .venv/dev  ## Run the tests.
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

lint: .venv/dev  ## Check style, types and layers.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev  ## Fix what ruff can.
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

docs: .venv/dev  ## Write the generated parts of the manual again.
	$(BIN)/python docs/generate.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@ .venv/core
