"""From text to a tree, for templates and typed answers alike."""
