"""The one renderer of strokes, and the page that takes them."""
