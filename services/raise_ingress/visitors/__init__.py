"""The website widget, and all that someone without a key can reach. docs/guides/widget.md is its manual."""
