"""What a phone or a big screen shows, and what its buttons do. A file for each game."""
