"""Writes variants as files for paper and for learning platforms, and sums up a class's results."""
