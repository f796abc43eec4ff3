"""What a pack's code is written with. A tool is a typed function with a docstring."""

import inspect
from collections.abc import Awaitable, Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from raise_agent.errors import Rejected

if TYPE_CHECKING:
    from raise_agent.runtime.database import Connection


@dataclass(frozen=True)
class Embeddings:
    model: str  # only vectors of one model can be compared
    vectors: Sequence[Sequence[float]]  # of length 1, so that a dot product is a cosine


async def _no_embeddings(texts: Sequence[str]) -> Embeddings | None:
    return None


async def _no_model(instructions: str, text: str) -> str:
    raise RuntimeError("only a run's tool can ask the model, and not in an approved write")


@dataclass(frozen=True)
class Context:
    """Who is asking and when, and the pack's tables. None of it comes from the model."""

    connection: "Connection"  # in a transaction, which is read-only except for a confirmed write
    now: datetime  # in the pack's time zone: when the message was sent, or for a write the real time
    conversation_id: str = ""
    user_id: str = ""
    proposal_id: str = ""  # of a confirmed write: the idempotency key for any outside system
    language: str = ""  # the customer's, as a code such as de. Empty until it is clear
    offered: Sequence[tuple[str, str]] = ()  # for `notice`: the slots and ids of the last list shown
    at_terminal: bool = False  # a person has typed the arguments, for `raise tools call`
    demo: bool = False  # made-up data may be seeded and answered from
    embed: Callable[[Sequence[str]], Awaitable[Embeddings | None]] = _no_embeddings  # None without the retriever
    small_model: bool = False  # a tuned or guided one is answering
    hours: Sequence[Container[datetime]] = ()  # the pack's `opening_hours`
    run_id: str = ""  # set in a run, which has no user, and a conversation_id of its own
    ask: Callable[[str, str], Awaitable[str]] = _no_model  # with instructions and a text. The tool then starts again

    def is_open(self, moment: datetime) -> bool:
        return not self.hours or any(moment.astimezone(self.now.tzinfo) in each for each in self.hours)

    async def rows(self, query: str, /, **parameters: object) -> list[dict[str, Any]]:
        """Run SQL with `%(name)s` parameters."""
        cursor = await self.connection.execute(query, parameters or None)
        return [] if cursor.rownumber is None else await cursor.fetchall()


@dataclass(frozen=True)
class Card:
    type: str
    title: str
    data: Mapping[str, object]


@dataclass(frozen=True)
class Result:
    facts: Mapping[str, object]  # for the model
    text: str  # the same in plain sentences, fit to send to a customer
    about: Sequence[tuple[str, str]] = ()  # the slot and id of each entity that the facts belong to
    cards: Sequence[Card] = ()
    has_gaps: bool = False  # it lacks facts that it usually has, which a tuned model would fill in from habit
    is_raw: bool = False  # the text only lists the facts, so a large model words them itself
    drafts: Mapping[str, str] = field(default_factory=dict)  # in a run: messages for staff to send, by conversation id


@dataclass(frozen=True)
class Found:
    """A slot's value in what a customer said."""

    slot: str
    value: object
    span: tuple[int, int] | None = None  # None if it follows from something said: a house's community


@dataclass(frozen=True)
class Role:
    """Something that a simulated customer speaks of."""

    value: object
    said: str = ""  # if that is not how they write it

    @property
    def words(self) -> str:
        return self.said or str(self.value)


@dataclass(frozen=True)
class Simulation:
    """A pack's part in `raise simulate`, which runs on a throwaway database."""

    rebuild: Callable[[Context, Random], Awaitable[None]]  # replaces the pack's data with an environment's
    cast: Callable[[Context, Random], Awaitable[Mapping[str, Role]]]  # draws the roles of one conversation
    false_claims: Callable[[Context, str], Awaitable[Sequence[str]]] | None = None  # what the data contradicts


Function = Callable[..., Awaitable[Result]]
Wording = Callable[[Context, dict[str, Any]], Awaitable[Result]]


@dataclass(frozen=True)
class Tool:
    function: Function
    parameters: type[BaseModel]
    examples: Sequence[Mapping[str, object]] = ()
    remembers: Sequence[str] = ()
    fresh: timedelta = field(default_factory=timedelta)
    propose: Function | None = None
    idempotent: bool = False
    seconds: float | None = None
    wording: Wording | None = None
    tables: bool = True
    small_models: bool = True
    keeps: bool = False
    large_only: Sequence[str] = ()
    contained: bool = False
    personal: bool = False
    runs_only: bool = False

    def is_offered(self, *, in_run: bool) -> bool:
        return self.runs_only or not (self.personal or self.keeps) if in_run else not self.runs_only

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def purpose(self) -> str:
        return " ".join((self.function.__doc__ or "").split())


def tool(
    *,
    examples: Sequence[Mapping[str, object]] = (),
    remembers: Sequence[str] = (),
    fresh: timedelta = timedelta(0),
    propose: Function | None = None,
    idempotent: bool = False,
    seconds: float | None = None,
    wording: Wording | None = None,
    tables: bool = True,
    small_models: bool = True,
    keeps: bool = False,
    large_only: Sequence[str] = (),
    contained: bool = False,
    personal: bool = False,
    runs_only: bool = False,
) -> Callable[[Function], Tool]:
    """Make a tool of `async def name(context, ...) -> Result`.

    examples:  sets of arguments that show its use.
    remembers: the parameters that the scratchpad supplies when a small model leaves them out.
    fresh:     how long its result may answer again from the scratchpad. An import ends that sooner.
    propose:   makes it a write. Called with the same arguments, it checks them and returns the question for
               the customer as its text. The tool itself runs only after a yes.
    idempotent: the write may be tried again after a crash, as its effects are all in the context's transaction,
               or keyed by its `proposal_id`. Any other write is tried once.
    seconds:   its time limit, in place of RAISE_TOOL_SECONDS.
    wording:   makes its result from facts, for a pack that rebinds it to an API and keeps the tuned model.
    tables:    false if it reads none of the pack's tables. It then holds no connection while it waits for an API.
    small_models: false keeps it from tuned and guided models, which could not write its arguments.
    keeps:     it stores what the customer says of themselves, in the pack's tables, and needs no yes. It is tried and
               undone when it is called, and run again before the reply is sent. A repeat must change nothing.
    large_only: optional parameters that tuned and guided models are not offered.
    contained: the write changes nothing but the pack's tables, so test conversations may run it on their own database.
    personal:  its result depends on who asks, so a correction of a reply that used it is not given to other customers.
               A run, which has no customer, is not offered it, nor a tool that `keeps`.
    runs_only: it is for staff's runs. No chat is offered it, or can call it. If it `keeps`, it stores at once.
    """

    def make(function: Function) -> Tool:
        if not function.__doc__ or not inspect.iscoroutinefunction(function):
            raise Rejected(f"the tool {function.__name__} must be an async function with a docstring")
        if keeps and (propose or fresh or not tables):
            raise Rejected(f"the tool {function.__name__} `keeps`, which goes with no propose, fresh or tables=False")
        if runs_only and personal:
            raise Rejected(f"the tool {function.__name__} is `runs_only`, and a run has no customer for it to serve")
        hints = get_type_hints(function, include_extras=True)
        fields: dict[str, Any] = {
            each.name: (hints.get(each.name, str), ... if each.default is each.empty else each.default)
            for each in list(inspect.signature(function).parameters.values())[1:]
        }
        config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)
        parameters = create_model(function.__name__, __config__=config, **fields)
        return Tool(
            function,
            parameters,
            examples,
            remembers,
            fresh,
            propose,
            idempotent,
            seconds,
            wording,
            tables,
            small_models,
            keeps,
            large_only,
            contained,
            personal,
            runs_only,
        )

    return make
