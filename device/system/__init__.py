"""How this box is wired, started and set: configuration, boot files, crashes, preferences."""
