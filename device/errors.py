"""The error for input that a person can mend."""

from device.phrases import Phrase, verbatim


class InputError(Exception):
    """A bad file, option or setting. The message is one line that names the cause."""

    @property
    def phrase(self) -> Phrase:
        """The message, for a screen. Only one that was given as a Phrase can be translated."""
        return self.args[0] if isinstance(self.args[0], Phrase) else verbatim(self)
