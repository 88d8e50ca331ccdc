"""The error for input that a person can mend."""


class InputError(Exception):
    """A bad file, option or setting. The message is one line that names the cause."""
