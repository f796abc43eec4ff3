"""A run from end to end: scenes in, a model folder out."""

import hashlib
import os
import sys
from pathlib import Path

import transformers
from accelerate.utils import set_seed

from raise_agent.errors import Rejected
from raise_agent.models.hub import ModelFiles
from raise_agent.models.versions import for_tgi, tuned
from raise_agent.models.versions.tuned import Tuning
from raise_agent.settings import Settings
from raise_trainer.dataset import rehearsal
from raise_trainer.dataset.folder import read_scenes
from raise_trainer.dataset.samples import Sampler
from raise_trainer.training import machine
from raise_trainer.training.card import card
from raise_trainer.training.checkpoints import Checkpoints, Progress
from raise_trainer.training.encoding import Corpus
from raise_trainer.training.learner import Learner, load_tokenizer
from raise_trainer.training.loop import Loop, Meter
from raise_trainer.training.recipe import Job
from raise_trainer.training.template import ChatTemplate

CHECKPOINT_SECONDS = 120
LONG_RUN = 100  # steps


def tune(job: Job, sampler: Sampler, settings: Settings, started: float) -> Tuning | None:
    """`started` is when the budget began, on the monotonic clock. Of several processes, the first has the result."""
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    accelerator, recipe = machine.accelerator(needs_gpu=settings.learn_on_gpu), job.recipe
    leading = accelerator.is_main_process
    base = ModelFiles(job.base, settings.cache)
    template = ChatTemplate(load_tokenizer(base), tuned.template_options(settings), with_tools=job.form == "native")
    scenes = read_scenes(job.scenes)
    corpus = Corpus.of(map(sampler, rehearsal.among(scenes) if job.form == "compact" else scenes), template, recipe)

    earlier = Tuning.find(job.start) if job.start else None
    if not job.replaces and (finished := _finished(job, base, corpus, earlier)):
        if leading:
            print(f"{job.out} has this run's model already, and is left as it is", file=sys.stderr)
        accelerator.end_training()
        return finished if leading else None

    set_seed(recipe.seed)
    learner = Learner(base.folder, recipe, accelerator.device, trees=job.form in ("compact", "episodes"))
    if job.start:
        learner.load_adapter(job.start)
    if recipe.total_steps(len(corpus.sequences)) >= LONG_RUN:
        learner.compile_layers()
    loop = Loop(learner, recipe, accelerator)
    checkpoints = Checkpoints(job.out / "checkpoints", accelerator)
    checkpoints.folder.mkdir(parents=True, exist_ok=True)
    run = (job.base, base.revision, earlier, corpus.digest(), recipe.model_dump(exclude={"minutes"}))
    progress = checkpoints.resume(hashlib.sha256(str(run).encode()).hexdigest())
    if leading:
        print(_plan(job, corpus, progress), file=sys.stderr)

    meter, saved = Meter(progress), progress.seconds
    for done in loop.run(corpus.sequences, progress, started):
        if leading:
            meter.show(done)
        machine.give_back_memory()
        if progress.seconds - saved >= CHECKPOINT_SECONDS and done < 0.98:
            checkpoints.save(progress)
            saved = progress.seconds

    state, tuning = accelerator.get_state_dict(loop.model), None
    if leading:
        meter.close()
        tuning = _describe(job, base, template, corpus, progress)
        tuning.started_from = earlier
        learner.save(state, job.out, tuning.base)
        (job.out / "README.md").write_text(card(tuning), encoding="utf-8")
        (job.out / tuned.FILE).write_text(tuning.model_dump_json(indent=2) + "\n", encoding="utf-8")
        checkpoints.clear()
    accelerator.wait_for_everyone()
    accelerator.end_training()
    return tuning


def _finished(job: Job, base: ModelFiles, corpus: Corpus, earlier: Tuning | None) -> Tuning | None:
    """The model that this very run has made before. Any other in its place is an error."""
    if not (found := Tuning.find(job.out)):
        return None
    theirs = (found.base, found.architecture, found.recipe, found.data_hash, found.started_from)
    if theirs != (_base_name(job, base), job.architecture, job.recipe.model_dump(), corpus.digest(), earlier):
        raise Rejected(
            f"{job.out} has a finished model, from other scenes or options: choose another --out, or add --replace"
        )
    return found


def _base_name(job: Job, base: ModelFiles) -> str:
    on_disk = Path(job.base).expanduser().is_dir()
    return os.path.relpath(base.folder.resolve(), job.out.resolve()) if on_disk else base.name


def _plan(job: Job, corpus: Corpus, progress: Progress) -> str:
    sequences = corpus.sequences
    return (
        f"{corpus.scenes} scenes, {sum(map(len, sequences))} tokens, {corpus.dropped} dropped as too long; "
        f"up to {job.recipe.total_steps(len(sequences))} steps"
        + (f", resuming after step {progress.steps}" if progress.steps else "")
    )


def _describe(job: Job, base: ModelFiles, template: ChatTemplate, corpus: Corpus, progress: Progress) -> Tuning:
    return Tuning(
        format=tuned.FORMAT if job.form != "text" or template.options else 1,  # which earlier releases serve too
        base=_base_name(job, base),
        base_revision=base.revision or "",
        model_type=for_tgi.family(base),
        pack=job.pack.name,
        pack_version=job.pack.version,
        architecture=job.architecture,
        form=job.form,
        template_options=template.options,
        recipe=job.recipe.model_dump(),
        data_hash=corpus.digest(),
        scenes=corpus.scenes,
        dropped=corpus.dropped,
        tokens=progress.tokens,
        steps=progress.steps,
        epochs=round(progress.scenes / len(corpus.sequences), 2),
        minutes=round(progress.seconds / 60, 2),
        loss=progress.curve(),
    )
