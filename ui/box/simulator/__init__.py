"""The box in a desktop window."""
