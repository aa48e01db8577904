PYTHON ?= python3
BIN := .venv/bin
# scripts/install-node may put Node here.
WITH_NODE := PATH="$$PWD/.venv/node/bin:$$PATH"

# Tests start hundreds of Pythons, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: lab test test-hosts lint bundle bench docs site pictures node

lab: .venv/lab-installed
	$(BIN)/ipypuzzles $(ARGS)

test: .venv/dev-installed node_modules/.package-lock.json
	scripts/install-browser $(BIN)/python
	$(BIN)/pytest --numprocesses=2 --dist=worksteal $(ARGS)

test-hosts: .venv/hosts-installed .venv/pyodide.tar.bz2
	scripts/install-browser $(BIN)/python
	scripts/install-hosts
	$(BIN)/pytest --numprocesses=2 --dist=loadfile tests/hosts $(ARGS)

lint: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(WITH_NODE) npx biome ci --error-on-warnings
	$(WITH_NODE) npx tsc
	$(WITH_NODE) node scripts/bundle.mjs --check

bundle: node_modules/.package-lock.json
	$(WITH_NODE) node scripts/bundle.mjs

docs: .venv/docs-installed
	$(BIN)/sphinx-build --quiet --fail-on-warning --fresh-env docs build/docs

pictures: .venv/dev-installed
	scripts/install-browser $(BIN)/python
	$(BIN)/python scripts/take_pictures.py
	$(BIN)/python scripts/record_gif.py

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

node_modules/.package-lock.json: package-lock.json | node
	$(WITH_NODE) npm ci

node:
	@$(WITH_NODE) scripts/install-node .venv/node
