"""The outbox for channels, webhooks and e-mail. `raise_memory.events` fills it."""
