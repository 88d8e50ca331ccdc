"""What fills the screen for one question, and the pages that more than one screen uses."""
