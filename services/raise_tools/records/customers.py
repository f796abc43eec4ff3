"""CustomerRecordService, for one pack."""

from dataclasses import dataclass

from raise_agent.v1.events_pb2 import FindRecordsRequest, FindRecordsResponse
from raise_tools.records.reading import Records


@dataclass(frozen=True)
class CustomerRecordService:
    records: Records

    async def find_records(self, request: FindRecordsRequest) -> FindRecordsResponse:
        response = FindRecordsResponse()
        for name, kind in self.records.pack.manifest.records.items():
            if kind.events:
                found = await self.records.of_customer(name, kind.events, request.conversation_id, request.user_id)
                for values in found.texts():
                    response.records.add(kind=name, key=values[kind.events.key], columns=found.columns, values=values)
        return response
