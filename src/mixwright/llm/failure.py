"""What every fault of a model becomes."""

from mixwright.errors import MixwrightError


class ModelFailure(MixwrightError):
    """No usable answer. The message gives the cause and the next step."""


class BudgetSpent(ModelFailure):
    """The spending cap, or a limit on calls, ended the conversation."""


class Objection(Exception):
    """Raised by a tool to send a call back for repair. The model reads the message."""
