"""The board, the clock and the die, which games and tools share. They are pure."""
