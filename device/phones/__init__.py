"""Who has joined by phone, and where each sits. The web pages are in `ui/web`."""
