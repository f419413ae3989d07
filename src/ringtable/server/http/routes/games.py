"""What no move changes: the games, their reference and the browser's messages."""

import gettext
import hashlib
import json
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import Annotated, Any

from babel import Locale
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from ringtable.core import registry
from ringtable.core.bots import bot_names
from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules, Wording
from ringtable.core.language import LANGUAGES, N_, catalogues, language
from ringtable.server.errors import ApiError
from ringtable.server.fast_json import encoded
from ringtable.server.http.caller import WithCaller, language_of
from ringtable.server.http.installed import page_files, working_game, working_games
from ringtable.server.store import ratings

router = APIRouter(prefix="/api", tags=["games"])


@router.get("/games")
def list_games(request: Request) -> JSONResponse:
    """Each game with its default options, its seats, the bots and its pages."""
    t = language_of(request)
    games = []
    for rules in working_games().values():
        wording, options = rules.wording(t), rules.read_options({})
        allowances = rules.planning.allowances if rules.planning else {}
        games.append(
            {
                "id": rules.id,
                "title": wording.title(),
                "options": options,
                "seats": _seats(rules, wording, options),
                "choices": {
                    option: {**wording.choice(option), "values": list(values)}
                    for option, values in rules.choices.items()
                },
                "auction": rules.auction,
                "handicaps": {
                    option: {**wording.choice(option), "most": most}
                    for option, most in rules.handicaps.items()
                },
                "variants": _variants(rules.id, t.code),
                "brought": rules.brought,
                "packs": type(rules).pack_rules is not GameRules.pack_rules,
                "notation": rules.has_notation(options),
                "bots": bot_names(),
                "pages": page_files(rules),
                "orders": {name: wording.standing_order(name) for name in rules.standing_orders},
                "battle_orders": list(rules.battle_orders),
                "allowances": {name: t(label) for name, label in allowances.items()},
            }
        )
    return JSONResponse(games)


def _seats(rules: GameRules[Any], wording: Wording[Any], options: JsonObject) -> JsonObject:
    sides = rules.sides(options).values()
    return {seat: {"name": wording.seat(seat)} for side in sides for seat in side}


@cache
def _variants(game: str, code: str) -> list[JsonObject]:
    """Every combination of the game's choices that it accepts, with its seats."""
    rules = registry.game(game)
    found, wording = [], rules.wording(language(code))
    for values in product(*rules.choices.values()):
        pick = dict(zip(rules.choices, values, strict=True))
        with suppress(BadOption):
            seats = _seats(rules, wording, rules.read_options(pick))
            found.append({"options": pick, "seats": seats})
    return found


@router.get("/games/{game}/reference")
def read_reference(
    game: str,
    request: Request,
    caller: WithCaller,
    options: Annotated[str, Query(description="The game's options, as JSON.")] = "{}",
    table: Annotated[str | None, Query(description="A table whose pack is to apply.")] = None,
) -> Response:
    """The game's names, cards and rules in the caller's language."""
    rules = working_game(game)
    pack = caller.at(table)[0].setup.options.get("pack") if table else None
    try:
        given = json.loads(options)
        if not isinstance(given, dict):
            raise BadOption("options: must be an object")
        known = json.dumps(rules.read_options(given | {"pack": pack} if pack else given))
    except (ValueError, RecursionError) as error:
        raise ApiError(422, N_("The request is not valid: {cause}"), cause=error) from None
    return _cacheable(request, _reference(game, known, language_of(request).code))


@router.get("/tables/{table_id}/reference")
def read_table_reference(table_id: str, request: Request, caller: WithCaller) -> Response:
    """The same under the table's own options and pack."""
    setup = caller.at(table_id)[0].setup
    return _cacheable(request, _reference(setup.game, json.dumps(setup.options), caller.t.code))


@router.get("/games/{game}/ratings")
def read_ratings(game: str, caller: WithCaller) -> JSONResponse:
    """The hundred best."""
    return JSONResponse(ratings.best(caller.services.database, working_game(game).id, 100))


@router.get("/messages")
def read_messages(request: Request) -> Response:
    """The browser's catalogues in the caller's language."""
    return _cacheable(request, _messages(language_of(request).code))


@lru_cache(maxsize=64)
def _reference(game: str, options: str, code: str) -> bytes:
    return encoded(registry.game(game).wording(language(code)).reference(json.loads(options)))


@cache
def _messages(code: str) -> bytes:
    messages: dict[str, Json] = {}
    rule = "n != 1"
    for domain, catalogue in catalogues(code).items():
        if domain.startswith("web"):
            rule = catalogue.plural_expr
            for message in catalogue:
                if message.id and message.string and all(message.string) and not message.fuzzy:
                    key = message.id if isinstance(message.id, str) else message.id[0]
                    messages.setdefault(key, message.string)
    # The page's `Intl.PluralRules` names a category; this is its place among a message's forms.
    category_of, form_of = Locale(code).plural_form, gettext.c2py(rule)
    forms = {category_of(n): form_of(n) for n in range(200)}
    return encoded({"language": code, "languages": LANGUAGES, "forms": forms, "messages": messages})


def _cacheable(request: Request, body: bytes) -> Response:
    tag = f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Language"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)
