"""Looking after the box: the USB stick, new word lists, and long work behind the game."""
