"""Whole conversations with a simulated customer, in randomised environments, judged by rules."""
