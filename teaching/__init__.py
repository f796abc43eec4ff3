"""The conversations that the default model is taught, and how they become a dataset. See README.md."""
