"""A file for each command, with a `run(options)`. Only the one that runs is imported."""
