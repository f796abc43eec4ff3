"""The parts around the loop that a pack can switch on. docs/checks.md names the paper that each comes from."""
