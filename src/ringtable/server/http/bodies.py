"""The bodies of requests."""

import re
import unicodedata
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt

from ringtable.core.plans.rehearsal import MOST_ACTIONS
from ringtable.core.validation.documents import Document

MAX_KEYS: Final = 200
_EMAIL: Final = re.compile(r"[\w.+'=-]{1,64}@[A-Za-z0-9.-]{1,180}", re.ASCII)
_REORDERING: Final = ("RLO", "LRO", "RLE", "LRE", "PDF", "RLI", "LRI", "FSI", "PDI")


def _one_line(text: str) -> str:
    """Markup stays as it is, since it is only ever shown as text."""
    line = " ".join(text.split())
    for letter in line:
        if (
            unicodedata.category(letter) in ("Cc", "Cs")
            or unicodedata.bidirectional(letter) in _REORDERING
        ):
            raise ValueError("must not contain control characters")
    if not line:
        raise ValueError("must not be empty")
    return line


def _address(text: str) -> str:
    if not _EMAIL.fullmatch(text.strip()):
        raise ValueError("must be an e-mail address")
    return text.strip().lower()


Name: TypeAlias = Annotated[str, Field(max_length=40), AfterValidator(_one_line)]
Title: TypeAlias = Annotated[str, Field(max_length=80), AfterValidator(_one_line)]
Sentence: TypeAlias = Annotated[str, Field(max_length=500), AfterValidator(_one_line)]
Email: TypeAlias = Annotated[str, AfterValidator(_address)]
Password: TypeAlias = Annotated[str, Field(min_length=8, max_length=200)]


class LiveClock(Document):
    kind: Literal["live"]
    minutes: float = Field(gt=0, le=1440)
    increment: int = Field(default=0, ge=0, le=600)


class DailyClock(Document):
    kind: Literal["days"]
    days: float = Field(gt=0, le=30)
    leave: int = Field(default=0, ge=0, le=60)


Clock: TypeAlias = Annotated[LiveClock | DailyClock, Field(discriminator="kind")]


class Seating(Document):
    seats: dict[str, str]
    name: Name | None = None
    names: dict[str, Name] = Field(default_factory=dict, max_length=10)
    visibility: Literal["listed", "unlisted", "private"] = "unlisted"
    rated: StrictBool = False
    clock: Clock | None = None
    challenge: dict[str, Name] = Field(default_factory=dict, max_length=10)


class NewTable(Seating):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    position: dict[str, Any] | str | None = None
    sealed: dict[str, Any] | None = None
    lesson: StrictBool = False


class HandIn(Document):
    deck: dict[str, Any] | str


class Line(Document):
    game: str
    position: str


class Fork(Seating):
    moment: StrictInt


class Choices(Document):
    version: StrictInt
    keys: list[str] = Field(min_length=1, max_length=MAX_KEYS)


class TakeSeat(Document):
    seat: str | None = None
    name: Name | None = None
    brings: Any = None


class SeatSettings(Document):
    """A field that is left out stays as it is."""

    name: Name | None = None
    email: Email | None = None
    hidden: StrictBool | None = None
    orders: list[str] | None = Field(default=None, max_length=50)


class Rehearsed(Document):
    version: StrictInt
    keys: list[str] = Field(max_length=MAX_KEYS)


class PlannedAction(Document):
    keys: list[str] = Field(min_length=1, max_length=MAX_KEYS)
    allows: list[str] = Field(default=[], max_length=50)


class NewPlan(Document):
    version: StrictInt
    actions: list[PlannedAction] = Field(min_length=1, max_length=MOST_ACTIONS)


class BattleOrders(Document):
    battle: StrictInt
    orders: list[str] = Field(max_length=50)


class ChatMessage(Document):
    text: Sentence


class Takeback(Document):
    version: StrictInt = Field(ge=0, lt=2**31)
    answer: Literal["ask", "agree", "refuse"]


class LogIn(Document):
    name: Name
    password: str = Field(max_length=200)


class NewAccount(Document):
    name: Name
    password: Password
    email: Email | None = None


class AccountSettings(Document):
    email: Email | None = None
    new_password: Password | None = None
    password: str = Field(default="", max_length=200)


class OwnPassword(Document):
    password: str = Field(max_length=200)


class Mailed(Document):
    token: str = Field(max_length=200)


class AskForReset(Document):
    name: Annotated[str, Field(max_length=250), AfterValidator(_one_line)]


class Reset(Mailed):
    password: Password


class Tokens(Document):
    """In the body, since proxies refuse a header with some hundreds of them."""

    tokens: list[Annotated[str, Field(max_length=200)]] = Field(default=[], max_length=1500)


class Link(Document):
    url: str = Field(max_length=500, pattern=r"^https?://[!-~]+$")
