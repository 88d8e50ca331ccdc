"""Translation, and what to say and offer at each step of a game. No pygame."""
