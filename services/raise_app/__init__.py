"""The `raise` command and the wiring: the only package that imports services."""
