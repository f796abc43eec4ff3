"""A pack's code: the tools and hooks that its `__init__.py` exports."""

from collections import ChainMap
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Mapping
from contextlib import AsyncExitStack
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from raise_agent.errors import Rejected
from raise_agent.packs.after_turn import Addition, Ended
from raise_agent.packs.analysis import Analyser, Survey
from raise_agent.packs.importers import Importer
from raise_agent.packs.mechanism import Mechanism
from raise_agent.packs.pack import Pack
from raise_agent.packs.run import Run
from raise_agent.packs.tools import Context, Found, Simulation, Tool
from raise_agent.packs.yaml_files import Mistakes, YamlFile
from raise_agent.rpc import wire
from raise_agent.runtime.database import Connection, Row
from raise_agent.turn.steps import OUTCOMES
from raise_agent.v1.tools_pb2 import ToolSpec
from raise_tools.arguments import shown
from raise_tools.loading import import_pack


@dataclass(frozen=True)
class PackCode:
    tools: Mapping[str, Tool]
    importers: Mapping[str, Importer]
    notice: Callable[[Context, str], Awaitable[Iterable[Found]]] | None = None
    highlights: Callable[[Context], Awaitable[Iterable[str]]] | None = None
    conversations: Callable[[Context], Awaitable[Iterable[Row]] | AsyncGenerator[Row]] | None = None
    seed: Callable[[Context], Awaitable[None]] | None = None
    is_demo: Callable[[Context], Awaitable[bool]] | None = None
    erase: Callable[[Context], Awaitable[None]] | None = None
    erase_kept: Callable[[Context, datetime, datetime], Awaitable[None]] | None = None
    after_turn: Callable[[Context, Ended], Awaitable[Addition | None]] | None = None
    simulation: Simulation | None = None
    analyser: Analyser | None = None
    survey: Survey | None = None
    run_mechanisms: Mapping[str, Callable[[], Mechanism[Run]]] = field(default_factory=dict)  # those that are on
    # By tool: what `raise pack check` can try of it without running it, on a connection to the pack's schema.
    checks: Mapping[str, Callable[[Connection], Awaitable[None]]] = field(default_factory=dict)

    @classmethod
    async def open(cls, pack: Pack, stack: AsyncExitStack) -> Self:
        """With the tools of tools.yaml too, whose connections last as long as the stack."""
        code = cls.load(pack)
        if any((folder / "tools.yaml").exists() for folder in pack.folders):
            from raise_tools.declared import declared_tools

            tools, checks = await declared_tools(pack, code.tools, stack)
            code = replace(code, tools=tools, checks=checks)
        if taken := [name for name in code.tools if name.capitalize() in OUTCOMES]:
            raise Rejected(f"{pack.folder}: {taken[0]} is an action of its own, and cannot be a tool's name")
        if unknown := sorted(pack.topics().keys() - code.tools.keys() - OUTCOMES.keys()):
            file = YamlFile.read(pack.folder / "phrasings.yaml")
            raise Mistakes(*(file.mistake([name], f"there is no action {name}") for name in unknown))
        for at, rule in enumerate(pack.manifest.rules):
            if rule.action not in code.tools and rule.action not in OUTCOMES:
                file = YamlFile.read(pack.folder / "pack.yaml")
                raise Mistakes(file.mistake(["rules", at], f"there is no action {rule.action}"))
        return code

    @classmethod
    def load(cls, pack: Pack) -> Self:
        """What is written in Python, over that of the packs that it extends."""
        modules = [vars(import_pack(each)) for each in pack.lineage if (each.folder / "__init__.py").exists()]
        tools = {each.name: each for module in modules for each in module.values() if isinstance(each, Tool)}
        exported = ChainMap(*reversed(modules))
        hooks = {
            name: exported[name]
            for name in (
                "notice",
                "highlights",
                "conversations",
                "seed",
                "is_demo",
                "erase",
                "erase_kept",
                "after_turn",
            )
            if callable(exported.get(name))
        }
        kinds = {"simulation": Simulation, "analyser": Analyser, "survey": Survey}
        hooks |= {name: exported[name] for name, kind in kinds.items() if isinstance(exported.get(name), kind)}
        known, on = exported.get("run_mechanisms", {}), pack.manifest.runs.mechanisms
        if unknown := [name for name in on if name not in known]:
            file = YamlFile.read(pack.folder / "pack.yaml")
            raise Mistakes(file.mistake(["runs", "mechanisms"], f"`run_mechanisms` has no {unknown[0]}"))
        return cls(tools, exported.get("importers", {}), run_mechanisms={name: known[name] for name in on}, **hooks)

    @property
    def has_data(self) -> bool:
        """That an operator may replace while the services run."""
        return bool(self.importers or self.survey or self.analyser or self.is_demo)

    def specs(self, *, in_run: bool = False) -> list[ToolSpec]:
        return [copy(each) for each in self._specs if self.tools[each.name].is_offered(in_run=in_run)]

    @cached_property
    def _specs(self) -> list[ToolSpec]:
        return [
            ToolSpec(
                name=tool.name,
                purpose=tool.purpose,
                parameters_json=wire.to_json(shown(tool.parameters.model_json_schema())),
                examples_json=map(wire.to_json, tool.examples),
                writes=tool.propose is not None,
                remembers=tool.remembers,
                needs_large_model=not tool.small_models,
                large_only_parameters=tool.large_only,
            )
            for tool in self.tools.values()
        ]
