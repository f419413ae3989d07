"""An account's finished games: counted, and to be searched."""

from collections import Counter, defaultdict
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Query

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.describe import describe_result
from ringtable.core.game import Result
from ringtable.core.language import Language
from ringtable.server.http.bodies import Name
from ringtable.server.http.caller import WithCaller
from ringtable.server.http.installed import working_games
from ringtable.server.http.serializers import time_json
from ringtable.server.people import limits
from ringtable.server.store import ratings
from ringtable.server.store.accounts import plain
from ringtable.server.store.rows import HUMAN, LISTED, PRIVATE, Listed

PAGE: Final = 50

router = APIRouter(prefix="/api", tags=["accounts"])


@router.get("/profile")
def read_profile(
    name: Name,
    caller: WithCaller,
    against: Literal["people", "bots"] | None = None,
    search: Annotated[str, Query(max_length=200, description="Words that must all occur.")] = "",
    outcome: Literal["won", "lost", "drawn"] | None = None,
    skip: Annotated[int, Query(ge=0)] = 0,
) -> JsonObject:
    """Others get no private game, and of the rest only public and rated ones one by one."""
    caller.spend(limits.PROFILES)
    account, t = caller.services.accounts.by_name(name), caller.t
    own = bool(caller.account and caller.account.id == account.id)
    games = [
        _played(one, account.id, own, t)
        for one in caller.services.players.tables_of(account.id)
        if one.progress.result
        and one.setup.game in working_games()
        and one.setup.seats_of(account.id)
        and (own or one.setup.visibility != PRIVATE)
    ]
    games = [one for one in games if against in (None, one["against"])]
    words = plain(search).split()
    found = [
        one
        for one in games
        if (one["id"] or one["rated"])
        and outcome in (None, one["outcome"])
        and all(word in _text(one) for word in words)
    ]
    return {
        "name": account.name,
        "own": own,
        "ratings": ratings.histories(caller.services.database, account.id),
        "results": _results([one for one in games if one["outcome"] and not one["arranged"]]),
        "found": len(found),
        "games": found[skip : skip + PAGE],
    }


def _played(listed: Listed, account_id: str, own: bool, t: Language) -> JsonObject:
    setup, stored = listed.setup, listed.progress.result or {}
    rules, result = registry.game(setup.game), Result(tuple(stored["winners"]), stored["reason"])
    wording, held = rules.wording(t.naming({})), {*setup.seats_of(account_id)}
    side, *more = [seats for seats in rules.sides(setup.options).values() if held & {*seats}]
    others = [seat for name, seat in setup.seats.items() if name not in {*side, *held}]
    drawn = len(result.winners) in (0, len(setup.seats))
    outcome = "drawn" if drawn else "won" if held & {*result.winners} else "lost"
    # An unlisted table's id lets anyone watch it.
    linked = own or setup.visibility == LISTED or setup.tournament
    return {
        "id": setup.id if linked else None,
        "game": setup.game,
        "title": wording.title(),
        "side": None if more else t.all_of([wording.seat(seat) for seat in side]),
        "opponents": [
            (seat.sitter or t("Player")) if seat.player == HUMAN else t("Bot") for seat in others
        ],
        "against": "people" if any(seat.player == HUMAN for seat in others) else "bots",
        "outcome": None if more else outcome,
        "ending": describe_result(wording, result, t),
        "turn": listed.progress.turn,
        "rated": setup.rated,
        "arranged": setup.arranged,
        "ended": time_json(listed.updated_at),
    }


def _text(game: JsonObject) -> str:
    parts = [game["title"], game["side"] or "", game["ending"], game["ended"][:10]]
    return plain(" ".join([*parts, *game["opponents"]]))


def _results(games: list[JsonObject]) -> list[JsonObject]:
    endings: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for one in games:
        endings[one["game"], one["side"]][one["outcome"], one["ending"]] += 1
    return [
        {
            "game": game,
            "side": side,
            "endings": [
                {"outcome": outcome, "text": text, "count": count}
                for (outcome, text), count in counted.most_common()
            ],
        }
        for (game, side), counted in sorted(endings.items())
    ]
