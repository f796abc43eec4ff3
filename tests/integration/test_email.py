"""Staff are written to through a real SMTP server."""

import ssl

import pytest
import trustme

from raise_agent.v1.deliveries_pb2 import RetryDeliveriesRequest
from tests.support.deployment import message
from tests.support.receivers import Mailbox, drained


async def ask_for_a_person(memory, conversation_id="c1", text="Call me"):
    await memory.accept(message(text, conversation_id=conversation_id))
    await memory.answer(conversation_id=conversation_id)
    await memory.accept(message("I want to haggle", control="handoff", conversation_id=conversation_id))


@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
async def test_a_handoff_goes_over_tls_with_a_customers_words_in_the_body_alone(
    serve, connected, tmp_path, monkeypatch
):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    box = await serve(Mailbox(tls))
    server, to = box.url.replace("//", "//agent:p%40ss@"), "sam@example.com, kim@example.com"
    memory = await connected(box.settings(server=server, tls="true", to=to, console="https://desk.example.com/"))
    await ask_for_a_person(memory, "c1\r\nBcc: eve@example.com", "Grüße 🏠")
    await drained(memory.database)

    [letter] = box.got  # and none for the reply
    assert (box.logins, box.recipients) == ([("agent", "p@ss")], ["sam@example.com", "kim@example.com"])
    assert (letter["Subject"], letter["Bcc"]) == ("[real_estate] A conversation needs a person", None)
    lines = letter.get_content().splitlines()
    assert lines[1:3] == ["Conversation: c1", "    Bcc: eve@example.com"]
    assert "I want to haggle" in lines[3]
    assert "Grüße 🏠" in letter.get_content()
    assert lines[-1].startswith("Open it: https://desk.example.com/#handoffs?pack=real_estate&id=c1%0D%0ABcc")


async def test_nothing_goes_in_the_clear_unless_that_is_asked_for(serve, connected):
    box = await serve(Mailbox())
    memory = await connected({name: value for name, value in box.settings().items() if name != "RAISE_EMAIL_TLS"})
    await ask_for_a_person(memory)
    [failed] = await memory.failing()
    assert ("STARTTLS" in failed.error, failed.state, box.got) == (True, "retrying", [])


async def test_a_full_mailbox_is_tried_again_and_an_unknown_one_is_seen(serve, connected):
    box = await serve(Mailbox())
    box.refuses = {"sam@example.com": "452 Mailbox full", "nobody@example.com": "550 No such user"}
    memory = await connected(box.settings(to="sam@example.com nobody@example.com"))
    await ask_for_a_person(memory)
    assert [each.state for each in await memory.failing()] == ["retrying"]
    del box.refuses["sam@example.com"]
    await memory.deliveries.retry_deliveries(RetryDeliveriesRequest(all=True))
    [failed] = await memory.failing(state="failed")
    assert failed.error == "it went to all but nobody@example.com: SMTP 550 «No such user»"
    assert (len(box.got), box.recipients) == (1, ["sam@example.com"])


async def test_a_lead_reads_as_a_list(serve, large):
    box = await serve(Mailbox())
    agent = await large(receivers=box.settings())
    lead = {"name": "Hannah Price", "phone": "07700 900456"}
    await agent.ask("Hannah Price, 07700 900456", [("save_lead", lead)], "Thank you.")
    [letter] = await box.has(1)
    assert letter["Subject"] == "[real_estate] New in leads"
    assert "Name: Hannah Price\r\nPhone: 07700 900456\r\n" in letter.get_content()
