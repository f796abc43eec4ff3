"""Runs: the loop at work on a goal, with no customer."""
