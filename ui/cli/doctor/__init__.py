"""The checks of `sketchbox doctor`."""
