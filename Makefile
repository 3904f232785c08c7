# Each target sets up what it needs. The machine must have Python 3.11+ and Node 20+.

PYTHON ?= python3
BIN := .venv/bin
BUNDLES := lore_widgets/static/emblems.json
BUNDLE_SOURCES := js/build.mjs $(shell find js/src js/scripts -type f) \
	$(wildcard lore_widgets/games/*/stand_ins/*.csv)

.PHONY: run lab site test test-slow lint generate benchmark browser

run: .venv/.app $(BUNDLES)
	$(BIN)/lore-widgets $(ARGS)

lab: .venv/.app $(BUNDLES)
	$(BIN)/jupyter lab $(ARGS)

site: .venv/.app $(BUNDLES)
	$(BIN)/lore-widgets export-site site

test: .venv/.dev $(BUNDLES) browser
	cd js && npm test
	$(BIN)/pytest -n 2 --dist loadfile -m "not slow" $(ARGS)

test-slow: .venv/.dev $(BUNDLES) browser
	$(BIN)/pytest -n 2 --dist loadfile -m slow $(ARGS)

lint: .venv/.dev $(BUNDLES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m codegen --check
	cd js && npm run lint

generate: .venv/.dev
	$(BIN)/python -m codegen

benchmark: .venv/.benchmark browser
	$(BIN)/python -m benchmarks.$(or $(NAME),kernel) $(ARGS)

browser: .venv/.dev
	scripts/install-browser $(BIN)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "This needs Python 3.11 or later, which $(PYTHON) is not."; \
		echo "Name another, as in: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/python $(BUNDLES)
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.%: pyproject.toml | $(BIN)/python $(BUNDLES)
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@

js/node_modules/.package-lock.json: js/package-lock.json
	@command -v npm >/dev/null || { echo "Building needs Node 20 or later, with npm."; exit 1; }
	cd js && npm ci --no-audit --no-fund
	touch $@

$(BUNDLES): js/node_modules/.package-lock.json $(BUNDLE_SOURCES)
	cd js && npm run build
