"""What a page and a screen are, and the pages that more than one screen uses."""
