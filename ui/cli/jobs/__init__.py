"""The box's long work, done with the code of the commands."""
