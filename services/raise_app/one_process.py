"""All the services in one process, calling each other directly."""

from raise_agent.models import Model
from raise_agent.rpc import interfaces
from raise_app.wiring import Offer, Wiring
from raise_ingress.answers import AnswerService


async def start(wiring: Wiring, model: Model | None = None) -> Offer:
    """Returns the public services. A model that is passed in serves every pack."""
    from raise_app import trainer_wiring  # slow to import, and a chat that is only a client needs none of it

    database, bus = await wiring.database(), await wiring.bus()
    memory = await wiring.memory(database, bus)
    await wiring.couriers(wiring.customer_records(database))
    tools = await wiring.all_tools(database, bus)
    retriever = await wiring.all_retrievers(database, bus, tools)
    summarizer = await wiring.summarizer(memory, bus, model)
    trainer = await trainer_wiring.start(wiring, database, bus, tools, retriever)
    await wiring.planner(memory, tools, retriever, summarizer, trainer[interfaces.MODELS], wiring.runs, bus, model)
    dialogue = await wiring.ingress(memory, wiring.operator, bus)
    await wiring.relay()
    return {
        interfaces.DIALOGUE: dialogue,
        interfaces.OPERATOR: wiring.operator,
        interfaces.DELIVERIES: wiring.deliveries,
        interfaces.RUNS: await wiring.run_gateway(wiring.runs, bus),
        interfaces.EXAMPLES: wiring.examples,
        interfaces.RECORDS: wiring.records(database),
        interfaces.CATALOG: wiring.catalog,
        interfaces.DOCUMENTS: wiring.documents,
        interfaces.ANSWERS: AnswerService(wiring.packs, wiring.operator, wiring.examples, trainer[interfaces.REVIEW]),
        **trainer,
    }
