"""The errors that Ringtable raises on purpose. Each message is one line that names the cause."""


class RingtableError(Exception):
    """The base of them all."""


class IllegalChoice(RingtableError, ValueError):
    """The key is not among the current options. The match is unchanged."""


class BadRecord(RingtableError, ValueError):
    """The data is not a record, is damaged, or comes from a later version."""


class BadOption(RingtableError, ValueError):
    """A game's or bot's option, a seed or a position is not acceptable."""


class BadLine(BadOption):
    """A fault in one field of a position's line. `message` is marked with `N_`."""

    def __init__(self, field: str, message: str, /, **values: str) -> None:
        super().__init__(f"position: {field}: {message.format(**values)}")
        self.field, self.message, self.values = field, message, values


class UnknownName(RingtableError, ValueError):
    """No game, bot, seat or language has this name."""


class BrokenInvariant(RingtableError, AssertionError):
    """The state is one that the rules cannot lead to."""
