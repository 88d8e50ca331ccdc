"""Touchscreens and pens."""
