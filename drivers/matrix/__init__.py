"""The 8x8 LED matrix."""
