"""How far a run has come, saved with the weights and the optimiser so that it can go on."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from accelerate import Accelerator
from pydantic import BaseModel

from raise_agent.errors import Rejected


class Progress(BaseModel):
    run: str  # a hash of all that must stay the same
    losses: list[float] = []  # one a step
    scenes: int = 0
    tokens: int = 0
    seconds: float = 0

    @property
    def steps(self) -> int:
        return len(self.losses)

    def curve(self, points: int = 40) -> list[tuple[int, float]]:
        width = -(-self.steps // points)
        parts = {at: self.losses[at : at + width] for at in range(0, self.steps, width)}
        return [(at + len(part), round(sum(part) / len(part), 4)) for at, part in parts.items()]


@dataclass(frozen=True)
class Checkpoints:
    """A folder for each, named by its step. progress.json is put there last, and marks it complete."""

    folder: Path
    accelerator: Accelerator

    def resume(self, run: str) -> Progress:
        if not (complete := sorted(self.folder.glob("*/progress.json"))):
            return Progress(run=run)
        progress = Progress.model_validate_json(complete[-1].read_bytes())
        if progress.run != run:
            raise Rejected(
                f"{self.folder} is from a run with other scenes or options: "
                "repeat that command to resume it, or delete the folder to start again"
            )
        self.accelerator.load_state(str(complete[-1].parent))
        return progress

    def save(self, progress: Progress) -> None:
        newest = self.folder / f"{progress.steps:09}"
        self.accelerator.save_state(str(newest), safe_serialization=False)  # safetensors refuses tied weights
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process:
            (newest / "progress.partial").write_text(progress.model_dump_json())
            (newest / "progress.partial").replace(newest / "progress.json")
            for older in set(self.folder.glob("[0-9]" * 9)) - {newest}:
                shutil.rmtree(older)

    def clear(self) -> None:
        for each in self.folder.glob("[0-9]" * 9):
            shutil.rmtree(each)
        if not any(self.folder.iterdir()):
            self.folder.rmdir()
