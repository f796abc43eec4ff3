"""Finding a pack's folder, and reading everything in it that is not code."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from raise_agent.errors import Rejected
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.migration import migrate_manifest
from raise_agent.packs.routing import ByPack
from raise_agent.packs.yaml_files import Mistakes, Section, YamlFile
from raise_agent.text import read_text, storable

FORMAT = 1
POLICY = "policy.md"


class PackExample(Section):
    query: str = Field(min_length=1)
    response: str = Field(min_length=1)
    about: str = ""  # the entity that it holds for, if its query names none
    demo: bool = False  # it is true only of the made-up business


_NOT_INHERITED = {"name": None, "demo": False, "simulator": False}


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest
    version: str
    base: "Pack | None" = None  # the one that it extends

    @classmethod
    def load(cls, name_or_folder: str) -> "Pack":
        if not (folder := _find(name_or_folder, Path())):
            raise Rejected(f"RAISE_PACK: {name_or_folder!r} is neither a built-in pack nor a folder with a pack.yaml")
        return cls._load(folder)

    @classmethod
    def _load(cls, folder: Path, *heirs: Path) -> "Pack":
        file = YamlFile.read(folder / "pack.yaml")
        fields, base = file.validate(dict[str, Any], file.content or {}), None
        if str(fields.get("format", "")).isdecimal() and int(fields["format"]) > FORMAT:
            raise Rejected(
                f"{folder} has pack format {fields['format']}, and this release reads {FORMAT}: upgrade RAISE"
            )
        if fields.get("extends"):
            found = _find(str(fields["extends"]), folder)
            if not found or found in (folder, *heirs):
                raise Mistakes(
                    file.mistake(["extends"], "the packs extend each other" if found else "there is no such pack")
                )
            base = cls._load(found, folder, *heirs)
            for inherited in reversed(base.folders):
                fields = _merged(YamlFile.read(inherited / "pack.yaml").content | _NOT_INHERITED, fields)
        if (folder / POLICY).exists():
            fields["policy"] = read_text(folder / POLICY)
        elif base and "policy" not in file.content:
            fields["policy"] = base.manifest.policy
        manifest = file.validate(Manifest, migrate_manifest(fields))
        for at, guidance in enumerate(manifest.guidance):
            if unknown := {*guidance.knows, *guidance.lacks} - manifest.slots.keys():
                raise Mistakes(file.mistake(["guidance", at], f"there is no slot {min(unknown)}"))
        digest = hashlib.sha256(base.version.encode() if base else b"")
        for each in sorted([*folder.glob("*.yaml"), *folder.glob("*.py"), *folder.glob(POLICY)]):
            digest.update(each.read_bytes())
        for name, each in _documents(folder).items():
            with suppress(OSError), each.open("rb") as content:  # `raise pack check` names one that cannot be read
                digest.update(name.encode() + hashlib.file_digest(content, "sha256").digest())
        return cls(folder, manifest, digest.hexdigest()[:12], base)

    @property
    def lineage(self) -> list["Pack"]:
        """The packs that it extends, and last itself."""
        return [*(self.base.lineage if self.base else ()), self]

    @property
    def folders(self) -> list[Path]:
        return [each.folder for each in self.lineage]

    @property
    def has_demo(self) -> bool:
        """It has made-up data, or extends a pack that does."""
        return any(each.manifest.demo for each in self.lineage)

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def schema(self) -> str:
        """The Postgres schema of the pack's own tables."""
        return f"pack_{self.name}"

    def examples(self) -> list[PackExample]:
        """One for the same query replaces an inherited one."""
        file = YamlFile.read(self.folder / "examples.yaml")
        own = file.validate(list[PackExample], file.content or [])
        queries = {each.query for each in own}
        return [*(each for each in (self.base.examples() if self.base else ()) if each.query not in queries), *own]

    def documents(self) -> dict[str, Path]:
        """The files in `documents/`, by their paths there. One of the same name replaces an inherited one."""
        return {name: file for folder in self.folders for name, file in _documents(folder).items()}

    def phrasings(self) -> dict[str, list[str]]:
        """Ways to ask for each action."""
        return {
            action: [text for texts in topics.values() for text in texts] for action, topics in self.topics().items()
        }

    def topics(self) -> dict[str, dict[str, list[str]]]:
        """The phrasings of each action, by the topic that they stand under, if any."""
        file, topics = YamlFile.read(self.folder / "phrasings.yaml"), self.base.topics() if self.base else {}
        for action, given in file.validate(dict[str, Any], file.content or {}).items():
            by_topic = file.validate(dict[str, list[str]], given, action) if isinstance(given, dict) else None
            for topic, texts in (by_topic or {"": file.validate(list[str], given, action)}).items():
                topics.setdefault(action, {}).setdefault(topic, []).extend(texts)
        return topics


def load_packs(*names_or_folders: str) -> ByPack[Pack]:
    packs: dict[str, Pack] = {}
    for pack in map(Pack.load, names_or_folders):
        if (first := packs.setdefault(pack.name, pack)).folder != pack.folder:
            raise Rejected(f"{first.folder} and {pack.folder} are both named {pack.name}: rename one in its pack.yaml")
    return ByPack(packs)


def _documents(folder: Path) -> dict[str, Path]:
    root = folder / "documents"
    files = {storable(file.relative_to(root).as_posix()): file for file in sorted(root.rglob("*")) if file.is_file()}
    return {name: file for name, file in files.items() if "/." not in f"/{name}"}


def _find(name_or_folder: str, near: Path) -> Path | None:
    site = Path(__file__).parents[2]
    folders = (
        near / Path(name_or_folder).expanduser(),
        site / "raise_packs" / name_or_folder,
        site.parent / "packs" / name_or_folder,
    )
    return next((folder.resolve() for folder in folders if (folder / "pack.yaml").is_file()), None)


def _merged(inherited: Any, own: Any) -> Any:
    if not (isinstance(inherited, dict) and isinstance(own, dict)):
        return own
    return inherited | {key: _merged(inherited.get(key), value) for key, value in own.items()}
