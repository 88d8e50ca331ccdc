"""Buttons and buzzer on the GPIO header."""
