"""A model's output, read as steps. Its reasoning, its end tokens and its fragments are no part of any reply."""

import json
import re
from collections.abc import Sequence

from raise_agent.errors import Rejected
from raise_agent.models.backend import Chunk, ToolCall
from raise_agent.rpc import wire
from raise_agent.text import clip, storable
from raise_agent.turn import menu, steps
from raise_agent.v1.turn_pb2 import Observation, Step

# A chat template may open the reasoning itself, so that only its end is in the output.
_REASONING_ENDS = re.compile(r"</(?:think|thinking|thought)>|\[/THINK\]|<\|channel\|>final<\|message\|>|<channel\|>")
_REPLY_ENDS = re.compile(
    r"<(?:think|thinking|thought)>|\[THINK\]|<\|channel\|?>|</s>|<eos>|<end_of_turn>|<turn\|>|<｜end▁of▁sentence｜>"
    r"|<\|(?:im_end|im_start|end|endoftext|end_of_text|eot_id|eom_id|eot|return|user|observation)\|>"
)
_UNPARSED_CALL = re.compile(
    r"\A(?:\{|Thought:)|<tool_call>|<function[=_]|\[TOOL_CALLS\]|<\|python_tag\|>|<｜tool|<｜DSML"
)
_CUT_OFF = "the reply was cut off; keep it short"


def spoken(output: str) -> str:
    return storable(_REPLY_ENDS.split(_REASONING_ENDS.split(output)[-1], maxsplit=1)[0]).strip()


def read(chunks: Sequence[Chunk], *, native: bool, compact: bool = False) -> list[Step]:
    if any(chunk.filtered for chunk in chunks):
        return [steps.mistake("", "the provider's content filter stopped the reply")]
    text, cut_off = spoken(_whole(chunks)), any(chunk.cut_off for chunk in chunks)
    calls = [call for chunk in chunks for call in chunk.calls]
    found = [_call(call, cut_off=cut_off and call is calls[-1]) for call in calls]
    if found:
        found[0].thought = found[0].thought or _thought(text)
    elif compact and not cut_off:
        found = steps.parse_compact(text)
    first, *others = found or [_written(text, native=native, cut_off=cut_off)]
    first.opaque = "".join(chunk.opaque for chunk in chunks)
    for step in others:
        step.follows = True
    return [first, *others]


def read_line(chunks: Sequence[Chunk]) -> Step:
    """The answer to a menu, in text or as a call. Only the first call counts, as each changes what is open."""
    text = spoken("".join(chunk.text for chunk in chunks))
    if call := next((call for chunk in chunks for call in chunk.calls), None):
        line = json.loads(_call(call, cut_off=False).arguments_json or "{}").get("action") or call.name
        text += "\n" + " ".join(str(line).split())
    return menu.step_of(text)


def _whole(chunks: Sequence[Chunk]) -> str:
    """A model that was given a beginning may begin again all the same."""
    text = "".join(chunk.text for chunk in chunks)
    return text if text.lstrip().startswith(("Thought:", "Action:")) else "".join(x.prefilled for x in chunks) + text


def _written(text: str, *, native: bool, cut_off: bool) -> Step:
    if not native or steps.has_action(text):
        step = steps.parse(text)
        is_fragment = cut_off and step.action and step.text and text.endswith(step.text)
        return steps.mistake(text, _CUT_OFF) if is_fragment else step
    if cut_off:
        return steps.mistake(text, _CUT_OFF)
    if not text or _UNPARSED_CALL.search(text):
        return steps.mistake(text, "that is neither a tool call nor a reply to the customer")
    return Step(action=steps.FINISH, text=text)


def _call(call: ToolCall, *, cut_off: bool) -> Step:
    name, call_id = re.sub(r"[^\w-]", "_", storable(call.name)[:64]), storable(call.id)

    def unreadable(why: str) -> Step:
        """Its name is not an ending's, so that the turn goes on."""
        action = name.lower() if name in steps.OUTCOMES else name
        said, seen = clip(storable(call.arguments), 400), Observation(error=why)
        return Step(action=action, call_id=call_id, arguments_json="{}", text=said, observation=seen)

    if cut_off:
        return unreadable(f"the arguments of {name} were cut off; keep them short")
    try:
        arguments = wire.json_object(call.arguments.strip() or "{}")
    except Rejected as error:
        return unreadable(f"the arguments of {name} are {error}")
    if (ending := name.capitalize()) not in steps.OUTCOMES:
        return Step(action=name, call_id=call_id, arguments_json=wire.to_json(arguments))
    reply, reason = (spoken(str(arguments.get(key) or "")) for key in ("reply", "reason"))
    return Step(action=ending, call_id=call_id, text=reply, thought=_thought(reason))


def _thought(text: str) -> str:
    return clip(" ".join(text.split()), 1000)
