"""Tools in Python. Those in SQL, or behind an API or an MCP server, go in tools.yaml."""

from raise_agent import Context, Result, tool


@tool()
async def opening_hours(context: Context) -> Result:
    """When the shop is open."""
    today = "closed" if context.now.weekday() == 6 else "open"
    text = f"We are open from 9:00 to 18:00, Monday to Saturday. Today we are {today}."
    return Result({"hours": "9:00 to 18:00", "days": "Monday to Saturday", "today": today}, text)
