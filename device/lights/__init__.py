"""What the LED matrix shows, as pure functions of state and time."""
