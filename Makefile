PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PROTOC = $(BIN)/python -m grpc_tools.protoc -I protos --plugin=$(BIN)/protoc-gen-mypy --plugin=$(BIN)/protoc-gen-mypy_grpc

# Only the public service needs gRPC stubs: raise_agent.rpc binds the others from their descriptors.
define generate
$(PROTOC) --python_out=$(1) --mypy_out=quiet:$(1) protos/raise_agent/v1/*.proto
$(PROTOC) --grpc_python_out=$(1) --mypy_grpc_out=quiet:$(1) protos/raise_agent/v1/dialogue.proto
endef

.PHONY: help run test lint format protos evaluate

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "  make %-9s %s\n", $$1, $$2}' Makefile

run: .venv/.serving ## Install, fetch Postgres and the models, and open the chat
	@$(BIN)/raise chat

test: lint ## Install, then run every check and test
	$(BIN)/pytest

lint: .venv/.dev ## ruff, mypy, import rules, buf, and whether the generated stubs are current
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/buf lint protos
	rm -rf build/stubs && mkdir -p build/stubs
	$(call generate,build/stubs)
	diff -r -x __init__.py -x __pycache__ build/stubs/raise_agent/v1 shared/raise_agent/v1

format: .venv/.dev ## Reformat the code
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

protos: .venv/.dev ## Regenerate the stubs after a change to protos/
	$(call generate,shared)

evaluate: .venv/.dev ## Put the pack's test scenes to the configured model and print its scores
	$(BIN)/raise eval

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "RAISE needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.serving: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv (about a minute)"
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, with the test tools (about a minute)"
	@$(INSTALL) -e '.[dev,train]'
	@touch $@ .venv/.serving
