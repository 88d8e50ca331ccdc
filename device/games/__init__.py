"""Each game as the box runs it: it deals, sounds, lights and saves what the rules decide."""
