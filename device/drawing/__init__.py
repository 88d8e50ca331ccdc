"""Drawings as data, and deciding which contact makes them."""
