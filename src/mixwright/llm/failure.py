"""What every fault of a model becomes."""

from collections.abc import Iterator
from contextlib import contextmanager

from mixwright.errors import MixwrightError, needs_extra


class ModelFailure(MixwrightError):
    """No usable answer. The message gives the cause and the next step."""


class BudgetSpent(ModelFailure):
    """The spending cap, or a limit on calls, ended the conversation."""


class Objection(Exception):
    """Raised by a tool to send a call back for repair. The model reads the message."""


@contextmanager
def importing_the_extra() -> Iterator[None]:
    """A missing extra is one more way for a model to fail, and the run goes on without it."""
    try:
        with needs_extra("llm"):
            yield
    except MixwrightError as error:
        raise ModelFailure(str(error)) from error
