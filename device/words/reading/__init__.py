"""From a file as a person saved it to a pack."""
