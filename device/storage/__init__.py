"""What outlasts a power cut."""
