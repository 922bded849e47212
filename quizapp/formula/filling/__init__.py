"""Puts the values of names into a parsed formula."""
