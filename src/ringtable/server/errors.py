"""Refusals. Each is one line, translated when the caller's language is known."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from starlette.responses import Response

from ringtable.core.errors import RingtableError
from ringtable.core.language import N_, Language

MAX_VALUE_LENGTH = 300


class CannotServe(RingtableError):
    """The port, the data folder or the database cannot be used."""


class Phrase(NamedTuple):
    """A value of a refusal that is itself a message."""

    message: str
    values: Mapping[str, str]


class ApiError(Exception):
    """`message` is marked with `N_`; `values` fill its placeholders."""

    def __init__(self, status: int, message: str, /, **values: object) -> None:
        super().__init__(message.format(**values))
        self.status = status
        self.message = message
        self.values = values

    def text(self, t: Language) -> str:
        def worded(value: object) -> str:
            """It may be the caller's own, of any length and with line breaks."""
            text = t(value.message, **value.values) if isinstance(value, Phrase) else str(value)
            return " ".join(text.split())[:MAX_VALUE_LENGTH]

        return t(self.message, **{name: worded(value) for name, value in self.values.items()})

    def response(self, t: Language) -> Response:
        # ASCII escapes, because a caller's text may hold surrogates that UTF-8 cannot encode.
        body = json.dumps({"detail": self.text(t)})
        wait = {429: str(self.values.get("n", 1)), 503: "2"}.get(self.status)
        return Response(
            body, self.status, {"Retry-After": wait} if wait else {}, "application/json"
        )


def no_such_table() -> ApiError:
    return ApiError(404, N_("There is no such game on this server."))


def stale() -> ApiError:
    return ApiError(409, N_("The game has moved on since you last saw it."))


def game_over() -> ApiError:
    return ApiError(422, N_("The game is over."))


def not_your_seat() -> ApiError:
    return ApiError(403, N_("That is not your seat."))


def another_seat() -> ApiError:
    return ApiError(403, N_("Your account has another seat at this table already."))
