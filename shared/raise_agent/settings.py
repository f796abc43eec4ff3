"""Settings, from RAISE_* environment variables and a `.env` file. docs/reference/settings.md describes each."""

import io
import json
import os
import re
from collections.abc import Mapping
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from raise_agent.errors import Rejected
from raise_agent.text import read_text

DEFAULT_BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"  # of `raise train`, and what RAISE_MODEL_GUIDED runs
Architecture = Literal["act-only", "react", "react-scratchpad", "react-examples", "raise"]
Reasoning = Literal["off", "minimal", "low", "medium", "high"]
# What may stand before the colon of RAISE_MODEL, and the provider that it means.
PROVIDERS = {
    name: name for name in ("openai", "anthropic", "gemini", "deepseek", "ollama", "vllm", "sglang", "llama.cpp")
}
PROVIDERS |= {"openai-chat": "openai", "openai-responses": "openai", "google": "gemini", "google-gla": "gemini"}
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
Port = Annotated[int, Field(ge=0, le=65535)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(gt=0)]
API_KEY_PREFIX = "raise_"
_separated = BeforeValidator(lambda value: re.findall(r"[^\s,]+", value) if isinstance(value, str) else value)
_comma_separated = BeforeValidator(
    lambda value: [each.strip() for each in value.split(",") if each.strip()] if isinstance(value, str) else value
)
_none_leaves_out = BeforeValidator(lambda value: None if str(value).lower() == "none" else value)


def _service_key(key: str) -> str:
    if not re.fullmatch(r"[!-~]{32,}", key) or key.startswith(API_KEY_PREFIX):
        raise ValueError("each needs 32 or more ASCII characters, and cannot be an API key: try `openssl rand -hex 32`")
    return key


def _origin(given: str) -> str:
    """As a browser writes it."""
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?/?", given.lower()):
        raise ValueError("each is a scheme and a host, with no path or wildcard, such as https://www.example.com")
    url = urlsplit(given.lower())
    usual = ":443" if url.scheme == "https" else ":80"
    host, port = url.netloc.rpartition(":")[0] if url.port else url.netloc, f":{url.port}" if url.port else usual
    return f"{url.scheme}://{host.encode('idna').decode()}{port.removesuffix(usual)}"


def _network(given: str) -> str:
    return str(ip_network(given, strict=False))


def _token_url(given: str) -> str:
    url = urlsplit(given)
    schemes = ("http", "https") if url.hostname in ("localhost", "127.0.0.1", "::1") else ("https",)
    if url.scheme not in schemes or not url.hostname or url.port == 0 or not given.isprintable():
        raise ValueError("it must be an https:// address, since the client's secret is sent there")
    return given


def _extension(given: str) -> str:
    if not re.fullmatch(r"[A-Za-z]+=[ -~]+", given):
        raise ValueError("each is a name and a value, such as logicalCluster=lkc-123")
    return given


def _json_object(text: str) -> str:
    if not isinstance(json.loads(text), dict):
        raise ValueError('it must be a JSON object, such as {"seed": 1}')
    return text


def _provider(model: str | None) -> str | None:
    prefix, colon, _ = (model or "").partition(":")
    return PROVIDERS.get(prefix) if colon else None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, extra="ignore", enable_decoding=False)  # lists are not JSON

    home: Folder = Field(default_factory=lambda: platformdirs.user_data_path("raise"))
    cache: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("raise"))
    pack: str = "real_estate"
    more_packs: Annotated[tuple[str, ...], _comma_separated] = ()
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    log_format: Literal["text", "json"] = "text"
    log_text: bool = False

    database_url: str | None = Field(default=None, repr=False)
    database_pool: Count = 10
    retention_days: Annotated[float, Field(gt=0, le=36_500)] | None = None

    kafka_bootstrap: str | None = None
    kafka_prefix: str = Field(default="raise", pattern=r"^[A-Za-z0-9._-]+$")
    kafka_encoding: Literal["json", "protobuf"] = "json"
    kafka_session_timeout_ms: Count = 10_000
    kafka_partitions: Count = 12
    kafka_replication: Annotated[int, Field(gt=0, lt=2**15)] | None = None
    kafka_tls: bool = False
    kafka_tls_ca: Path | None = None
    kafka_tls_cert: Path | None = None
    kafka_tls_key: Path | None = None
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER"] | None = None
    kafka_username: str | None = None
    kafka_password: str | None = Field(default=None, repr=False)
    kafka_oauth_url: Annotated[str, AfterValidator(_token_url)] | None = None
    kafka_oauth_scope: str | None = None
    kafka_oauth_extensions: Annotated[tuple[Annotated[str, AfterValidator(_extension)], ...], _comma_separated] = ()
    kafka_stall_seconds: Seconds = 300

    host: str = "127.0.0.1"
    http_port: Port | None = None
    grpc_port: Port | None = None
    metrics_port: Port | None = None
    memory_address: str = "127.0.0.1:50052"
    retriever_address: str = "127.0.0.1:50053"
    tools_address: str = "127.0.0.1:50055"
    summarizer_address: str = "127.0.0.1:50056"
    trainer_address: str = "127.0.0.1:50057"

    api_key: str | None = Field(default=None, repr=False, pattern=r"^[!-~]+$")
    api_keys: Annotated[tuple[str, ...], _separated] = Field(default=(), repr=False)
    api_keys_file: Folder | None = None
    service_keys: Annotated[tuple[Annotated[str, AfterValidator(_service_key)], ...], _separated] = Field(
        default=(), repr=False
    )
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: Path | None = None
    tls_client_ca: Path | None = None
    http_tls: bool = False
    key_rate: Count = 30_000
    conversation_rate: Count = 600
    max_waiting: Count = 512

    widget_origins: Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], _separated] = ()
    widget_host: str | None = None
    widget_port: Port | None = None
    widget_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    widget_privacy_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    widget_user_keys: Annotated[tuple[Annotated[str, AfterValidator(_service_key)], ...], _separated] = Field(
        default=(), repr=False
    )
    widget_proxies: Annotated[tuple[Annotated[str, AfterValidator(_network)], ...], _separated] = ()
    widget_visitor_rate: Count = 20
    widget_address_rate: Count = 60
    widget_address_daily: Count = 300
    widget_address_connections: Count = 50
    widget_connections: Count = 2000
    widget_daily_tokens: Count = 10_000_000

    model: str | None = None
    model_backend: Literal["local", "tgi", "openai", "provider"] = Field(
        default_factory=lambda given: "provider" if _provider(given.get("model")) else "local"
    )
    model_url: str | None = Field(default=None, repr=False, pattern=r"^https?://\S+$")
    model_api_key: str | None = Field(default=None, repr=False)
    model_adapter: str | None = None
    model_tuned: bool = False
    model_compact: bool = False
    model_guided: bool | None = None
    model_native_tools: bool = True
    model_grammar: Literal["none", "llama.cpp", "vllm", "sglang"] = "none"
    model_threads: Count | None = None
    model_timeout_seconds: Seconds = 60
    model_retries: int = Field(default=2, ge=0)
    model_reasoning: Reasoning | None = None
    model_extra_body: Annotated[str, AfterValidator(_json_object)] | None = Field(default=None, repr=False)

    # The paper's Table 1. These and the limits of a turn are a small model's: read them from the model's profile.
    max_new_tokens: Annotated[Count | None, _none_leaves_out] = 300
    temperature: Annotated[Annotated[float, Field(ge=0, le=2)] | None, _none_leaves_out] = 0.5
    top_p: Annotated[Annotated[float, Field(gt=0, le=1)] | None, _none_leaves_out] = 0.85
    repetition_penalty: Annotated[Annotated[float, Field(gt=0, le=10)] | None, _none_leaves_out] = 1.1

    architecture: Architecture = "raise"
    prompt_tokens: int = Field(default=3700, ge=256)
    max_steps: Count = 6
    max_mistakes: Count = 3
    planner_slots: Count | None = None
    run_slots: Annotated[int, Field(ge=0)] = 2
    run_questions: Count = 4
    lease_seconds: Seconds = 30
    turn_seconds: Seconds = 120
    tool_seconds: Seconds = 10
    max_wait_seconds: Seconds = 120

    learn_approve: Annotated[tuple[Literal["correction", "answer", "outcome"], ...], _separated] = ()
    learn_every_hours: Seconds | None = None
    learn_after_scenes: Count | None = None
    learn_here: bool = True
    learn_on_gpu: bool = False
    learn_base: str | None = None
    learn_steps: Count | None = None
    learn_minutes: Seconds | None = None
    artifacts: str | None = Field(default=None, repr=False)
    gate_conversations: Count | None = None
    gate_simulator: bool = False
    canary_percent: int = Field(default=10, ge=0, le=50)
    canary_conversations: Count = 100
    auto_promote: bool = False
    traffic_insights: bool = True

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], init_settings: PydanticBaseSettingsSource, *_: object, **__: object
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Settings that are built in code have only what they are given."""
        return (init_settings,)

    @classmethod
    def from_environment(cls) -> Self:
        """The environment wins over `.env`, and an empty value means the default."""
        return cls._validated(_variables("RAISE_"), "RAISE_")

    def for_role(self, role: Literal["teacher", "judge", "customer", "critic"]) -> Self | None:
        """Another model's settings, from RAISE_TEACHER_MODEL_URL and so on. None if it has none."""
        prefix = f"RAISE_{role.upper()}_"
        own = _variables(prefix)
        shared = {"home": self.home, "cache": self.cache, "model_guided": False}
        return self._validated(shared | own, prefix) if own else None

    def for_pack(self, name: str) -> Self:
        """These, changed by the pack's own: RAISE_PACK_NAME_MODEL_URL and so on."""
        prefix = f"RAISE_PACK_{name.upper()}_"
        own = _variables(prefix)
        return self._changed(own, prefix) if own else self

    def with_model(self, model: str) -> Self:
        return self._changed({"model": model}, "RAISE_")

    def _changed(self, changes: dict[str, str], prefix: str) -> Self:
        """What is set for one provider, above all its URL and key, never goes to another."""
        kept = self.model_dump(exclude_unset=True)
        changed = self._validated(kept | changes, prefix)
        if changed.provider == self.provider:
            return changed
        theirs = ("model_url", "model_api_key", "model_extra_body", "model_reasoning")
        return changed.without(*(name for name in theirs if name not in changes))

    def as_environment(self) -> dict[str, str]:
        """For a child process, to have these very settings whatever this one's environment and `.env` say."""

        def written(name: str, value: object) -> str:
            if name not in self.model_fields_set or (value is None and type(self).model_fields[name].default is None):
                return ""
            return ",".join(value) if isinstance(value, tuple) else str(value)

        return dict(os.environ) | {f"RAISE_{name.upper()}": written(name, value) for name, value in self}

    def without(self, *names: str) -> Self:
        """These, with some back at their defaults."""
        return self.model_validate(self.model_dump(exclude_unset=True, exclude=set(names)))

    @classmethod
    def _validated(cls, values: Mapping[str, object], prefix: str) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            causes = (each for each in error.errors() if each["type"] != "default_factory_not_called")
            mistakes = (f"{prefix}{str(each['loc'][0]).upper()}: {each['msg']}" for each in causes)
            raise Rejected("; ".join(mistakes)) from None  # pydantic's own message quotes the values

    @property
    def provider(self) -> str | None:
        """The one that RAISE_MODEL names, unless RAISE_MODEL_BACKEND makes that a plain name."""
        return _provider(self.model) if self.model_backend == "provider" else None

    @property
    def slots(self) -> int:
        """How many turns a planner runs at once."""
        return self.planner_slots or (2 if self.model_backend == "local" else 16)


def foreign_variable(name: str) -> str | None:
    """Another program's variable, such as a provider's key, from the environment or else from `.env`."""
    saved = _SharedDotEnv(Settings, env_file=".env").env_vars
    return (os.environ.get(name, saved.get(name.lower())) or "").strip() or None


def all_variables() -> dict[str, str]:
    """Every RAISE_* variable that has a value, for the settings that are no field of `Settings`."""
    saved = {name.upper(): value for name, value in _SharedDotEnv(Settings, env_file=".env").env_vars.items()}
    given = {name: (value or "").strip() for name, value in (saved | os.environ).items()}
    return {name: value for name, value in given.items() if value and name.startswith("RAISE_")}


def _variables(prefix: str) -> dict[str, str]:
    """The sources are merged before empty values go, so that an empty variable undoes a line of `.env`."""
    saved = _SharedDotEnv(Settings, env_file=".env", env_prefix=prefix, dotenv_filtering="only_existing")
    given = saved() | EnvSettingsSource(Settings, env_prefix=prefix)()
    return {name: value.strip() for name, value in given.items() if value.strip()}


class _SharedDotEnv(DotEnvSettingsSource):
    """The library's own takes one encoding, and only warns of a broken line, be it ours or another program's."""

    def _read_env_file(self, file_path: Path) -> Mapping[str, str | None]:
        readable = []
        for statement in parse_stream(io.StringIO(read_text(file_path))):
            text, line = statement.original
            if not statement.error:
                readable.append(text)
            elif "RAISE_" in text:
                line += text.count("\n", 0, text.index("RAISE_"))
                raise Rejected(f"{file_path}, line {line}: write a setting as RAISE_NAME=value, and close any quote")
        return {name.lower(): value for name, value in dotenv_values(stream=io.StringIO("".join(readable))).items()}
