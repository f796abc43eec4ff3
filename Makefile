PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PROTOC = $(BIN)/python -m grpc_tools.protoc -I protos --plugin=$(BIN)/protoc-gen-mypy --plugin=$(BIN)/protoc-gen-mypy_grpc

# Only the public services need gRPC stubs: raise_agent.rpc binds the others from their descriptors.
define generate
$(PROTOC) --python_out=$(1) --mypy_out=quiet:$(1) protos/raise_agent/v1/*.proto
$(PROTOC) --grpc_python_out=$(1) --mypy_grpc_out=quiet:$(1) $(patsubst %,protos/raise_agent/v1/%.proto,dialogue operator examples answers documents records review models runs)
endef

.PHONY: help run test test-slow installs chaos chaos-long chaos-upgrade overload flywheel bench widgets lint format protos rules grammars evaluate model sgd architectures ablation critic consent documents documents-scaling insights privacy

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' Makefile

run: .venv/.serving ## Install, fetch Postgres and the models, and open the chat
	@$(BIN)/raise chat

# One thread for each worker, as more would spin on each other's cores; and the long files first.
# The tests start many processes, which need not each compile the source.
PYTEST = PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 \
    $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test: lint ## Install without torch, then run lint and the quick tests
	@# The ignored files are all slow, and would import torch merely to be collected.
	RAISE_TEST_KAFKA=$(or $(RAISE_TEST_KAFKA),mock) $(PYTEST) -m 'not slow' \
	    --ignore-glob '*/test_*training*.py' --ignore tests/integration/test_conversion_agrees.py

test-slow: .venv/.train .venv/.protein .venv/.browser .venv/.defender .venv/.household ## Install the train extra and the packs', type-check the code that uses them, and run the slow tests
	$(BIN)/mypy services/raise_trainer/training/*.py packs/defender/learning.py
	$(PYTEST) -m slow
	$(BIN)/pytest tests/integration/test_bus.py tests/integration/test_dead_letters.py  # quick tests, now on Apache Kafka

installs: .venv/.dev ## Install from a wheel and from git, and chat with each outside the checkout
	rm -rf build/installs && $(PYTHON) -m venv build/installs
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build/installs .
	for source in $(CURDIR)/build/installs/*.whl git+file://$(CURDIR); do \
	    build/installs/bin/pip uninstall --quiet --yes raise-agent; \
	    build/installs/bin/pip install --quiet -c constraints.txt $$source && sh tests/end_to_end/installed.sh $(CURDIR)/build/installs/bin || exit; \
	done

SEEDS ?= 1 2 3
CHAOS = $(BIN)/python -m tests.measure.chaos $(MESSAGES:%=--messages %) $(STRETCH:%=--stretch %)

chaos: .venv/.dev ## Check the guarantees under faults on three Apache Kafka brokers for each of SEEDS, and that a broken defence is noticed
	$(CHAOS) $(SEEDS) sabotage

chaos-long: .venv/.dev ## The same checks on 200,000 MESSAGES, with faults throughout
	$(CHAOS) long

chaos-upgrade: .venv/.dev ## The same checks on the runbook's upgrade from 0.1.0 under load, for each of SEEDS
	$(CHAOS) $(SEEDS:%=upgrade-%)

overload: .venv/.dev ## Offer ten times the load that can be served, and report memory, refusals and the drain
	$(BIN)/python -m tests.measure.chaos overload

flywheel: .venv/.train ## Show the agent learning from corrections, and the gate stopping a bad model (half an hour)
	$(BIN)/python -m tests.measure.flywheel

bench: .venv/.dev build/peer/.installed ## Measure speed and memory, beside LangGraph (half an hour; or name some PARTS)
	$(BIN)/python -m tests.measure.bench $(PARTS)

widgets: .venv/.dev ## Connect 500 widgets, kill the server, and report lost replies and idle CPU (four minutes)
	ulimit -n 4096; $(BIN)/python -m tests.measure.widgets

build/peer/.installed: tests/measure/bench/langgraph_peer.txt
	$(PYTHON) -m venv build/peer && build/peer/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

grammars: .venv/.train build/grammars/.installed ## Time grammars in TGI's and vLLM's own libraries (or name some CASES)
	PYTHONPATH=build/grammars OMP_NUM_THREADS=1 $(BIN)/python -m tests.measure.grammars $(CASES)

# In a folder of their own, beside which they find the train extra's torch.
build/grammars/.installed: tests/measure/grammars.txt | $(BIN)/pip
	rm -rf build/grammars && $(BIN)/pip install --quiet --disable-pip-version-check --no-deps --target build/grammars -r $<
	@touch $@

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

rules: ## Regenerate the PrometheusRule after a change to k8s/monitoring/alerts.yaml
	{ printf '%s\n' '# Made by `make rules` from k8s/monitoring/alerts.yaml.' 'apiVersion: monitoring.coreos.com/v1' \
	    'kind: PrometheusRule' 'metadata:' '  name: raise' 'spec:'; \
	  sed '/^#/d; s/^/  /' k8s/monitoring/alerts.yaml; } > k8s/components/monitoring/rules.yaml

evaluate: .venv/.dev ## Put the pack's test scenes to the configured model and print its scores
	$(BIN)/raise eval

# One process with one thread for each core trains a small model faster than one process with many.
TRAIN = OMP_NUM_THREADS=1 $(BIN)/torchrun --nproc-per-node 2 --master-addr 127.0.0.1 --no-python $(BIN)/raise train
OWN_RECIPE = --reply-weight 0.3 --no-skim
DATA = $(or $(RAISE_TEST_DATA),$(error RAISE_TEST_DATA must name the folder of public data))
ARCHITECTURES = act-only react react-scratchpad react-examples raise
STEPS ?= 75
CONVERSATIONS ?= 40

ROUNDS = 1 2
# With glibc's own allocator, trees of many sizes take half as much memory again, and up to twice the time.
TCMALLOC = $(shell /sbin/ldconfig -p 2>/dev/null | grep -om1 'libtcmalloc_minimal.so.4' | head -1)
ALLOCATOR = $(if $(TCMALLOC),LD_PRELOAD=$(TCMALLOC) TCMALLOC_RELEASE_RATE=0 THP_MEM_ALLOC_ENABLE=1,GLIBC_TUNABLES=glibc.malloc.hugetlb=1)

model: .venv/.train ## Train the default model from the teacher's conversations, or resume that (three hours)
	from='--base ibm-granite/granite-4.0-350m --learning-rate 7e-4'; \
	for round in $(ROUNDS); do \
	    $(BIN)/python -m teaching dataset build/teaching/$$round teaching/conversations/$$round/*.yaml && \
	    $(ALLOCATOR) $(TRAIN) build/teaching/$$round --out build/model/$$round --compact $$from || exit; \
	    from="--start-from build/model/$$round --learning-rate 5e-4"; \
	done
	cp build/model/$(lastword $(ROUNDS))/*.* shared/raise_agent/models/compact
	$(BIN)/python -m teaching rehearsal build/teaching/1

sgd: export RAISE_PACK = build/sgd/pack
sgd: .venv/.train ## Tune on the Schema-Guided Dialogue logs of Homes_1, and score its dev file (an hour)
	test -d $(RAISE_PACK) || $(BIN)/raise pack from-sgd $(DATA)/sgd/schema.json $(RAISE_PACK)
	$(BIN)/raise dataset build $(DATA)/sgd/Homes_1.train.json --out build/sgd/dataset --no-anonymize --fill-share 0
	$(TRAIN) build/sgd/dataset --out build/sgd/model --replace --minutes 45
	$(BIN)/raise eval $(DATA)/sgd/Homes_1.dev.json --model build/sgd/model --out build/sgd/scores.json

architectures: .venv/.train ## Tune all five architectures for STEPS each, and compare them (an hour)
	$(BIN)/raise dataset build --out build/sample --test-share 0 --scenes 400
	for each in $(ARCHITECTURES); do \
	    $(TRAIN) build/sample --out build/architectures/$$each --replace --architecture $$each --steps $(STEPS) $(OWN_RECIPE) || exit; \
	done
	$(BIN)/raise compare $(ARCHITECTURES:%=--model build/architectures/%) --filled --both --limit $(CONVERSATIONS) \
	    --report build/architectures.html

VARIANTS = none critic $(addprefix critic+,repair team reflection mentors ranked_notes experience mood) defaults

# Most mechanisms are for a model that is led, so this takes the tuned one of the first release.
ablation: export RAISE_MODEL ?= tests/released/015c1f6/real_estate_model
ablation: .venv/.dev ## Simulate the test environments with each mechanism in turn (an hour)
	$(BIN)/raise simulate $(VARIANTS:%=--variant %) --out build/ablation.json

BROWSING ?= build/browser
DEMONSTRATIONS ?= 1000
CLONED ?= 200
PROMPTED ?= 100
BROWSE = $(BIN)/raise episodes play browser
SCORE_BROWSING = $(BROWSE) --set demonstrations=$(BROWSING)/demonstrations --out $(BROWSING)/scores

.PHONY: browser
browser: .venv/.train .venv/.browser ## Score the 135M model on MiniWoB++, prompted and cloned, in seen and unseen looks (resumes)
	$(BROWSE) --split train --seeds $(DEMONSTRATIONS) --policy teacher --no-baselines --out $(BROWSING)/demonstrations
	test -d $(BROWSING)/dataset || $(BIN)/raise episodes dataset $(BROWSING)/demonstrations --out $(BROWSING)/dataset
	$(ALLOCATOR) $(BIN)/raise train $(BROWSING)/dataset --out $(BROWSING)/model --epochs 1
	for split in seen unseen; do \
	    $(SCORE_BROWSING) --split $$split --model $(BROWSING)/model --seeds $(CLONED) --policy model --policy teacher && \
	    $(SCORE_BROWSING) --split $$split --model HuggingFaceTB/SmolLM2-135M-Instruct --seeds $(PROMPTED) --variant none --variant examples || exit; \
	done

.PHONY: defender
DEFENCE ?= build/defender
DEFEND = $(BIN)/raise episodes play defender --set scenario=$(DATA)/cage1 --set mentors=$(DEFENCE)/mentors
TEACH_DEFENCE = $(DEFEND) --split train --set steps=30 --set importance=teacher --policy teacher --no-baselines --out $(DEFENCE)/taught
DEFENCES = default none $(addprefix no-,memory reflection mentors cursor aggregator caller)

defender: .venv/.defender ## Train the defender's mentors and its model, and score them with each mechanism left out (half an hour)
	$(DEFEND) --variant none $(addprefix --policy ,teacher ppo a2c dqn) --out $(DEFENCE)/scored
	$(TEACH_DEFENCE) --seeds 50 --noise 0.1
	$(TEACH_DEFENCE) --seeds 40 --first-seed 50 --noise 0.5
	$(BIN)/raise episodes dataset $(DEFENCE)/taught --out $(DEFENCE)/dataset --drop-notes 0.35 --most-copies 6
	$(ALLOCATOR) $(BIN)/raise train $(DEFENCE)/dataset --out $(DEFENCE)/model --epochs 1 --batch 1
	$(DEFEND) --model $(DEFENCE)/model $(DEFENCES:%=--variant %) --no-baselines --out $(DEFENCE)/scored
	$(DEFEND) --model HuggingFaceTB/SmolLM2-135M-Instruct --variant default --variant none --variant no-mentors --seeds 5 --no-baselines --out $(DEFENCE)/scored

critic: .venv/.dev ## Score the critic on planted wrong facts, and on correct replies
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.critic.small_model
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.critic

.PHONY: protein
protein: .venv/.protein ## Put six requests to the protein pack and the configured model, with and without its planner and critic
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.protein $(or $(OUT),build/protein/$(shell date +%F-%H%M%S))

consent: .venv/.dev ## Score which answers to a proposal are taken for a yes
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.consent

insights: .venv/.dev ## Score the analyst's agents on flags planted in public data, and time it on ten times the rows
	$(BIN)/raise flags $(DATA)/hdb/resale_*.csv
	$(BIN)/python -m tests.measure.insights_scaling $(DATA)/hdb/resale_*.csv

documents: .venv/.dev ## Score the search of documents on public data, and what a small model would quote
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.documents.recall
	$(BIN)/python -m tests.measure.documents.quoting

documents-scaling: .venv/.dev ## Time a search among 10,000 passages and among 100,000 (ten minutes)
	$(BIN)/python -m tests.measure.documents.scaling

privacy: .venv/.dev ## Score the anonymiser on public data
	RAISE_TEST_DATA=$(DATA) $(BIN)/python -m tests.measure.anonymisation_score

.PHONY: recruiter
recruiter: .venv/.dev ## Screen the made-up CVs of a SPLIT with the configured large model, and score that (about 100 requests)
	$(BIN)/python -m tests.measure.recruiter $(or $(SPLIT),test)

CHORES = $(BIN)/raise episodes play household --set data=$(DATA)/alfworld
REMEMBERING = $(CHORES) --set memory=build/household/memory
SCORED = $(REMEMBERING) --out build/household/scores
ABLATED = default no-retention no-recall no-protention no-drive no-avoidance none

build/household/dataset/dataset.json: | .venv/.household
	$(CHORES) --split train --seeds 340 --policy teacher --variant none --no-baselines --out build/household/memory
	$(REMEMBERING) --split train --first-seed 340 --seeds 480 --policy teacher --noise 0.1 --no-baselines --out build/household/lessons
	$(BIN)/raise episodes dataset build/household/lessons --out $(@D) --drop-notes 0.15

.PHONY: household
household: .venv/.train .venv/.household build/household/dataset/dataset.json ## Tune the 135M model on ALFWorld's seen games, and score it on the unseen; or resume that
	$(ALLOCATOR) $(BIN)/raise train build/household/dataset --out build/household/model --epochs 1
	$(SCORED) --model build/household/model --seeds 134 --policy model --policy teacher --policy among-notes
	$(SCORED) --model build/household/model --seeds 134 --no-baselines $(ABLATED:%=--variant %)
	$(CHORES) --out build/household/scores --model build/household/model --seeds 134 --no-baselines
	$(SCORED) --model HuggingFaceTB/SmolLM2-135M-Instruct --seeds 10 --no-baselines

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "RAISE needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.serving: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv (about a minute)"
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, with the test tools (a few minutes)"
	@$(INSTALL) -e '.[dev,s3]'
	@touch $@ .venv/.serving

.venv/.protein: .venv/.dev
	@$(INSTALL) -e '.[protein]'
	@touch $@

# The browser extra, of which the test tools have Playwright already.
.venv/.browser: .venv/.dev
	@$(INSTALL) miniwob
	@touch $@

.venv/.train: .venv/.dev
	@echo "Installing the train extra into .venv (on Linux, torch and its CUDA libraries are a download of 3 GB)"
	@$(INSTALL) -e '.[train]'
	@touch $@

.venv/.defender: .venv/.train
	@$(INSTALL) -e '.[defender]'
	@touch $@

.venv/.household: .venv/.dev
	@echo "Installing the household extra into .venv (it compiles for a few minutes)"
	@$(INSTALL) -e '.[household]'
	@touch $@
