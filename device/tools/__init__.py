"""The things on the table. Each holds its state and sounds its cues."""
