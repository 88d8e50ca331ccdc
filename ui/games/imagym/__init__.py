"""The pages of Imagym."""
