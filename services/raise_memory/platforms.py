"""Following a platform that has an inbox of its own. It repeats itself, and echoes what we told it."""

from raise_agent.channels.events import STANDING, Standing
from raise_agent.v1.messages_pb2 import InboundMessage
from raise_memory.conversation import Conversation


async def follow(conversation: Conversation, message: InboundMessage) -> bool:
    """Returns whether a channel's message is news, and so is to be stored and obeyed."""
    if is_news := await _is_news(conversation, message):
        conversation.row["cause"] = dict(message.metadata)  # for the event, if the handoff changes
    return is_news


async def _is_news(conversation: Conversation, message: InboundMessage) -> bool:
    state = conversation.row["handoff_state"]
    in_shadow = conversation.mode == "shadow"  # people answer there, and the agent goes on practising beside them
    match message.metadata.get(STANDING):
        case Standing.TAKEN:
            return state != "taken" and not in_shadow
        case Standing.WITH_STAFF:
            return not (state or in_shadow)
        case Standing.HANDED_BACK | Standing.CLOSED:
            return bool(state)
        case Standing.WITH_AGENT:  # so the event that handed it back was lost, unless the platform is behind us
            return state == "taken" and not await conversation.rows(
                """
                SELECT 1 FROM memory.deliveries
                WHERE conversation = %(id)s AND receiver = %(channel)s AND event ? 'handoff' LIMIT 1
                """,
                channel=message.metadata["channel"],
            )
        case _:
            return True
