"""Apache Kafka with TLS, SASL and ACLs, and an OAuth server whose tokens it takes."""

import base64
import json
import time
import uuid
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import unquote_plus

import jwt
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer
from confluent_kafka import admin
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from tests.support.apache_kafka import ApacheKafka
from tests.support.kafka import PATIENCE, done

USERNAME, PASSWORD, AUDIENCE = "agent", "open sesame: 100%", "kafka"
LISTENERS = {"LOGIN": "SASL_SSL", "MUTUAL": "SSL", "BARE": "SASL_PLAINTEXT"}
SECURITY = "org.apache.kafka.common.security"
OAUTH = f"{SECURITY}.oauthbearer"


class SecureKafka:
    """The tests' own client comes in on the plain listener, as a super user. Any other has only what `allow` gives."""

    def __init__(self, folder):
        self.folder, self.signing_key = folder, rsa.generate_private_key(65537, 2048)
        self._write_keys()
        scram = f"{SECURITY}.scram.ScramLoginModule required;"
        logins = {
            "plain.sasl.jaas.config": f'{SECURITY}.plain.PlainLoginModule required user_{USERNAME}="{PASSWORD}";',
            "scram-sha-256.sasl.jaas.config": scram,
            "scram-sha-512.sasl.jaas.config": scram,
            "oauthbearer.sasl.jaas.config": f"{OAUTH}.OAuthBearerLoginModule required;",
            "oauthbearer.sasl.server.callback.handler.class": f"{OAUTH}.OAuthBearerValidatorCallbackHandler",
            "oauthbearer.connections.max.reauth.ms": 3_600_000,  # so that a connection ends with its token
        }
        properties = {
            **{f"listener.name.{name}.{key}": value for name in ("login", "bare") for key, value in logins.items()},
            "listener.name.mutual.ssl.client.auth": "required",
            "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER",
            "sasl.oauthbearer.jwks.endpoint.url": (jwks := (folder / "jwks.json").as_uri()),
            "sasl.oauthbearer.jwt.validator.class": f"{OAUTH}.BrokerJwtValidator",  # the default takes any token
            "sasl.oauthbearer.expected.audience": AUDIENCE,
            "sasl.oauthbearer.clock.skew.seconds": 0,
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": folder / "broker.pem",
            "ssl.truststore.type": "PEM",
            "ssl.truststore.location": folder / "ca.pem",
            "ssl.principal.mapping.rules": "RULE:^.*CN=([^,]+).*$/$1/",
            "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users": "User:ANONYMOUS",
        }
        self._cluster = ApacheKafka(folder, properties=properties, listeners=LISTENERS)
        self._cluster.nodes[0].java_options.append(f"-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls={jwks}")
        self.bootstrap = self._cluster.bootstrap
        self.address = {name: address for name, [address] in self._cluster.addresses.items()}

    @contextmanager
    def running(self):
        with self._cluster.running():
            self.admin = admin.AdminClient({"bootstrap.servers": self.bootstrap, "log_level": 0})
            self.new_user(USERNAME)
            yield self

    def new_user(self, name=None):
        name = name or uuid.uuid4().hex
        for kind in (admin.ScramMechanism.SCRAM_SHA_256, admin.ScramMechanism.SCRAM_SHA_512):
            password = admin.UserScramCredentialUpsertion(
                name, admin.ScramCredentialInfo(kind, 4096), PASSWORD.encode()
            )
            done(self.admin.alter_user_scram_credentials([password]))
        self.allow(name, ("Describe", "topic", "nothing"))  # once this has reached the broker, so have the passwords
        return name

    def allow(self, user, *rights):
        """Each is an operation, a kind of resource and its name, which may end in `*`."""
        bindings = [
            admin.AclBinding(
                "broker" if kind == "cluster" else kind,
                name.removesuffix("*"),
                "prefixed" if name.endswith("*") else "literal",
                f"User:{user}",
                "*",
                operation.replace("Configs", "_configs"),
                "allow",
            )
            for operation, kind, name in set(rights)
        ]
        done(self.admin.create_acls(bindings))
        theirs = admin.AclBindingFilter("any", None, "any", f"User:{user}", None, "any", "any")
        deadline = time.monotonic() + PATIENCE
        while not set(bindings) <= set(self.admin.describe_acls(theirs).result(PATIENCE)):
            assert time.monotonic() < deadline, "the ACLs did not reach the broker"
            time.sleep(0.05)

    def _write_keys(self):
        authority = trustme.CA()
        broker, client = authority.issue_cert("127.0.0.1"), authority.issue_cert("client.example", common_name=USERNAME)
        authority.cert_pem.write_to_path(self.folder / "ca.pem")
        client.cert_chain_pems[0].write_to_path(self.folder / "cert.pem")
        client.private_key_pem.write_to_path(self.folder / "key.pem")
        key = serialization.load_pem_private_key(broker.private_key_pem.bytes(), None).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        (self.folder / "broker.pem").write_bytes(key + broker.cert_chain_pems[0].bytes())
        public = RSAAlgorithm.to_jwk(self.signing_key.public_key(), as_dict=True) | {"kid": "1", "alg": "RS256"}
        (self.folder / "jwks.json").write_text(json.dumps({"keys": [public]}))


class OAuthServer:
    """Grants client credentials to USERNAME."""

    def __init__(self, signing_key=None, lifetime=3600, audience=AUDIENCE):
        self._key, self._lifetime, self._audience = signing_key, lifetime, audience
        self.asked = []  # the form of each request
        self.instead = None  # the status and the text of another answer

    @asynccontextmanager
    async def running(self):
        application = web.Application()
        application.router.add_post("/token", self._grant)
        async with TestServer(application, host="127.0.0.1") as server:
            self.url = f"http://127.0.0.1:{server.port}/token"
            yield self

    async def _grant(self, request):
        self.asked.append(dict(await request.post()))
        client = base64.b64decode(request.headers["Authorization"].removeprefix("Basic ")).decode().split(":")
        if self.instead:
            return web.Response(status=self.instead[0], text=self.instead[1])
        if list(map(unquote_plus, client)) != [USERNAME, PASSWORD]:
            return web.json_response({"error": "invalid_client", "error_description": client[1]}, status=401)
        now = int(time.time())
        claims = {"sub": USERNAME, "aud": self._audience, "iat": now, "exp": now + self._lifetime}
        token = jwt.encode(claims, self._key, "RS256", {"kid": "1"}) if self._key else f"token-{len(self.asked)}"
        return web.json_response({"access_token": token, "token_type": "Bearer", "expires_in": self._lifetime})
