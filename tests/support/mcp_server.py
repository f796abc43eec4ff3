"""A real MCP server: over stdio, or over HTTP on the socket whose descriptor it is given."""

import os
import socket
import sys

import uvicorn
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("notes", log_level="CRITICAL")
notes = []


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def read_notes(owner: str, most: int = 5) -> dict:
    """The notes."""
    return {"owner": owner, "notes": notes[:most], "token": os.environ.get("TOKEN")}


@server.tool(name="add-note")
def add_note(text: str) -> str:
    """Adds a note."""
    if text == "crash":
        os._exit(1)
    notes.append(text)
    return "Noted."


if sys.argv[1:]:
    config = uvicorn.Config(server.streamable_http_app(), log_level="critical")
    uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])
else:
    server.run()
