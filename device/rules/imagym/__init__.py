"""The rules of Imagym."""
