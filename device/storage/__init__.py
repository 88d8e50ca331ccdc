"""All that the box saves. Start at `records.py`, then `store.py`."""
