PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench pictures lint static fresh

play: .venv/play
	$(BIN)/pastel-widgets

test: .venv/test
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(TESTS)

bench: .venv/test
	$(BIN)/python -m tests.benchmarks $(ONLY)

pictures: .venv/test
	$(BIN)/python -m scripts.film_games

# The targets below are for changing the project, and need Node as well.

lint: .venv/lint node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

static: .venv/play node_modules
	$(BIN)/python scripts/write_protocol.py
	$(BIN)/python scripts/pack_pictures.py
	cp node_modules/@fontsource-variable/fredoka/LICENSE pastel_widgets/static/LICENSE-fredoka.txt
	cp node_modules/idb-keyval/LICENCE pastel_widgets/static/LICENSE-idb-keyval.txt
	npm run --silent build

# Fails if a built file differs from the one in git.
fresh: static
	git diff --exit-code --stat -- pastel_widgets/static pastel_widgets/runtime/protocol.ts

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/test .venv/lint: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$(@F)]"
	touch $@ .venv/play

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
