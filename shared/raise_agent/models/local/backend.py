"""The default back end: llama.cpp on the CPU, in a child process that is started again if it dies."""

import asyncio
import ctypes
import hashlib
import logging
import os
import secrets
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from typing import TypeVar

import httpx2
from filelock import FileLock

from raise_agent.errors import RaiseError, Rejected, Unavailable
from raise_agent.models import openai
from raise_agent.models.backend import Backend, Chunk, Request
from raise_agent.models.hub import ModelFiles
from raise_agent.models.local.adapter import CONFIG, Adapter
from raise_agent.models.profile import Profile
from raise_agent.models.versions.tuned import COMPACT, Tuning
from raise_agent.runtime import conda
from raise_agent.runtime.tasks import interruptibly
from raise_agent.settings import DEFAULT_BASE, PROVIDERS, Settings

log = logging.getLogger(__name__)
T = TypeVar("T")


def fetch(settings: Settings) -> Path:
    """The model as a GGUF file, downloaded and converted on first use."""
    name = settings.model or DEFAULT_BASE
    if name.endswith(".gguf"):
        if not (path := Path(name).expanduser()).is_file():
            raise Rejected(f"RAISE_MODEL: there is no file {name}")
        return path
    if ":" in name and not Path(name).expanduser().exists():
        raise Rejected(
            f"RAISE_MODEL: there is no folder {name}. For PROVIDER:NAME, leave RAISE_MODEL_BACKEND unset, "
            f"and choose among {', '.join(dict.fromkeys(PROVIDERS.values()))}"
        )
    files = ModelFiles(name, settings.cache)
    adapter = Adapter(files, settings.cache) if CONFIG in files.names else None

    def write(target: Path) -> None:
        from raise_agent.models.local.convert import convert

        convert(base := adapter.base if adapter else files, target, adapter)
        _wait_for(_try_out(target, base, settings))

    return converted(files, settings.cache, write, adapter.base if adapter else None)


async def _try_out(model: Path, original: ModelFiles, settings: Settings) -> None:
    from raise_agent.models.local.token_check import check_tokens

    # Its own log, as another model may be running, and hardly any context, as it generates nothing.
    small = {"prompt_tokens": 128, "max_new_tokens": 64, "planner_slots": 1, "model_threads": 1}
    key, log_file = secrets.token_hex(), model.with_suffix(".log")
    async with (
        llama_server(model, settings.model_copy(update=small), key, log_file) as (url, _),
        httpx2.AsyncClient(
            base_url=url.removesuffix("/v1"), headers={"Authorization": f"Bearer {key}"}, timeout=60, trust_env=False
        ) as server,
    ):
        await check_tokens(server, original)
    log_file.unlink()


def converted(files: ModelFiles, cache: Path, write: Callable[[Path], None], base: ModelFiles | None = None) -> Path:
    """A GGUF file in the cache, written anew when the model or its base changes."""
    name, identity = files.name, [_identity(files), _identity(base)] if base else _identity(files)
    digest = hashlib.sha256(str(identity).encode()).hexdigest()[:12]
    target = cache / "gguf" / f"{short_name(name).rpartition('/')[2]}-{digest}.gguf"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            print(f"Preparing {short_name(name)} for llama.cpp (once)", file=sys.stderr)
            partial = target.with_suffix(".partial")
            try:
                write(partial)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    return target


def short_name(model: str) -> str:
    """What replies call the model. They reach customers' systems, which have no business with our paths."""
    path = Path(model).expanduser()
    if tuning := Tuning.find(path):
        return f"{Path(tuning.base).name}+{'compact' if path == COMPACT else tuning.pack}"
    return path.resolve().name if path.exists() else model


def _identity(files: ModelFiles) -> object:
    """What changes when the model does. A tuned folder goes by its content, so that every clone shares one file."""
    if files.revision:
        return files.revision
    paths = sorted(files.folder.resolve().iterdir())
    if not Tuning.find(files.folder):
        return [(str(path), path.stat().st_mtime_ns) for path in paths]
    return [_sha256(path) for path in paths if path.suffix in (".json", ".safetensors", ".jinja")]


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


async def environment(settings: Settings) -> dict[str, str]:
    """What llama.cpp runs in."""
    library = await _openmp(settings.cache)
    return dict(os.environ) | ({"LD_PRELOAD": library} if library else {})


def load_openmp(cache: Path) -> None:
    """For llama.cpp in this process."""
    if library := _wait_for(_openmp(cache)):
        ctypes.CDLL(library)


def _wait_for(work: Coroutine[None, None, T]) -> T:
    """The thread is for callers whose event loop is running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


async def _openmp(cache: Path) -> str | None:
    """On Linux llama.cpp needs OpenMP, which is fetched if the machine lacks it."""
    try:
        if sys.platform == "linux":
            ctypes.CDLL("libgomp.so.1")
    except OSError:
        programs = await conda.install(["libgomp"], cache / "libgomp", cache)
        return str(programs.with_name("lib") / "libgomp.so.1")
    return None


@asynccontextmanager
async def llama_server(
    model: Path, settings: Settings, key: str, log_file: Path | None = None
) -> AsyncIterator[tuple[str, asyncio.subprocess.Process]]:
    """Yields its URL and its process."""
    context = settings.prompt_tokens * 3 // 2 + (settings.max_new_tokens or 1000)  # token counts are estimates
    log_file = log_file or settings.home / "llama.log"
    log_file.parent.mkdir(parents=True, exist_ok=True)
    with log_file.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "raise_agent.models.local.llama_server", model, str(settings.slots), str(context)),
            str(settings.model_threads or 0),
            env=await environment(settings),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=output,
            start_new_session=True,  # so that Ctrl-C reaches us alone, and turns can finish
        )
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(f"{key}\n".encode())
        if not (url := (await process.stdout.readline()).decode().strip()):
            raise RaiseError(f"llama.cpp could not load {model}: see {log_file}")
        yield url, process
    finally:
        process.stdin.close()
        await process.wait()


@asynccontextmanager
async def open_backend(settings: Settings, profile: Profile) -> AsyncIterator[Backend]:
    async with AsyncExitStack() as running:
        backend = LocalBackend(await interruptibly(lambda: fetch(settings)), settings, profile, running)
        await backend.start()
        yield backend


class LocalBackend:
    context = None  # it is started with as much as the budgets need

    def __init__(self, model: Path, settings: Settings, profile: Profile, running: AsyncExitStack) -> None:
        self.name = short_name(settings.model or DEFAULT_BASE)
        self._model = model
        self._settings = settings
        self._profile = profile
        self._running = running

    async def start(self) -> None:
        settings, key = self._settings, secrets.token_hex()
        url, self._process = await self._running.enter_async_context(llama_server(self._model, settings, key))
        overrides = {"model": self.name, "model_url": url, "model_api_key": key, "model_grammar": "llama.cpp"}
        self._server = await self._running.enter_async_context(
            openai.open_backend(settings.model_copy(update=overrides), self._profile)
        )

    async def probe(self) -> None:
        if self._process.returncode is not None:
            log.error("llama.cpp ended with status %s, and is being started again", self._process.returncode)
            await self._running.aclose()
            try:
                await self.start()
            except RaiseError as error:
                raise Unavailable(str(error)) from error

    async def verify(self) -> None:
        """It serves the file that it was started with."""

    async def stream(self, request: Request) -> AsyncGenerator[Chunk]:
        if self._process.returncode is not None:
            raise Unavailable("llama.cpp is not running")
        async with aclosing(self._server.stream(request)) as chunks:
            async for chunk in chunks:
                yield chunk
