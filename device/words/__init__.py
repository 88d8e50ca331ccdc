"""The words of both games, and players' own packs."""
