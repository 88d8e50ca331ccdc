"""The table, its seats, and a folder for each game. Start at `seat.py`."""
