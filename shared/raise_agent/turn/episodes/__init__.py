"""An episode's prompt and its files. Play and training share them."""
