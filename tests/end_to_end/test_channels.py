"""`raise up` with a Telegram bot and a webhook, set up and mended with the commands."""

import asyncio

import pytest
from aiohttp import ClientSession, web

from tests.support.command_line import GREETING, free_ports
from tests.support.deployment import eventually
from tests.support.platforms import Telegram
from tests.support.receivers import Hook


@pytest.mark.slow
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
