"""Integrals, sums and derivatives."""
