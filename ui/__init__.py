"""A folder for each way of reaching people."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil JSON on stdout
