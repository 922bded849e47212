"""Judges typed answers."""
