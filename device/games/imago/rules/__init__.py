"""The rules of Imago."""
