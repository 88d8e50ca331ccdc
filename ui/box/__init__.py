"""The touchscreen. Start at `loop.py`, then `app.py`."""
