"""A file for each screen and dialog box, and the helpers that only they use."""
