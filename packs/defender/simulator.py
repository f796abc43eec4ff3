"""CAGE Challenge 1 as the defender sees it. The simulator is an abstract game, and touches no network."""

import copy
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from csle_cyborg.agents import B_lineAgent
from csle_cyborg.agents.wrappers.blue_table_wrapper import BlueTableWrapper
from csle_cyborg.main import Main
from csle_cyborg.shared.actions.abstract_actions.analyse import Analyse
from csle_cyborg.shared.actions.abstract_actions.misinform import Misinform
from csle_cyborg.shared.actions.abstract_actions.monitor import Monitor
from csle_cyborg.shared.actions.abstract_actions.remove import Remove
from csle_cyborg.shared.actions.abstract_actions.restore import Restore
from csle_cyborg.shared.actions.action import Sleep

from .alerts import FOOTHOLD, HOSTS, KINDS, SERVER, Alerts

_ON_A_HOST = {"analyse": Analyse, "remove": Remove, "misinform": Misinform, "restore": Restore}
_DRAWING = threading.Lock()  # a mentor is trained in a thread


class Simulator:
    """One network under attack by B-line. An episode depends on its seed and the defender's actions alone."""

    def __init__(self, scenario: dict[str, Any]) -> None:
        self._random = random.getstate()
        with self._own_random():
            self._game = Main(copy.deepcopy(scenario), agents={"Red": B_lineAgent})
        self._blue = BlueTableWrapper(self._game, output_mode="anomaly")
        # Each step the simulator describes every host in full, only to work out the reward. That takes most of its
        # time, and the reward depends on nothing but the attacker's sessions and whether the server's service runs.
        # It looks for that service on the first step, and then needs the processes of the attacker's own host too.
        wanted: dict[str, dict[str, Any]] = {host: {"System info": "All", "Sessions": "Red"} for host in HOSTS}
        for host in (SERVER, FOOTHOLD):
            wanted[host]["Processes"] = ["All"]
        self._game.environment_controller.INFO_DICT["True"] = wanted

    def reset(self, seed: str) -> Alerts:
        self._random = random.Random(seed).getstate()
        with self._own_random():
            self._blue.reset("Blue")
        return self._alerts()

    def step(self, action: str) -> tuple[Alerts, float]:
        verb, _, host = action.partition(" ")
        if host:
            order = _ON_A_HOST[verb](session=0, agent="Blue", hostname=host)
        else:
            order = Monitor(session=0, agent="Blue") if verb == "monitor" else Sleep()
        with self._own_random():
            result = self._blue.step("Blue", order)
        return self._alerts(), float(result.reward)

    def _alerts(self) -> Alerts:
        """Reads the challenge's table, in which a row ends with a host's activity and how far it is compromised."""
        found: dict[str, list[str]] = {word: [] for word in KINDS}
        for host in HOSTS:
            activity, compromised = self._blue.info[host][-2:]
            implied = (activity, compromised) == ("Exploit", "User")
            for word in (activity,) if implied else (activity, compromised):
                if word in found:
                    found[word].append(host)
        return {KINDS[word]: hosts for word, hosts in found.items() if hosts}

    @contextmanager
    def _own_random(self) -> Iterator[None]:
        """The simulator draws from the `random` module, which other simulators and libraries use too."""
        with _DRAWING:
            theirs = random.getstate()
            random.setstate(self._random)
            try:
                yield
            finally:
                self._random = random.getstate()
                random.setstate(theirs)
