"""The dev overlay's containers as processes, each on a loopback address of its own, and what they export.

Only what a cluster would supply differs: host names, the secret, the volumes, and here a scripted model server.
"""

import asyncio
import json
import os
import random
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import httpx2
import psutil
import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import TestServer
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from raise_agent.settings import Settings
from tests.support.command_line import CommandLine
from tests.support.deployment import call, eventually, finish
from tests.support.kubernetes import K8S
from tests.support.prometheus import Prometheus, monitored
from tests.support.receivers import Hook
from tests.support.tgi_server import TgiServer

pytestmark = pytest.mark.slow
TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"
TERM = re.compile(r"(?:by \(([^)]*)\) \()?(?:\w+\()?((?:raise|process)_\w+)(\{.*?\})?")


class Pods:
    def __init__(self, objects, folder, stack, supplied):
        self.objects, self._folder, self._stack, self._supplied = objects, folder, stack, supplied
        self.specs = {
            each["metadata"]["name"]: (each["kind"], each["spec"]["template"]["spec"]["containers"][0])
            for each in objects
            if each["kind"] in ("Deployment", "Job")
        }
        block = f"127.{random.randrange(1, 255)}.{random.randrange(255)}"
        self.hosts = {name: f"{block}.{number}" for number, name in enumerate(self.specs, 1)}
        self.processes = {}

    async def start(self, name):
        (program, *arguments), (source, _) = self.specs[name][1]["command"], self.specs[name][1]["envFrom"]
        [settings] = (
            each["data"] for each in self.objects if each["metadata"]["name"] == source["configMapRef"]["name"]
        )
        settings = {
            key: re.sub(r"raise-\w+", lambda m: self.hosts.get(m[0], ""), value) for key, value in settings.items()
        }
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("RAISE_")}
        own = {"RAISE_HOST": self.hosts[name], "RAISE_HOME": str(self._folder / name)}
        with (self._folder / f"{name}.log").open("w") as log:
            process = self.processes[name] = await asyncio.create_subprocess_exec(
                Path(sys.executable).with_name(program),
                *arguments,
                env=inherited | settings | self._supplied | own,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )
        self._stack.push_async_callback(process.wait)
        self._stack.callback(lambda: process.returncode is None and process.kill())
        return process

    def log(self, name):
        return (self._folder / f"{name}.log").read_text()

    def url(self, name, port, path):
        [number] = (each["containerPort"] for each in self.specs[name][1]["ports"] if each["name"] == port)
        return f"http://{self.hosts[name]}:{number}{path}"

    async def ready(self, name, http):
        probe = self.specs[name][1]["readinessProbe"]["httpGet"]
        while True:
            assert self.processes[name].returncode is None, self.log(name)
            try:
                if (await http.get(self.url(name, probe["port"], probe["path"]))).is_success:
                    return
            except httpx2.TransportError:
                pass
            await asyncio.sleep(0.5)

    def calls(self):
        """Who has a gRPC connection to whom."""
        names = {host: name for name, host in self.hosts.items()}
        return {
            (name, names[host])
            for name, process in self.processes.items()
            if process.returncode is None
            for each in psutil.Process(process.pid).net_connections("tcp")
            if each.raddr and each.raddr.port == 50051 and (host := each.raddr.ip.removeprefix("::ffff:")) in names
        }

    def allowed(self):
        return {
            (caller, policy["metadata"]["name"])
            for policy in self.objects
            if policy["kind"] == "NetworkPolicy"
            for rule in policy["spec"].get("ingress", ())
            for peer in rule.get("from", ())
            for expression in peer.get("podSelector", {}).get("matchExpressions", ())
            for caller in expression["values"]
        }


async def collector(stack, spans):
    async def receive(request):
        for resource in ExportTraceServiceRequest.FromString(await request.read()).resource_spans:
            [service] = (each.value.string_value for each in resource.resource.attributes if each.key == "service.name")
            spans.extend((service, span) for scope in resource.scope_spans for span in scope.spans)
        return web.Response()

    application = web.Application()
    application.router.add_post("/v1/traces", receive)
    return f"http://127.0.0.1:{(await stack.enter_async_context(TestServer(application, host='127.0.0.1'))).port}"


def queried():
    """Each metric in the dashboard and the alerts, with the labels that it is grouped or filtered by."""
    panels = json.loads((K8S / "monitoring/dashboard.json").read_text())["panels"]
    [group] = yaml.safe_load((K8S / "monitoring/alerts.yaml").read_text())["groups"]
    for each in (*(target for panel in panels for target in panel["targets"]), *group["rules"]):
        for by, name, filters in TERM.findall(each["expr"]):
            yield name, {*re.findall(r"\w+", by), *re.findall(r"(\w+)=", filters)}


async def watch(pods, model, render, programs, folder):
    """With the production overlay's monitor, rules and autoscaler, first in health and then without memory."""
    objects = render("overlays/prod")
    targets = {
        f"{pods.hosts[name]}:{port}" if name in pods.hosts else model.url.removeprefix("http://"): labels
        for name, (port, labels) in monitored(objects).items()
    }

    # Before the scraping, since rendering blocks the loop that serves the model's metrics.
    scalers = (x for x in [*objects, *render("overlays/prod-vllm")] if x["kind"] == "ScaledObject")
    queries = {
        x["metadata"]["query"] for each in scalers for x in each["spec"]["triggers"] if x["type"] == "prometheus"
    }

    async def all_is_well():
        return await prometheus.values("up") == [1] * len(targets) and await prometheus.alerts() == set()

    async def memory_is_missed():
        return await prometheus.alerts() == {"RaiseMemoryIsSilent"}

    async with Prometheus.running(programs, folder, objects, targets) as prometheus:
        await eventually(all_is_well)
        assert [await prometheus.values(query) for query in queries] == [[3], [3]]
        pods.processes["raise-memory"].kill()
        await eventually(memory_is_missed)


async def test_they_answer_and_can_be_seen_into(render, new_database, kafka, prometheus_programs, tmp_path):
    async with AsyncExitStack() as stack:
        spans, model = [], await stack.enter_async_context(TgiServer().running())
        cli = stack.enter_context(CommandLine.open(tmp_path / "home", tmp_path))
        key = cli.report("keys", "create", "ops", "--role", "admin")["key"]
        supplied = {
            "RAISE_API_KEYS": (tmp_path / "home/api_keys").read_text(),
            "RAISE_SERVICE_KEYS": "s" * 32,
            "RAISE_DATABASE_URL": new_database(empty=True),
            "RAISE_KAFKA_BOOTSTRAP": kafka.bootstrap,
            "RAISE_KAFKA_PREFIX": kafka.prefix,
            "RAISE_CACHE": str(Settings.from_environment().cache),
            "RAISE_MODEL_BACKEND": "tgi",
            "RAISE_MODEL_URL": model.url,
            "RAISE_MODEL_TUNED": "true",
            **(await stack.enter_async_context(Hook().running())).settings(),
            "OTEL_EXPORTER_OTLP_ENDPOINT": await collector(stack, spans),
            "OTEL_BSP_SCHEDULE_DELAY": "200",
            "no_proxy": "*",
        }
        pods = Pods(render("overlays/dev"), tmp_path, stack, supplied)
        http = await stack.enter_async_context(httpx2.AsyncClient(trust_env=False, timeout=120))
        for name in pods.specs:  # all at once, as after `kubectl apply`
            await pods.start(name)
        services = [name for name, (kind, _) in pods.specs.items() if kind == "Deployment"]
        for name in pods.specs:
            if name in services:
                await pods.ready(name, http)
            else:
                assert await pods.processes[name].wait() == 0, pods.log(name)

        # A reply that the checker stops, so that the turn passes through the summarizer too.
        model.will(call("house_information", house_id="H1001"), finish("It is $7."))
        message = json.dumps({"conversation_id": "c1", "message_id": "m1", "text": "How much is H1001? zebra"})
        kafka.publish("inbound", "c1", "{", message, headers=[("traceparent", f"00-{TRACE}-00f067aa0ba902b7-01")])
        [reply] = await asyncio.to_thread(kafka.read, "replies", "c1")
        assert "$185,000" in json.loads(reply.value())["text"]
        assert TRACE in dict(reply.headers())["traceparent"].decode()
        for method in ("review/list_cases", "example/list_examples"):
            url = pods.url("raise-ingress", "http", f"/v1/{method}")
            assert (await http.post(url, headers={"Authorization": f"Bearer {key}"})).is_success
        assert len(pods.calls()) >= 8
        assert pods.calls() <= pods.allowed()

        async def traced():
            found = {(service, span.name.rpartition(".")[2]) for service, span in spans if span.trace_id.hex() == TRACE}
            return found >= {
                ("raise-ingress", "inbound"),
                ("raise-planner", "invoke_agent real_estate"),
                ("raise-planner", "chat acme/served"),
                ("raise-planner", "execute_tool house_information"),
                ("raise-retriever", "RetrieverService/Recall"),
                ("raise-tools", "ToolsService/Call"),
                ("raise-summarizer", "SummarizerService/Close"),
                ("raise-memory", "MemoryService/Finish"),
            }

        await eventually(traced)
        assert "zebra" not in str(spans)
        logged = [json.loads(line) for line in pods.log("raise-planner").splitlines()]
        assert [each["trace_id"] for each in logged if "after 2 steps" in each["message"]] == [TRACE]

        exported = {}
        for name in services:
            for family in text_string_to_metric_families((await http.get(pods.url(name, "metrics", "/metrics"))).text):
                for sample in family.samples:
                    exported.setdefault(sample.name, set()).update(sample.labels)
        used = list(queried())
        assert len(used) > 25
        assert [(name, labels) for name, labels in used if name not in exported or labels - exported[name]] == []
        assert (await http.get(pods.url("raise-ingress", "http", "/metrics"))).status_code == 401
        await watch(pods, model, render, prometheus_programs, tmp_path)
