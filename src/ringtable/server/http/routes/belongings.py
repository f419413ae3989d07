"""The decks and content packs that are kept in an account."""

import secrets
from typing import Annotated, Any, Final

from fastapi import APIRouter, Path
from pydantic import Field, StrictBool, StrictInt

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.language import N_
from ringtable.core.packs.problems import BadPack
from ringtable.core.validation.documents import Document, parse
from ringtable.server.errors import ApiError
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.installed import working_game
from ringtable.server.people import limits
from ringtable.server.store.belongings import DECKS, PACKS, Belongings

_WORD: Final = r"^[A-Za-z0-9-]{1,40}$"
Id = Annotated[str, Path(pattern=_WORD)]
Revision = Annotated[str, Field(pattern=_WORD)]


class Replacing(Document):
    replaces: list[Revision] = Field(default=[], max_length=100)


class Item(Replacing):
    game: str
    content: dict[str, Any]
    revision: Revision = Field(default_factory=lambda: secrets.token_hex(8))


class Deck(Document):
    name: str = Field(max_length=500)
    format: str
    deck: dict[str, Any]
    pool: dict[str, StrictInt] | None = None
    lines: list[dict[str, Any]] = Field(default_factory=list)
    dealt_at: str | None = None


class Pack(Document):
    name: str = Field(max_length=500)
    pack: dict[str, Any]
    summary: list[str] = Field(default_factory=list)
    language: str | None = None
    corrections: StrictBool = False
    wanted: StrictBool = False


def _checked_deck(caller: Caller, item: Item) -> JsonObject:
    """It may be unfinished, but its cards and its format must exist."""
    given = parse(Deck, item.content, BadOption, "content")
    report = working_game(item.game, 422).deck_rules().check(given.deck, given.format, caller.t)
    # A report has what was left out, such as the Ring of a deck that has none yet.
    blanks = {name: report[name] for name in ("ring_bearer", "ring", "starting") if name in report}
    return item.content | {"deck": blanks | given.deck}


def _checked_pack(caller: Caller, item: Item) -> JsonObject:
    caller.services.limits.spend(limits.PACKS_SAVED, caller.logged_in().id)
    given = parse(Pack, item.content, BadOption, "content")
    rules = working_game(item.game, 422).pack_rules()
    pack = rules.normalise(given.pack)
    worded = {"summary": rules.summary(pack, caller.t), "language": caller.t.code}
    return item.content | {"pack": pack, **worded}


def _routes(kind: str) -> APIRouter:
    routes = APIRouter(prefix=f"/api/account/{kind}", tags=[kind])
    checked = {DECKS: _checked_deck, PACKS: _checked_pack}[kind]

    def own(caller: Caller) -> Belongings:
        account = caller.logged_in()
        caller.services.limits.spend(limits.BELONGINGS, account.id)
        return Belongings(caller.services.database, account.id, kind)

    @routes.get("")
    def list_all(caller: WithCaller) -> list[JsonObject]:
        """The last saved comes first."""
        return own(caller).all()

    @routes.get("/{item_id}")
    def read(item_id: Id, caller: WithCaller) -> JsonObject:
        return own(caller).read(item_id)

    @routes.put("/{item_id}")
    def save(item_id: Id, body: Item, caller: WithCaller) -> JsonObject:
        """409, unless it is new or `replaces` names the revision that is stored."""
        store = own(caller)
        try:
            content = checked(caller, body)
        except (BadOption, BadPack) as error:
            raise ApiError(422, N_("The request is not valid: {cause}"), cause=error) from None
        item = {"id": item_id, "game": body.game, "revision": body.revision, "content": content}
        return store.put(item, body.replaces)

    @routes.delete("/{item_id}", status_code=204)
    def delete(item_id: Id, body: Replacing, caller: WithCaller) -> None:
        own(caller).delete(item_id, body.replaces)

    return routes


router = APIRouter()
router.include_router(_routes(DECKS))
router.include_router(_routes(PACKS))
