"""What the defender sees of the network, and what it can do."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

SERVER = "Op_Server0"
FOOTHOLD = "User0"
HOSTS = (
    "Defender",
    *(f"Enterprise{number}" for number in range(3)),
    *(f"Op_Host{number}" for number in range(3)),
    SERVER,
    *(f"User{number}" for number in range(5)),
)
ACTIONS = (
    "sleep",
    "monitor",
    *(f"{verb} {host}" for verb in ("analyse", "remove", "misinform", "restore") for host in HOSTS),
)

# The words of the challenge's own table for the defender, and ours. The first two last for one step.
KINDS = {"Exploit": "exploit", "Scan": "scan", "User": "breached", "Privileged": "rooted", "Unknown": "unsure"}

Alerts = Mapping[str, Sequence[str]]
"""The hosts that have each kind of alert. A kind that no host has is left out."""


def describe(alerts: Alerts) -> str:
    return "\n".join(f"{kind}: {' '.join(hosts)}" for kind, hosts in alerts.items()) or "quiet"


def vector(alerts: Alerts) -> NDArray[np.float32]:
    return np.array([host in alerts.get(kind, ()) for kind in KINDS.values() for host in HOSTS], dtype=np.float32)
