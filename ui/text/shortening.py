"""Cutting a player's own text to length."""


def shortened(text: str, longest: int) -> str:
    """Return the text, or as much as fits in `longest` characters with an ellipsis."""
    return text if len(text) <= longest else f"{text[: longest - 2].rstrip()}…"
