"""What Imago says and offers."""
