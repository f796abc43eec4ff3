"""The made-up conversations that the pack's model is tuned on."""
