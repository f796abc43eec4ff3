"""A turn as a compact model has it: a small one that was taught whole conversations. Serving and training share it."""
