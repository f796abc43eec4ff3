"""What a server with OpenAI's API says of itself: whether it is up, which models it has, and their context."""

from contextlib import suppress
from typing import Any

import httpx2

from raise_agent.errors import NotFound, Rejected, Unavailable
from raise_agent.models.backend import refusal
from raise_agent.models.endpoint import Endpoint


class Listing:
    def __init__(self, endpoint: Endpoint, http: httpx2.AsyncClient) -> None:
        self.name = endpoint.name
        self.context: int | None = None
        self._endpoint = endpoint
        self._http = http

    async def probe(self) -> None:
        with suppress(Rejected, ValueError, LookupError, TypeError, AttributeError):  # not every server has a list
            models = (await self._get("/models"))["data"]
            self.name = self.name or models[0]["id"]
            [ours] = [each for each in models if each["id"] == self.name] or models  # some serve theirs by any name
            base = next((each for each in models if each["id"] == ours.get("parent")), ours)  # an adapter tells none
            self.context = int(await self._context(base) or 0) or self.context

    async def verify(self) -> None:
        try:
            served = [each["id"] for each in (await self._get("/models"))["data"]]
        except (ValueError, LookupError, TypeError):
            served = []
        if self.name not in served:
            raise NotFound(f"{self._endpoint.where} does not serve {self.name}: see `raise models export --help`")

    async def _context(self, model: dict[str, Any]) -> Any:
        """What the server was started with, which is often far less than the model was trained for."""
        if self._endpoint.provider == "ollama":  # it tells only of a model that it has loaded
            loaded = (await self._get("/api/ps", beside=True))["models"]
            return next((x["context_length"] for x in loaded if x["name"] in (self.name, f"{self.name}:latest")), None)
        if model.get("owned_by") == "llamacpp":
            return (await self._get("/props", beside=True))["default_generation_settings"]["n_ctx"]
        return model.get("max_model_len") or model.get("context_length")

    async def _get(self, path: str, *, beside: bool = False) -> Any:
        endpoint, base = self._endpoint, httpx2.URL(self._endpoint.url)
        url = base.copy_with(path=(base.path.removesuffix("/v1") if beside else base.path) + path)
        try:
            response = await self._http.get(
                url, headers={"Authorization": f"Bearer {endpoint.key or 'none'}"}, timeout=5
            )
        except httpx2.HTTPError as error:
            raise Unavailable(f"cannot reach {endpoint.where}: {error or type(error).__name__}") from error
        if response.status_code == 501:
            raise Rejected(f"{endpoint.where} does not list its models")
        if response.is_error:
            complaint = endpoint.without_key(response.text)
            raise refusal(endpoint.where, response.status_code, complaint, None, endpoint.key_variable)
        return response.json()
