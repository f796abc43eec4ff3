"""A Telegram bot and a webhook on real servers, set up and mended with the commands."""

import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession, web

from raise_agent.rpc import binding, interfaces
from raise_agent.runtime.database import Database
from raise_agent.v1.memory_pb2 import ClaimRequest, FinishRequest
from raise_agent.v1.messages_pb2 import Reply
from raise_agent.v1.turn_pb2 import Trajectory
from tests.support.bookings import introduce
from tests.support.command_line import GREETING, free_ports, line_with
from tests.support.deployment import eventually
from tests.support.platforms import Telegram
from tests.support.receivers import Hook

pytestmark = pytest.mark.slow


async def test_a_bot_answers_and_a_failed_webhook_is_seen_and_retried(serve, cli):
    def command(*arguments, how=cli.report, **settings):
        return asyncio.to_thread(how, *arguments, **settings)  # the mocks go on answering

    telegram, hook = await serve(Telegram()), await serve(Hook("CRM"))
    visitors, staff, grpc = free_ports(3)
    variables = telegram.settings() | hook.settings(events="reply")
    cli.settings |= {name.removeprefix("RAISE_").lower(): value for name, value in variables.items()}
    cli.settings |= {"widget_port": visitors, "http_port": staff, "grpc_port": grpc}
    assert "RAISE_WEBHOOK_CRM_SECRET" in await command("up", how=cli.refusal, webhook_crm_secret="short")
    assert [each["name"] for each in await command("channels", "list")] == ["telegram", "webhook-crm"]
    assert "raise channels connect" in await command("channels", "test", "--receiver", "telegram", how=cli.refusal)
    await command("channels", "connect", f"http://127.0.0.1:{visitors}/")
    assert list(await command("channels", "test")) == ["telegram", "webhook-crm"]
    assert hook.types == ["test.sent"]

    key = (await command("keys", "create", "sam", "--role", "reviewer"))["key"]
    server = await asyncio.to_thread(cli.up)
    hook.script.append(web.Response(status=410))
    assert (await telegram.push(telegram.message("Hello")))[0] == 200
    assert (await telegram.has(1))[0]["text"] == GREETING

    async with ClientSession(f"http://127.0.0.1:{staff}", headers={"Authorization": f"Bearer {key}"}) as http:

        async def failures():
            return (await (await http.post("/v1/delivery/list_deliveries")).json())["deliveries"]

        [failed] = await eventually(failures)
        assert (failed["receiver"], failed["state"], failed["error"]) == ("webhook-crm", "failed", "HTTP 410")
        for path, status in (("/v1/delivery/discard_deliveries", 403), ("/channels/telegram", 404)):
            async with http.post(path, json={"all": True}) as response:
                assert response.status == status
    assert "webhook-crm: 0 waiting, 0 retrying, 1 failed" in (await command("deliveries", "list", how=cli.run)).stdout
    remote = ("--connect", f"127.0.0.1:{grpc}")
    assert await command("deliveries", "retry", failed["id"], *remote, api_key=key) == {"retried": 1}
    assert (await hook.has(2))[1]["data"]["reply"]["text"] == GREETING

    await command(
        "handoffs", "say", "telegram:7", "Sam here.", **{name: "" for name in cli.settings if "telegram" in name}
    )
    assert (await telegram.has(2))[1]["text"] == "Sam here."
    server.terminate()
    log = (await asyncio.to_thread(server.communicate))[1]
    assert (server.returncode, "Traceback" in log, telegram.TOKEN in log) == (0, False, False), log


async def test_as_separate_services_ingress_hears_memory_sends_and_tools_has_the_lead(serve, cli, kafka):
    telegram, hook = await serve(Telegram()), await serve(Hook())
    visitors, *ports = free_ports(4)
    grpc = dict(zip(("tools", "memory", "ingress"), ports, strict=True))
    variables = telegram.settings() | hook.settings(events="record")
    cli.settings |= {name.removeprefix("RAISE_").lower(): value for name, value in variables.items()}
    cli.settings |= {f"{name}_address": f"127.0.0.1:{port}" for name, port in grpc.items()}
    cli.settings |= {"widget_port": visitors, "kafka_bootstrap": kafka.bootstrap, "kafka_prefix": kafka.prefix}
    for server in [cli.start("serve", name, grpc_port=port) for name, port in grpc.items()]:
        await asyncio.to_thread(line_with, "is ready", server, server.stderr)
    await asyncio.to_thread(cli.report, "channels", "connect", f"http://127.0.0.1:{visitors}")
    assert (await telegram.push(telegram.message("I am Ann")))[0] == 200

    # The test plays the planner.
    async with Database.open(cli.settings["database_url"]) as database:
        await introduce(SimpleNamespace(database=database), "telegram:7", "telegram:7")
    async with binding.connect(interfaces.MEMORY, cli.settings["memory_address"]) as memory:
        claim = await memory.claim(ClaimRequest(pack="real_estate", conversation_id="telegram:7"))
        reply = Reply(reply_id=claim.lease.turn_id, text="Thank you, Ann.", user_id=claim.messages[0].user_id)
        await memory.finish(FinishRequest(lease=claim.lease, trajectory=Trajectory(reply=reply)))
    assert (await telegram.has(1))[0]["text"] == "Thank you, Ann."
    assert (await hook.has(1))[0]["data"]["record"]["values"]["name"] == "Ann"
    listed = await asyncio.to_thread(cli.report, "deliveries", "list", "--connect", cli.settings["ingress_address"])
    assert [each["name"] for each in listed["receivers"]] == ["records", "telegram", "webhook"]
