"""Who may call what on the public ports, and how much. A call is refused before anything of it is stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

from google.protobuf.descriptor import MethodDescriptor

from raise_agent.errors import Forbidden, Rejected
from raise_agent.rpc.keys import ANYONE, Key, KeyRing, Role
from raise_agent.settings import Settings
from raise_ingress.limits import Rate, WaitingRoom

MAX_REQUEST_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 27_000_000  # the largest file, in base64
UPLOADS = {"DocumentService.SaveDocument", "CatalogService.PreviewImport", "CatalogService.ImportFile"}
ROLES = {
    "DialogueService.Send": Role.CALLER,
    "DialogueService.Stream": Role.CALLER,
    "DialogueService.GetConversation": Role.CALLER,
    "OperatorService.GetMode": Role.REVIEWER,
    "OperatorService.ListHandoffs": Role.REVIEWER,
    "OperatorService.Say": Role.REVIEWER,
    "OperatorService.Resume": Role.REVIEWER,
    "OperatorService.ListDrafts": Role.REVIEWER,
    "OperatorService.SendDraft": Role.REVIEWER,
    "OperatorService.DiscardDraft": Role.REVIEWER,
    "OperatorService.SearchConversations": Role.REVIEWER,
    "OperatorService.GetTurn": Role.REVIEWER,
    "ExampleService.ListExamples": Role.REVIEWER,
    "ExampleService.SaveExample": Role.REVIEWER,
    "ExampleService.RemoveExample": Role.REVIEWER,
    "DocumentService.SaveDocument": Role.REVIEWER,
    "DocumentService.ListDocuments": Role.REVIEWER,
    "DocumentService.RemoveDocuments": Role.REVIEWER,
    "DocumentService.SearchDocuments": Role.REVIEWER,
    "ExampleService.TryQuestions": Role.REVIEWER,
    "AnswerService.Explain": Role.REVIEWER,
    "AnswerService.Correct": Role.REVIEWER,
    "AnswerService.ListUnanswered": Role.REVIEWER,
    "ReviewService.SearchTurns": Role.REVIEWER,
    "ReviewService.ListCases": Role.REVIEWER,
    "ReviewService.Review": Role.REVIEWER,
    "ReviewService.TryCall": Role.REVIEWER,
    "CatalogService.ListImporters": Role.ADMIN,
    "CatalogService.PreviewImport": Role.ADMIN,
    "CatalogService.ImportFile": Role.ADMIN,
    "RecordService.ListKinds": Role.REVIEWER,
    "RecordService.ListRecords": Role.REVIEWER,
    "RecordService.ExportRecords": Role.REVIEWER,
    "RecordService.ReadFeed": Role.REVIEWER,
    "RecordService.CreateFeed": Role.ADMIN,
    "RecordService.ListFeeds": Role.ADMIN,
    "RecordService.RevokeFeed": Role.ADMIN,
    "DeliveryService.ListDeliveries": Role.REVIEWER,
    "DeliveryService.RetryDeliveries": Role.REVIEWER,
    "DeliveryService.DiscardDeliveries": Role.ADMIN,
    "RunService.StartRun": Role.REVIEWER,
    "RunService.GetRun": Role.REVIEWER,
    "RunService.ListRuns": Role.REVIEWER,
    "RunService.DecideWrites": Role.REVIEWER,
    "RunService.CancelRun": Role.REVIEWER,
    "RunService.EraseRun": Role.ADMIN,
    "ModelService.ListVersions": Role.REVIEWER,
    "ModelService.GetRollout": Role.REVIEWER,
    "ModelService.ListJobs": Role.REVIEWER,
    "ModelService.GetQuality": Role.REVIEWER,
    "ModelService.GetOverview": Role.REVIEWER,
    "ModelService.GetInsights": Role.REVIEWER,
    "ModelService.Promote": Role.ADMIN,
    "ModelService.Rollback": Role.ADMIN,
    "ModelService.StartJob": Role.ADMIN,
    "ModelService.CancelJob": Role.ADMIN,
    "OperatorService.SetMode": Role.ADMIN,
    "OperatorService.Erase": Role.ADMIN,
    "OperatorService.GetErasure": Role.ADMIN,
}
WAITING = {"DialogueService.Send", "DialogueService.Stream"}
# The key of the call in hand. One that passed no gate is this machine's own user's, such as `raise chat`'s.
CALLER = ContextVar("caller", default=ANYONE)


class Gate:
    def __init__(self, keys: KeyRing, settings: Settings, own_pack: str) -> None:
        self.keys = keys
        self.own_pack = own_pack
        self._keys = Rate(settings.key_rate, "calls a minute with this key (RAISE_KEY_RATE): slow down")
        self._conversations = Rate(
            settings.conversation_rate, "messages a minute in this conversation (RAISE_CONVERSATION_RATE): slow down"
        )
        self._room = WaitingRoom(settings.max_waiting)

    @contextmanager
    def __call__(self, method: MethodDescriptor, secret: str, read: Callable[[], Any]) -> Iterator[Any]:
        """As an `rpc.Gate`."""
        key, request = self.keys.identify(secret), read()
        if (size := request.ByteSize()) > (most := most_bytes(key, method)):
            raise Rejected(f"the request is too large: {size} bytes, and the limit is {most}")
        with self.admit(key, method, request):
            yield request

    @contextmanager
    def admit(self, key: Key, method: MethodDescriptor, request: Any) -> Iterator[None]:
        """Make the call inside this block."""
        if (name := _name(method)) not in ROLES:
            raise Forbidden(f"no role may call {name}")
        pack = request.pack or self.own_pack
        key.demand(ROLES[name], pack)
        with self._seat(key, pack, request.conversation_id) if name in WAITING else nullcontext():
            self.count(key)  # last, so that a conversation's flood does not spend the key that others share
            token = CALLER.set(key)
            try:
                yield
            finally:
                CALLER.reset(token)

    def count(self, key: Key) -> None:
        self._keys.spend(key.digest)

    @contextmanager
    def _seat(self, key: Key, pack: str, conversation_id: str) -> Iterator[None]:
        """By owner too, so that nobody can use up the allowance of another's conversation."""
        conversation = hash((key.owner, pack, conversation_id))  # ids are not yet validated, and may be huge
        with self._room.seat(conversation):
            self._conversations.spend(conversation)
            yield


def most_bytes(key: Key, method: MethodDescriptor) -> int:
    """Of a request. Only those who may upload a file may send a large one."""
    if (name := _name(method)) not in UPLOADS:
        return MAX_REQUEST_BYTES
    key.demand(ROLES[name], None)
    return MAX_UPLOAD_BYTES


def _name(method: MethodDescriptor) -> str:
    return f"{method.containing_service.name}.{method.name}"
