"""TextWorld's rules and words for one game at a time. It is the only file that needs the `household` extra.

TextWorld's own PddlEnv grounds a game four times to start it, and parses a template for every open command at every
step. This uses the same parts without that, and keeps each grounded game on disk.
"""

import gzip
import hashlib
import pickle
import sys
import uuid
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest.mock import patch

import fast_downward
from alfworld.agents.utils.misc import Demangler
from textworld.envs.pddl.logic import GameLogic, PddlState
from textworld.generator.game import EntityInfo

from .games import Game

_logic = cache(GameLogic)


class Engine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._library = fast_downward.load_lib()

    def start(self, game: Game) -> None:
        self._logic = _logic(game.domain, game.grammar)
        grounded = self._grounded(game)
        with patch.object(fast_downward, "pddl2sas", lambda *_, **__: grounded):
            self._state = PddlState(self._library, game.problem, self._logic)
        self._entities = {x.name: EntityInfo(x.name, x.type) for fact in self._state.facts for x in fact.arguments}
        names = Demangler(game_infos=self._entities)
        for entity in self._entities.values():
            entity.name, entity.indefinite, entity.definite = names.demangle_alfred_name(entity.id), "a", "the"
        self._list_commands()

    @property
    def commands(self) -> list[str]:
        return sorted(self._actions)

    @property
    def is_won(self) -> bool:
        return bool(self._state.check_goal())

    def do(self, command: str) -> str:
        """What the game says to one of its commands."""
        action = self._actions[command]
        self._state.apply(action)
        context = {
            "state": self._state,
            "facts": [],
            "variables": {slot.name: self._entities[value.name] for slot, value in action.mapping.items()},
            "mapping": action.mapping,
            "entity_infos": self._entities,
        }
        feedback: str = self._logic.grammar.derive(action.feedback_rule, context)
        self._list_commands()
        return feedback

    def close(self) -> None:
        fast_downward.interface.close_lib(self._library)

    def hidden_facts(self) -> list[tuple[str, ...]]:
        """Such as ("heatable", "mug 1"). They serve to make up chores, and never reach a player."""
        return [
            (fact.name, *(self._entities[x.name].name.strip() for x in fact.arguments)) for fact in self._state.facts
        ]

    def _list_commands(self) -> None:
        self._actions: dict[str, Any] = {}
        for action in self._state.all_applicable_actions():
            template = "go to {r}" if action.name == "gotolocation" else action.command_template
            names = {slot.name: self._entities[value.name].name for slot, value in action.mapping.items()}
            self._actions.setdefault(template.format(**names), action)

    def _grounded(self, game: Game) -> Any:
        key = hashlib.sha256((version("fast-downward-textworld") + game.domain + game.problem).encode()).hexdigest()
        path = self._folder / f"{key}.pickle.gz"
        with patch.object(sys, "argv", ["translate.py", "domain", "task"]):  # the translator reads it, and replaces it
            if path.exists():
                return pickle.loads(gzip.decompress(path.read_bytes()))
            grounded = fast_downward.pddl2sas(game.domain, game.problem)
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / uuid.uuid4().hex
        draft.write_bytes(gzip.compress(pickle.dumps(grounded), 1))
        draft.replace(path)
        return grounded
