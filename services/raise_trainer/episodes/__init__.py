"""What becomes of played episodes: scores, and scenes to train on."""
