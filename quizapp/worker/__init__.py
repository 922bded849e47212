"""Runs jobs in other processes, so that one that asks for too much can be ended."""
