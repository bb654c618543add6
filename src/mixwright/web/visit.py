"""One request as a handler sees it: its fields, its workspace and the ways to answer."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlencode

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.web.rendering import render

Option = TypeVar("Option", bound=str)

_RECEIPTS_KEPT = 50


class Receipt(NamedTuple):
    """What a write did, for the page that follows it."""

    headline: str
    lines: Sequence[str] = ()
    link: str | None = None


class Site:
    def __init__(self, open_workspace: Callable[[], Workspace]) -> None:
        self.open_workspace = open_workspace
        self.token = secrets.token_urlsafe()
        # Only a key goes in the address, so a link from elsewhere cannot forge a receipt.
        self.receipts: deque[tuple[str, Receipt]] = deque(maxlen=_RECEIPTS_KEPT)


class Visit:
    def __init__(self, request: Request, form: FormData | None = None) -> None:
        self.site: Site = request.app.state.site
        self.path = request.path_params
        self._fields = request.query_params if form is None else form
        self.problem: str | None = None
        """Why the form that was sent failed. The page that it came from shows this."""

    @cached_property
    def workspace(self) -> Workspace:
        return self.site.open_workspace()

    def texts(self, name: str) -> list[str]:
        return [value for value in self._fields.getlist(name) if isinstance(value, str) and value]

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def numbers(self, name: str) -> list[int]:
        try:
            return [int(text) for text in self.texts(name) if text.strip()]
        except ValueError as error:
            raise MixwrightError(f"The {name} must be a whole number. Correct it and retry.") from error

    def number(self, name: str) -> int | None:
        return next(iter(self.numbers(name)), None)

    def choice(self, name: str, options: Sequence[Option]) -> Option:
        for option in options:
            if option == self.text(name):
                return option
        raise MixwrightError(f"The {name} must be one of: {', '.join(options)}. Reload the page and retry.")

    def uploads(self, name: str) -> list[UploadFile]:
        return [one for one in self._fields.getlist(name) if isinstance(one, UploadFile) and one.filename]

    def show(self, template: str, **context: Any) -> Response:
        html = render(
            template,
            token=self.site.token,
            fictional=self.workspace.fictional,
            problem=self.problem,
            receipt=dict(self.site.receipts.copy()).get(self.text("done")),
            typed=self.text,
            **context,
        )
        return HTMLResponse(html, 400 if self.problem else 200)

    def go(self, path: str, receipt: Receipt | None = None, *, anchor: str = "", **query: str) -> Response:
        """Answer a write with a redirect, so that reloading repeats nothing."""
        if receipt:
            query["done"] = secrets.token_hex(4)
            self.site.receipts.append((query["done"], receipt))
        return RedirectResponse(
            path + (f"?{urlencode(query)}" if query else "") + (anchor and f"#{anchor}"), 303
        )
