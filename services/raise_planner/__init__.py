"""The agent loop, and the turns that it runs in."""
