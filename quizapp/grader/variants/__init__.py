"""Draws the values of one variant, and fills text and plots with them."""
