"""The settings of TLS and SASL, and OAuth's tokens. test_kafka_security.py puts them to a broker."""

from unittest.mock import Mock

import pytest
import trustme
from pydantic import ValidationError

from raise_agent.bus.kafka.connection import connect
from raise_agent.bus.kafka.oauth import Tokens
from raise_agent.errors import Rejected
from raise_agent.settings import Settings
from tests.support.secure_kafka import PASSWORD, USERNAME, OAuthServer

LOGIN = {"sasl_mechanism": "PLAIN", "username": USERNAME, "password": PASSWORD}
TLS = {"tls": True, "tls_ca": "ca.pem"}
MUTUAL = TLS | {"tls_cert": "cert.pem", "tls_key": "key.pem"}


def kafka_settings(bootstrap, options):
    return Settings(kafka_bootstrap=bootstrap, **{f"kafka_{name}": value for name, value in options.items()})


@pytest.fixture
def authority(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    authority = trustme.CA()
    client = authority.issue_cert("client.example")
    authority.cert_pem.write_to_path("ca.pem")
    client.cert_chain_pems[0].write_to_path("cert.pem")
    client.private_key_pem.write_to_path("key.pem")


@pytest.mark.usefixtures("authority")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tls_ca": "ca.pem"}, "set RAISE_KAFKA_TLS=true"),
        (TLS | {"tls_ca": "gone.pem"}, "RAISE_KAFKA_TLS_CA: cannot read gone.pem"),
        (TLS | {"tls_ca": "key.pem"}, "key.pem holds no PEM certificate"),
        (TLS | {"tls_cert": "cert.pem"}, "needs both"),
        (MUTUAL | {"tls_cert": "ca.pem"}, "no PEM certificate and its key"),
        (LOGIN | {"password": None}, "SASL needs all of"),
        (LOGIN | {"sasl_mechanism": None}, "SASL needs all of"),
        (LOGIN | {"sasl_mechanism": "OAUTHBEARER"}, "OAuth needs both"),
        (LOGIN | {"oauth_url": "http://127.0.0.1/token"}, "OAuth needs both"),
    ],
)
async def test_bad_settings_are_refused_before_connecting(options, cause):
    with pytest.raises(Rejected, match=cause):
        await connect(kafka_settings("127.0.0.1:0", options))


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"oauth_url": "http://login.example/token"}, "https://"), ({"oauth_extensions": "a=1,b"}, "a name and a value")],
)
def test_bad_oauth_settings_are_refused(options, cause):
    with pytest.raises(ValidationError, match=cause):
        kafka_settings(None, options)


@pytest.fixture
async def oauth():
    async with OAuthServer(lifetime=100).running() as server:
        yield server


def tokens_from(oauth, **options):
    return Tokens(kafka_settings(None, LOGIN | {"oauth_url": oauth.url} | options))


async def test_a_token_is_renewed_early_and_outlasts_a_short_outage_of_its_server(oauth, monkeypatch):
    monkeypatch.setattr("raise_agent.bus.kafka.oauth.time", clock := Mock())
    tokens = tokens_from(oauth, oauth_scope="kafka.write", oauth_extensions="logicalCluster=lkc-1, pool=a=b")

    async def token_at(second):
        clock.monotonic.return_value = second
        return await tokens.token()

    assert [await token_at(second) for second in (0, 49, 51)] == ["token-1", "token-1", "token-2"]
    assert oauth.asked[0] == {"grant_type": "client_credentials", "scope": "kafka.write"}
    assert tokens.extensions() == {"logicalCluster": "lkc-1", "pool": "a=b"}
    oauth.instead = 503, ""
    assert await token_at(150) == "token-2"
    with pytest.raises(ConnectionError, match="answered 503"):
        await token_at(152)


async def test_a_refusal_is_named_and_what_it_quotes_is_not(oauth):
    with pytest.raises(ConnectionError, match=r"OAUTH_URL gave no token: it answered 401 invalid_client$"):
        await tokens_from(oauth, password="wrong").token()
    oauth.instead = 200, "<html>Sign in</html>"
    with pytest.raises(ConnectionError, match="not JSON with an access_token"):
        await tokens_from(oauth).token()
