"""The edge: messaging platforms, webhooks and e-mail. Ingress hears from them, and memory's outbox sends to them."""
