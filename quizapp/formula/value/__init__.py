"""What a form is worth: exactly, or as a number at a point."""
