"""Whether two forms mean the same."""
