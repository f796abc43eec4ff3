"""TLS and SASL towards Kafka, as the settings ask."""

import ssl
from typing import Any, NoReturn

from faststream.kafka.security import parse_security
from faststream.security import BaseSecurity, SASLOAuthBearer, SASLPlaintext, SASLScram256, SASLScram512

from raise_agent.bus.kafka.oauth import Tokens, tokens_for
from raise_agent.errors import Rejected
from raise_agent.settings import Settings

WITH_PASSWORD = {"PLAIN": SASLPlaintext, "SCRAM-SHA-256": SASLScram256, "SCRAM-SHA-512": SASLScram512}


def client_options(settings: Settings) -> dict[str, Any]:
    """For aiokafka's own classes. FastStream takes `security` and `tokens` apart."""
    return parse_security(security(settings)) | {"sasl_oauth_token_provider": tokens(settings)}


def security(settings: Settings) -> BaseSecurity:
    mechanism, username, password = settings.kafka_sasl_mechanism, settings.kafka_username, settings.kafka_password
    if (mechanism == "OAUTHBEARER") != bool(settings.kafka_oauth_url):
        raise Rejected("OAuth needs both RAISE_KAFKA_SASL_MECHANISM=OAUTHBEARER and RAISE_KAFKA_OAUTH_URL")
    if mechanism and username and password:
        if mechanism == "OAUTHBEARER":
            return SASLOAuthBearer(_tls(settings))
        return WITH_PASSWORD[mechanism](username, password, _tls(settings))
    if mechanism or username or password:
        raise Rejected("SASL needs all of RAISE_KAFKA_SASL_MECHANISM, RAISE_KAFKA_USERNAME and RAISE_KAFKA_PASSWORD")
    return BaseSecurity(_tls(settings))


def tokens(settings: Settings) -> Tokens | None:
    return tokens_for(settings) if settings.kafka_oauth_url else None


def _tls(settings: Settings) -> ssl.SSLContext | None:
    authority, certificate, key = settings.kafka_tls_ca, settings.kafka_tls_cert, settings.kafka_tls_key
    for name, file in {"CA": authority, "CERT": certificate, "KEY": key}.items():
        if file and not settings.kafka_tls:
            raise Rejected(f"RAISE_KAFKA_TLS_{name} is set, but TLS is off: set RAISE_KAFKA_TLS=true")
        try:
            if file:
                file.read_bytes()
        except OSError as error:
            raise Rejected(f"RAISE_KAFKA_TLS_{name}: cannot read {file}: {error.strerror}") from error
    if bool(certificate) != bool(key):
        raise Rejected("mutual TLS needs both RAISE_KAFKA_TLS_CERT and RAISE_KAFKA_TLS_KEY")
    if not settings.kafka_tls:
        return None

    def encrypted() -> NoReturn:  # OpenSSL would otherwise ask at the terminal
        raise Rejected(f"RAISE_KAFKA_TLS_KEY: {key} is encrypted; give a key without a passphrase")

    try:
        context = ssl.create_default_context(cafile=authority)
    except ssl.SSLError as error:
        raise Rejected(f"RAISE_KAFKA_TLS_CA: {authority} holds no PEM certificate") from error
    try:
        if certificate:
            context.load_cert_chain(certificate, key, encrypted)
    except ssl.SSLError as error:
        raise Rejected(f"RAISE_KAFKA_TLS_CERT: {certificate} and {key} are no PEM certificate and its key") from error
    return context
