"""The loop in a pack's environment."""
