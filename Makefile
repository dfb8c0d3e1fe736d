PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test test-all test-blogs test-browsers bench fuzz picture

site: .venv/has-builder
	$(BIN)/pencil-mines build

test: .venv/has-test
	$(BIN)/python -m tests.support.programs chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n 2

test-all: test test-blogs
	$(BIN)/python -m tests.support.programs nginx msgfmt git vnu compat-data react actionlint sgt-mines
	$(BIN)/pytest -n 2 -m 'outside or long'

test-blogs: .venv/has-test
	$(BIN)/python -m tests.support.programs chromium wordpress
	$(BIN)/pytest -m blogs tests/blogs

test-browsers: .venv/has-test .venv/has-browsers
	$(BIN)/python -m tests.support.programs firefox webkit
	$(BIN)/pytest -m other_browsers

bench: .venv/has-test
	$(BIN)/python -m tests.support.programs chromium sgt-mines
	$(BIN)/python -m tests.benchmarks $(PARTS)

fuzz: .venv/has-test .venv/has-fuzz
	$(BIN)/python -m tests.fuzz $(TARGETS)

picture: .venv/has-test
	$(BIN)/python -m tests.support.programs chromium
	$(BIN)/python -m tests.screenshot

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-builder: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
