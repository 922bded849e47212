"""Gathers the options that a part could show, and chooses among them."""
