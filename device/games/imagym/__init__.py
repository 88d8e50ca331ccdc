"""Imagym, as the box runs it."""
