"""Drawings and results as files."""
