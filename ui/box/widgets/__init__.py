"""The pieces that more than one screen shows."""
