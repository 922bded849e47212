"""Rewrites a form as a person would write it, without changing its value."""
