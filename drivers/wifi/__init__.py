"""The radio. `helper.py` works it as root, and the box asks through `line.py`."""
