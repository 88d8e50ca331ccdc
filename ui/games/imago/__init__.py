"""The pages of Imago."""
