"""From a panel's contacts to strokes and taps. Start at `stage.py`."""
