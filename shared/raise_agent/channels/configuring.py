"""The receivers that the settings describe: RAISE_KIND_FIELD, and RAISE_KIND_NAME_FIELD for more of one kind."""

import importlib
import inspect
import pkgutil
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from pydantic import ValidationError

from raise_agent.channels import kinds
from raise_agent.channels.base import Receiver
from raise_agent.errors import Rejected
from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack


def all_kinds() -> dict[str, type[Receiver]]:
    found = {}
    for each in pkgutil.iter_modules(kinds.__path__):
        module = importlib.import_module(f"{kinds.__name__}.{each.name}")
        for _, member in inspect.getmembers(module, inspect.isclass):
            if issubclass(member, Receiver) and member.__module__ == module.__name__:
                found[each.name] = member
    return found


def fields(kind: type[Receiver]) -> list[str]:
    own = (field.alias or name for name, field in kind.model_fields.items() if name not in Receiver.model_fields)
    return [*own, "pack"]


def configured(variables: Mapping[str, str], packs: ByPack[Pack]) -> list[Receiver]:
    return [each for name, kind in all_kinds().items() for each in _of_kind(name, kind, variables, packs)]


def _of_kind(word: str, kind: type[Receiver], variables: Mapping[str, str], packs: ByPack[Pack]) -> Iterator[Receiver]:
    prefix, endings = f"RAISE_{word.upper()}_", [each.upper() for each in fields(kind)]
    given = defaultdict[str, dict[str, str]](dict)
    for variable, value in sorted(variables.items()):
        if variable.startswith(prefix):
            if not (found := re.fullmatch(rf"{prefix}(?:([A-Z0-9_]{{1,40}}?)_)??({'|'.join(endings)})", variable)):
                raise Rejected(f"{variable} is no setting: after {prefix} and any name comes {', '.join(endings)}")
            given[found[1] or ""][found[2].lower()] = value
    common = {field: value for field, value in given.get("", {}).items() if field in kind.common}
    if len(given) > 1 and given.get("") == common:  # it only has what the others share
        del given[""]
    for name, values in given.items():
        start = f"{prefix}{name}_" if name else prefix
        try:
            manifest = packs[values.pop("pack", "")].manifest
        except Rejected as error:
            raise Rejected(f"{start}PACK: {error}") from None
        own = {"name": f"{word}-{name.lower()}" if name else word, "manifest": manifest}
        try:
            yield kind.model_validate(common | values | own)
        except ValidationError as error:
            causes = ((str(x["loc"][0]).upper(), x["msg"].removeprefix("Value error, ")) for x in error.errors())
            raise Rejected("; ".join(f"{start}{field}: {why}" for field, why in causes)) from None
