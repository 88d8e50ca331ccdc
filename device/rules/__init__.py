"""Pure rules: frozen state in, new state out. No clock, file or randomness."""
