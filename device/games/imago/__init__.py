"""Imago, as the box runs it."""
