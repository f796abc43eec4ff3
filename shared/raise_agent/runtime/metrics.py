"""Every Prometheus metric of ours. A process has values only for the services that it runs."""

from functools import cache
from typing import Any

from prometheus_client import Counter, Gauge, Histogram

from raise_agent.v1.turn_pb2 import Trajectory, Usage

_BY = ("pack", "model")
_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120)
_NOTHING = Usage()

TURNS = Counter("raise_turns", "Stored turns, by their outcome", [*_BY, "outcome"])
FALLBACKS = Counter("raise_fallbacks", "Turns whose reply was not the model's own", [*_BY, "reason"])
TURN_SECONDS = Histogram("raise_turn_seconds", "From storing a message to storing its reply", _BY, buckets=_SECONDS)
STAGE_SECONDS = Histogram(
    "raise_stage_seconds", "A turn's time in the queue, model, tools, rest and store", [*_BY, "stage"], buckets=_SECONDS
)
FIRST_TOKEN = Histogram("raise_first_token_seconds", "Of a model call", _BY, buckets=_SECONDS)
TOKENS = Counter("raise_tokens", "Of input, of the input that was cached, and of output", [*_BY, "type"])
COST = Counter("raise_cost_dollars", "Of model calls, where a price is known", _BY)
STEPS = Histogram("raise_turn_steps", "In a turn", _BY, buckets=(0, 1, 2, 3, 4, 6, 10))
CALLS = Counter("raise_calls", "By what answered: tool, scratchpad, proposal, write or error", [*_BY, "origin"])
EXAMPLES = Counter("raise_example_turns", "Turns in which an example was recalled, or was a source", [*_BY, "use"])
RUNS = Counter("raise_runs", "Runs that have ended, by their state", ["pack", "state"])
MODEL_UP = Gauge("raise_model_up", "Whether the planner can reach its model", ["model"])

BACKLOG = Gauge("raise_backlog_messages", "Messages that wait for a reply", ["pack"])
BACKLOG_AGE = Gauge("raise_backlog_age_seconds", "Of the oldest message that waits", ["pack"])
MEASURED = Gauge("raise_backlog_measured_timestamp_seconds", "When memory last read these from Postgres")
OUTBOX = Gauge("raise_outbox_records", "Records that wait to be published", ["topic"])
DELIVERIES = Gauge("raise_deliveries", "That are waiting, retrying or failed", ["pack", "receiver", "state"])
DELIVERY_ATTEMPTS = Counter("raise_delivery_attempts", "That delivered, or failed", ["pack", "receiver", "outcome"])
CHANNEL_EVENTS = Counter("raise_channel_events", "Requests of a platform, by their outcome", ["channel", "outcome"])
DEAD_LETTERS = Counter("raise_dead_letters", "Records that were refused, by ingress or for their size")
WRONG_KEYS = Counter("raise_wrong_keys", "Calls with an API key or a service key that is unknown")
ROLLBACKS = Counter("raise_canary_rollbacks", "Canaries that were withdrawn automatically", ["pack"])


def observe(turn: Trajectory, *, queue: float, store: float) -> None:
    by, steps = (turn.pack, turn.reply.model), turn.steps
    model, tools = sum(step.seconds for step in steps), sum(step.tool_seconds for step in steps)
    _of(TURNS, *by, turn.reply.outcome).inc()
    _of(TURN_SECONDS, *by).observe(queue + turn.seconds + store)
    _of(STEPS, *by).observe(len(steps))
    rest = max(0, turn.seconds - model - tools)  # noticing, recall, prompts, the journal and the checker
    for stage, seconds in {"queue": queue, "model": model, "tools": tools, "rest": rest, "store": store}.items():
        _of(STAGE_SECONDS, *by, stage).observe(seconds)
    if turn.fallback:
        _of(FALLBACKS, *by, turn.fallback).inc()
    for step in steps:
        if step.first_token_seconds:
            _of(FIRST_TOKEN, *by).observe(step.first_token_seconds)
        if step.origin:
            _of(CALLS, *by, "error" if step.observation.error else step.origin).inc()
    spend(by, turn.usage)
    _of(EXAMPLES, *by, "recalled").inc(bool(turn.memory.examples))
    _of(EXAMPLES, *by, "source").inc(any(source.type == "example" for source in turn.reply.sources))


def spend(by: tuple[str, str], usage: Usage, since: Usage = _NOTHING) -> None:
    _of(TOKENS, *by, "input").inc(usage.prompt_tokens - since.prompt_tokens)
    _of(TOKENS, *by, "cached").inc(usage.cached_tokens - since.cached_tokens)
    _of(TOKENS, *by, "output").inc(usage.output_tokens - since.output_tokens)
    _of(COST, *by).inc(usage.cost - since.cost)


@cache
def _of(metric: Counter | Histogram, *labels: str) -> Any:
    """`labels` checks its arguments and takes a lock each time."""
    return metric.labels(*labels)
