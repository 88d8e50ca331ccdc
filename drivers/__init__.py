"""Hardware behind small Protocols, real and fake. Knows nothing of games."""
