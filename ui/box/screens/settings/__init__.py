"""Settings, and the pages that only they lead to."""
