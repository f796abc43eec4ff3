"""Reads the challenge's Scenario 1b, which the simulator's package does not include."""

from pathlib import Path
from typing import Any

import yaml

from raise_agent import RaiseError

from .alerts import HOSTS

_WHERE = "docs/packs/defender.md says where to get it"


def read_scenario(folder: str) -> dict[str, Any]:
    """The scenario in `folder`, with each host's image merged into that host, as the simulator wants it."""
    if not folder:
        raise RaiseError(f"name the folder of CAGE 1's Scenario1b.yaml with --set scenario=FOLDER; {_WHERE}")
    root = Path(folder).expanduser()
    scenario = _read(root / "Scenario1b.yaml", "Agents", "Hosts", "Subnets")
    try:
        if set(scenario["Hosts"]) != set(HOSTS):
            raise RaiseError(f"{root / 'Scenario1b.yaml'} must have just the hosts {', '.join(HOSTS)}")
        images = _read(root / "images/images.yaml")
        for host in scenario["Hosts"].values():
            image = images[host.pop("image")]["path"]
            host.update(_read(root / f"images/{image}.yaml", "Test_Host")["Test_Host"])
    except (AttributeError, KeyError, TypeError) as error:
        raise RaiseError(f"each host in {root} needs an image that images/images.yaml lists: {error!r}") from error
    return scenario


def _read(file: Path, *keys: str) -> dict[str, Any]:
    try:
        content = yaml.safe_load(file.read_bytes())
    except OSError as error:
        raise RaiseError(f"cannot read {file}: {error.strerror}; {_WHERE}") from error
    except yaml.YAMLError as error:
        raise RaiseError(f"{file} is not YAML: {error}") from error
    if not isinstance(content, dict) or not content.keys() >= set(keys):
        raise RaiseError(f"{file} is not a file of CAGE 1's scenario; {_WHERE}")
    return content
