"""Fine-tuning on scenes. `tune.py` is the whole run."""
