"""The working behind an answer, and the teaching that follows from it."""
