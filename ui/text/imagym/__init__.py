"""What Imagym says and offers."""
