"""Layout, painting and taps: what every screen is made from."""
