"""Closes the turns that the model could not, and compacts long conversations."""
