"""Screens, ink, the simulator and the command line, which wires everything together."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil JSON on stdout
