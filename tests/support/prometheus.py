"""A real Prometheus from conda-forge, which scrapes what the Prometheus Operator would have it scrape."""

import asyncio
from contextlib import asynccontextmanager

import httpx2
import pytest
import yaml

from raise_agent.runtime import conda
from raise_agent.settings import Settings
from tests.support.command_line import free_ports
from tests.support.deployment import eventually


@pytest.fixture(scope="session")
def prometheus_programs():
    cache = Settings.from_environment().cache
    return asyncio.run(conda.install(["prometheus 2.*"], cache / "prometheus", cache))


def monitored(objects):
    """For each Deployment whose pods the PodMonitor selects: their port, and the labels that the Operator adds."""
    [monitor] = (each["spec"] for each in objects if each["kind"] == "PodMonitor")
    [endpoint], found = monitor["podMetricsEndpoints"], {}
    for deployment in (each for each in objects if each["kind"] == "Deployment"):
        about, pod = deployment["metadata"], deployment["spec"]["template"]
        if not monitor["selector"]["matchLabels"].items() <= (labels := pod["metadata"]["labels"]).items():
            continue
        for container in pod["spec"]["containers"]:
            for port in (each for each in container.get("ports", ()) if each.get("name") == endpoint["port"]):
                found[about["name"]] = (
                    port["containerPort"],
                    {
                        "job": labels[monitor["jobLabel"]],
                        "namespace": about["namespace"],
                        "pod": f"{about['name']}-7d9c6b5f4-x2x9k",
                        "container": container["name"],
                        "endpoint": port["name"],
                    },
                )
    return found


class Prometheus:
    def __init__(self, http):
        self._http = http

    async def values(self, query):
        answer = (await self._http.get("/api/v1/query", params={"query": query})).raise_for_status()
        return [float(each["value"][1]) for each in answer.json()["data"]["result"]]

    async def alerts(self):
        """Those that fire or are about to. None until every rule has been evaluated."""
        groups = (await self._http.get("/api/v1/rules")).json()["data"]["groups"]
        rules = [rule for group in groups for rule in group["rules"]]
        are_evaluated = rules and all(rule["health"] == "ok" for rule in rules)
        return {rule["name"] for rule in rules if rule["alerts"]} if are_evaluated else None

    @classmethod
    @asynccontextmanager
    async def running(cls, programs, folder, objects, targets):
        """With the PrometheusRule among the objects. `targets` has the labels for each address."""
        [rules], [port] = (each["spec"] for each in objects if each["kind"] == "PrometheusRule"), free_ports(1)
        static = [{"targets": [address], "labels": labels} for address, labels in targets.items()]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": ["rules.yaml"],
            "scrape_configs": [{"job_name": "podMonitor", "static_configs": static}],
        }
        (folder / "rules.yaml").write_text(yaml.safe_dump(rules))
        (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        process = await asyncio.create_subprocess_exec(
            programs / "prometheus", f"--web.listen-address=127.0.0.1:{port}", "--log.level=error", cwd=folder
        )

        async def prometheus_is_ready():
            assert process.returncode is None
            try:
                return (await http.get("/-/ready")).is_success
            except httpx2.TransportError:
                return False

        try:
            async with httpx2.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http:
                await eventually(prometheus_is_ready)
                yield cls(http)
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
