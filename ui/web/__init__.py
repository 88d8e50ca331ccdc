"""Phones and big screens. `hub.py` runs in the box, and `server` in a process of its own."""
