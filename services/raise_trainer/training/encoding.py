"""Samples as token ids, each with its weight in the loss."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from transformers import PreTrainedTokenizerBase

from raise_agent.errors import Rejected
from raise_agent.turn.steps import FINISH
from raise_trainer.dataset.samples import Sample
from raise_trainer.training.recipe import Recipe
from raise_trainer.training.template import ChatTemplate
from raise_trainer.training.trees import Tree, trees

_REPLY = re.compile(rf"^Action: {FINISH} \[(.*)\]\Z", re.MULTILINE | re.DOTALL)
_NO_THOUGHTS = re.compile(r"\A\s*<think>\s*</think>\s*")
_MARK = "THE-STEP"


@dataclass(frozen=True)
class Encoded:
    ids: list[int]
    weights: list[float]  # 0 for a token that the model only reads
    decided: int | None = None  # its length up to the last call, or else up to the reply's words

    def __len__(self) -> int:
        return len(self.ids)

    def decisions(self) -> "Encoded":
        return Encoded(self.ids[: self.decided], self.weights[: self.decided])


@dataclass(frozen=True)
class Corpus:
    sequences: list[Encoded] | list[Tree]  # one for a scene, unless its steps cannot share one; or for a family
    scenes: int
    dropped: int

    @classmethod
    def of(cls, scenes: Iterable[Sequence[Sample]], template: ChatTemplate, recipe: Recipe) -> Self:
        """An oversized scene is dropped: cut short, it would teach a reply without its grounds or its end."""
        encoded = [
            (samples[0].family, [each for sample in samples for each in encode(sample, template, recipe.reply_weight)])
            for samples in scenes
            if samples
        ]
        kept = [(family, scene) for family, scene in encoded if max(map(len, scene)) <= recipe.max_length]
        if not kept:
            too_long = f"all {len(encoded)} are longer than {recipe.max_length} tokens (see --max-length)"
            raise Rejected(f"there is no scene to train on: {too_long if encoded else 'train.jsonl has none'}")
        families: dict[str, list[Encoded]] = {}
        for family, scene in kept:
            families.setdefault(family, []).extend(scene)
        forest = [x for family, each in families.items() if family for x in trees(each, recipe.pass_tokens)]
        return cls(forest or families[""], len(kept), len(encoded) - len(kept))

    def digest(self) -> str:
        return hashlib.sha256(str([each.ids for each in self.sequences]).encode()).hexdigest()[:16]


def encode(sample: Sample, template: ChatTemplate, reply_weight: float) -> list[Encoded]:
    """Each step follows the very tokens that a server would prompt it with.

    Steps share a sequence while each prompt goes on from the step before. Qwen3's do not, for one: its template
    takes the think block out of every step but the last.
    """
    sequences: list[Encoded] = []
    for at in sample.steps:
        prompt, answer = _exchange(sample, at, template)
        reply = _reply_in(answer, sample, at)
        read, written, spans = _tokens(prompt, answer, template.tokenizer)
        weights = [0.0] * len(read)
        weights += [reply_weight if reply and reply[0] <= start and end <= reply[1] else 1.0 for start, end in spans]
        weights[len(read)] *= sample.opening
        decided = len(read) + sum(not reply or start < reply[0] for start, _ in spans)
        if sequences and read[: len(sequences[-1])] == sequences[-1].ids:
            before = sequences.pop()
            weights[: len(before)] = before.weights
            decided = len(before) if reply else decided
        sequences.append(Encoded(read + written, weights, decided))
    return sequences


def _exchange(sample: Sample, at: int, template: ChatTemplate) -> tuple[str, str]:
    """The prompt for a step, and what the model should then write, with the end of its turn."""
    step = sample.messages[at]
    prompt = template.render(sample.messages[:at], sample.tools, sample.now, to_answer=True)
    whole = template.render(sample.messages[: at + 1], sample.tools, sample.now).rstrip()
    if not all(each["function"]["name"] in prompt for each in sample.tools):
        raise Rejected("the base model's chat template has no place for tools: choose another --base, or drop --native")
    before = prompt
    if not whole.startswith(prompt) and not prompt.rstrip().endswith("<think>"):
        # Mistral's, for one, words the turns before a finished step otherwise than it prompts with them.
        marked = [*sample.messages[:at], {"role": "assistant", "content": _MARK}]
        before = template.render(marked, sample.tools, sample.now).rpartition(_MARK)[0]
    if not (before and whole.startswith(before)):
        raise Rejected(
            "the base model's chat template does not write a step as it prompts for one: choose another --base"
        )
    answer = whole.removeprefix(before)
    if not all(call["function"]["name"] in answer for call in step.get("tool_calls", ())):
        raise Rejected("the base model's chat template leaves out tool calls: choose another --base, or drop --native")
    if step["content"] not in answer:
        raise Rejected("the base model's chat template rewrites what the model says: choose another --base")
    return prompt, answer if sample.tools else _NO_THOUGHTS.sub("", answer)  # a step's grammar has no room for it


def _reply_in(answer: str, sample: Sample, at: int) -> tuple[int, int] | None:
    """Where only the wording is left. Among native calls, a reply's first token is the choice to make none."""
    content = sample.messages[at]["content"]
    start = answer.rindex(content)
    if sample.tools:
        return (start + 1, start + len(content)) if content else None
    return (start + reply.start(1), start + reply.end(1)) if (reply := _REPLY.search(content)) else None


def _tokens(
    prompt: str, answer: str, tokenizer: PreTrainedTokenizerBase
) -> tuple[list[int], list[int], list[tuple[int, int]]]:
    """The prompt's, the answer's, and where in the answer each of those is."""

    def tokenised(text: str) -> tuple[list[int], list[tuple[int, int]]]:
        tokens = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        return tokens["input_ids"], tokens["offset_mapping"]

    (read, _), (ids, spans) = tokenised(prompt), tokenised(prompt + answer)
    if ids[: len(read)] != read:  # a token would span the two, but a server has only the prompt to tokenise
        return read, *tokenised(answer)
    return read, ids[len(read) :], [(start - len(prompt), end - len(prompt)) for start, end in spans[len(read) :]]
