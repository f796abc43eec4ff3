"""From conversations to scenes: the paper's section 3.1."""
