"""A file or a folder for each place that Home leads to."""
