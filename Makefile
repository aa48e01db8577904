PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test lint bundle bench site

lab: .venv/lab-installed
	$(BIN)/ipypuzzles $(ARGS)

test: .venv/dev-installed .venv/pyodide.tar.bz2
	scripts/install-browser $(BIN)/python
	$(BIN)/pytest $(ARGS)

lint: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc
	node scripts/bundle.mjs --check

bundle: node_modules/.package-lock.json
	node scripts/bundle.mjs

site: .venv/site-installed
	$(BIN)/python scripts/make_site.py site $(ARGS)

bench: .venv/dev-installed .venv/peers/installed
	$(BIN)/python benchmarks/run.py

.venv/peers/installed: benchmarks/peers.txt
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/python -m pip install --quiet --requirement $<
	touch $@

.venv/pyodide.tar.bz2: scripts/offline_pyodide.py node_modules/.package-lock.json | $(BIN)/python
	$(BIN)/python $< $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
