PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin

.PHONY: run test test-all lint format bundles messages lock

run: .venv/.installed
	@exec $(BIN)/python manage.py up --host $(HOST) --port $(PORT)

# WORKERS=0 runs the tests in one process.
WORKERS ?= 2
# The tests start Python hundreds of times, so it must cache bytecode whatever the shell says.
PYTEST = env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --numprocesses=$(WORKERS) --dist=loadfile

# The tests that start no site. A -m in ARGS takes the place of this one.
test: .venv/.installed
	$(PYTEST) -m "not (live or browser or node or production)" $(ARGS)

# Every test. Browsers get a core each, because a starved one stalls as host. They use SQLite, and the other
# tests of a running site use PostgreSQL and Redis. Those mostly wait on a real clock, so more workers pay.
test-all: test node_modules/.package-lock.json
	$(PYTEST) -m "browser or node" $(ARGS)
	.ci/with-services $(PYTEST) --numprocesses=3 -m "(production or live or database) and not (browser or node)" $(ARGS)

lint: .venv/.linters node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --project jsconfig.json
	node_modules/.bin/tsc --checkJs --strict --noEmit --module nodenext --types node bundle.js
	node bundle.js --check

format: .venv/.linters node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

# After any change to a script or a style sheet. Commit what it writes.
bundles: node_modules/.package-lock.json
	node bundle.js

# After any change to the site's words. Translate what it adds to locale/, run it again, and commit. It needs gettext.
MANAGE = DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py
messages: .venv/.installed
	$(MANAGE) makemessages --all --domain django
	$(MANAGE) makemessages --all --domain djangojs
	cd locale && for po in */LC_MESSAGES/*.po; do msgfmt --check-format --output-file=$${po%.po}.mo $$po; done

# Pins what pyproject.toml declares. `make lock ARGS=--upgrade` also moves the pins that still fit.
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: .venv/.linters
	$(LOCK) pyproject.toml --extra test --output-file requirements.txt $(ARGS)
	$(LOCK) --group lint --constraints requirements.txt --output-file requirements-lint.txt $(ARGS)

.venv/.installed: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	@touch $@

.venv/.linters: requirements-lint.txt .venv/.installed
	$(BIN)/python -m pip install --quiet --requirement requirements-lint.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
