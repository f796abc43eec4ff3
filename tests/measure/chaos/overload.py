"""Ten times the load that the planners can serve, then a rush of gRPC callers, then one flooding conversation."""

import asyncio
import time
from collections import Counter
from pathlib import Path

import grpc
import psutil
from google.protobuf.json_format import ParseDict

from raise_agent.runtime.tasks import background
from raise_agent.v1.messages_pb2 import InboundMessage
from tests.measure.chaos.checker import Violation
from tests.measure.chaos.cluster import EVERYTHING, PLANNERS, Cluster
from tests.measure.chaos.im_platform import Platform
from tests.measure.chaos.judging import Result, judge
from tests.measure.chaos.waiting import until

SLOTS, MODEL_SECONDS = 1, 2
CAPACITY = len(PLANNERS) * SLOTS // MODEL_SECONDS  # turns a second
LOAD_SECONDS = 20
MAX_WAITING, CALLERS = 24, 240
FLOOD, BYSTANDERS = 600, 10
MAX_GROWTH_MIB = 64
SETTINGS = {"planner_slots": SLOTS, "max_waiting": MAX_WAITING, "lease_seconds": 30, "model_timeout_seconds": 60}


async def overload(folder: Path) -> Result:
    async with (
        Cluster.running(folder, EVERYTHING, max_wait_seconds=3600, **SETTINGS) as cluster,
        Platform.connected(cluster.bootstrap, cluster.address("ingress")) as platform,
    ):
        for sent in [platform.say(f"warm-up-{number}", "hello") for number in range(10)]:
            await platform.reply_to(sent)
        peak = dict(idle := _memory(cluster))
        async with background(_track(cluster, peak)):
            cluster.model.seconds = MODEL_SECONDS
            offered, served = await _press(platform)
            began = time.monotonic()
            codes = await _rush(cluster, platform)
            for [sent] in platform.sent.values():
                await platform.reply_to(sent)
            drain_seconds = time.monotonic() - began
            flood_left, bystander_seconds = await _flood(cluster, platform)
            violations = (await judge(cluster, platform)).violations
    expectations = {
        "the load was under ten times what was served": offered >= 10 * served,
        "no gRPC caller got RESOURCE_EXHAUSTED": codes["RESOURCE_EXHAUSTED"],
        "a gRPC caller got another error": codes.keys() <= {"OK", "RESOURCE_EXHAUSTED"},
        "the flood was served before the other conversations": flood_left,
        **{f"{name} grew by over {MAX_GROWTH_MIB} MiB": peak[name] - idle[name] <= MAX_GROWTH_MIB for name in peak},
    }
    figures = {
        f"offered, served in {LOAD_SECONDS} s": f"{offered}, {served}",
        "gRPC callers": dict(codes),
        "seconds to drain": round(drain_seconds),
        "seconds for the bystanders": round(bystander_seconds),
        "of the flood, left by then": f"{flood_left} of {FLOOD}",
        **{f"MiB of {name}, idle and peak": f"{idle[name]}, {peak[name]}" for name in peak},
    }
    return Result([*violations, *(Violation("overload", why) for why, met in expectations.items() if not met)], figures)


async def _press(platform: Platform) -> tuple[int, int]:
    """Each message is a conversation of its own, so that none is folded into another's reply."""
    sent = []
    began = time.monotonic()
    for second in range(LOAD_SECONDS):
        sent += [platform.say(f"load-{second}-{number}", "hello " * 200) for number in range(10 * CAPACITY)]
        await asyncio.sleep(began + second + 1 - time.monotonic())
    return len(sent), sum(bool(platform.answer(each)) for each in sent)


async def _rush(cluster: Cluster, platform: Platform) -> Counter[str]:
    """Callers arrive at once, behind the backlog. When all who will be refused have been, the model speeds up."""
    codes: Counter[str] = Counter()

    async def call(conversation: str) -> None:
        sent = platform.compose(conversation, "hello", states=("answered",))
        try:
            await platform.dialogue.Send(ParseDict(sent.message, InboundMessage()))
            codes["OK"] += 1
        except grpc.aio.AioRpcError as error:
            codes[error.code().name] += 1
            del platform.sent[conversation]

    calls = asyncio.gather(*(call(f"caller-{number}") for number in range(CALLERS)))
    await until("the callers to be refused", lambda: codes.total() >= CALLERS - MAX_WAITING)
    cluster.model.seconds = 0
    await calls
    return codes


async def _flood(cluster: Cluster, platform: Platform) -> tuple[int, float]:
    """How much of a flood is unanswered when those who wrote after it have their replies, and how long they wait."""
    cluster.model.seconds, began = MODEL_SECONDS, time.monotonic()
    flood = [platform.say("flood", "hello") for _ in range(FLOOD)]
    for sent in [platform.say(f"bystander-{number}", "hello") for number in range(BYSTANDERS)]:
        await platform.reply_to(sent)
    cluster.model.seconds = 0
    return sum(not platform.answer(each) for each in flood), time.monotonic() - began


def _memory(cluster: Cluster) -> dict[str, int]:
    return {name: psutil.Process(each.pid).memory_info().rss >> 20 for name, each in cluster.processes.items()}


async def _track(cluster: Cluster, peak: dict[str, int]) -> None:
    while True:
        peak |= {name: max(peak[name], now) for name, now in _memory(cluster).items()}
        await asyncio.sleep(0.5)
