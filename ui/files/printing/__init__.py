"""The Imagym board and its glossary, on paper."""
