"""Opening, joining and following tournaments."""

import secrets
from dataclasses import asdict
from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Path
from pydantic import Field, StrictBool, StrictInt

from ringtable.core.data import JsonObject
from ringtable.core.describe import bidder_name
from ringtable.core.errors import BadOption, UnknownName
from ringtable.core.language import N_
from ringtable.core.validation.documents import Document
from ringtable.server.errors import ApiError
from ringtable.server.http.bodies import Clock, HandIn, Sentence, Title
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.installed import working_game, working_games
from ringtable.server.http.new_table import set_up
from ringtable.server.http.serializers import time_json
from ringtable.server.people import limits
from ringtable.server.store.access import hashed, new_token
from ringtable.server.store.tournaments import OPEN, SWISS, Tournament, no_such_tournament
from ringtable.server.tables import sealed
from ringtable.server.tables.cache import is_id
from ringtable.server.tournaments import standings, systems
from ringtable.server.tournaments.director import own_pool

MAX_LISTED: Final = 50
Number = Annotated[int, Path(ge=0, lt=2**31)]

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])


class NewTournament(Document):
    name: Title
    system: Literal["match", "round-robin", "swiss", "knockout"]
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    clock: Clock | None = None
    rated: StrictBool = False
    rounds: StrictInt | None = Field(default=None, ge=1, le=15)
    sealed: dict[str, Any] | None = None


class Entry(Document):
    invitation: str = Field(default="", max_length=200)
    brings: Any = None


class NewResult(Document):
    result: Literal["first", "second", "draw", "neither"]
    note: Sentence


@router.post("", status_code=201)
def open_tournament(body: NewTournament, caller: WithCaller) -> JsonObject:
    """The answer has the `invitation` with which players join."""
    account, match = caller.logged_in(), set_up(body.game, body.options, None)
    if len(match.seats) != 2:
        raise ApiError(422, N_("A tournament’s games are for two players."))
    if body.rounds and body.system != SWISS:
        raise ApiError(422, N_("Only a Swiss tournament takes a number of rounds."))
    if body.rated and match.options.get("pack"):
        raise ApiError(422, N_("A rated tournament has no pack."))
    caller.spend(limits.TABLES)
    options = {name: one for name, one in match.options.items() if name != match.game.brought}
    terms = body.model_dump(exclude={"options"})
    if body.sealed is not None:
        terms["sealed"] = sealed.example(match.game, options, body.sealed)["terms"]
    tournament = Tournament(
        secrets.token_hex(10),
        organiser_id=account.id,
        organiser=account.name,
        options=options,
        invitation=new_token(),
        **terms,
    )
    caller.services.director.store.create(tournament)
    return _shown(caller, tournament)


@router.get("")
def list_tournaments(caller: WithCaller) -> list[JsonObject]:
    """Those that the caller has opened or joined."""
    found = caller.services.director.store.of_account(caller.logged_in().id, MAX_LISTED)
    return [_heading(caller, one) for one in found if one.game in working_games()]


@router.get("/{tournament_id}")
def read_tournament(tournament_id: str, caller: WithCaller) -> JsonObject:
    """It is public."""
    return _shown(caller, _read(caller, tournament_id))


@router.delete("/{tournament_id}", status_code=204)
def cancel(tournament_id: str, caller: WithCaller) -> None:
    """Only before it begins."""
    caller.services.director.cancel(_organised(caller, tournament_id))


@router.post("/{tournament_id}/entrants", status_code=201)
def join(tournament_id: str, body: Entry, caller: WithCaller) -> JsonObject:
    """Sending it again changes what is brought."""
    account, tournament = caller.logged_in(), _read(caller, tournament_id)
    known = account.id == tournament.organiser_id or tournament.entrant_of(account.id)
    if not known and hashed(body.invitation) != hashed(tournament.invitation):
        raise ApiError(403, N_("Joining this tournament needs its invitation link."))
    if (body.brings is None) == bool(
        working_game(tournament.game).brought and not tournament.sealed
    ):
        needed = N_("Bring a deck to this tournament.")
        raise ApiError(422, needed if body.brings is None else N_("Nothing can be brought to it."))
    caller.services.limits.spend(limits.REVISIONS, account.id)
    try:
        caller.services.director.join(tournament_id, account, caller.t.code, body.brings)
    except (BadOption, UnknownName) as error:
        raise ApiError(422, N_("The game cannot be set up: {cause}"), cause=error) from None
    return read_tournament(tournament_id, caller)


@router.delete("/{tournament_id}/entrants/{number}")
def withdraw(tournament_id: str, number: Number, caller: WithCaller) -> JsonObject:
    """For the player, or the organiser."""
    own = _read(caller, tournament_id).entrant_of(caller.logged_in().id)
    if own is None or own.number != number:
        _organised(caller, tournament_id)
    caller.services.director.withdraw(tournament_id, number)
    return read_tournament(tournament_id, caller)


@router.post("/{tournament_id}/pools")
def deal(tournament_id: str, caller: WithCaller) -> JsonObject:
    """Close the entries of a sealed tournament, and deal each player a pool."""
    caller.services.director.deal(_organised(caller, tournament_id))
    return read_tournament(tournament_id, caller)


@router.get("/{tournament_id}/pool")
def read_pool(tournament_id: str, caller: WithCaller) -> JsonObject:
    """The caller's own."""
    tournament = _read(caller, tournament_id)
    entrant, pool = own_pool(tournament, caller.logged_in().id)
    return {**pool, "options": _shown(caller, tournament)["options"], "handed_in": entrant.brings}


@router.put("/{tournament_id}/deck", status_code=204)
def hand_in(tournament_id: str, body: HandIn, caller: WithCaller) -> None:
    """Sending it again changes it, until the first round."""
    account, tournament = caller.logged_in(), _read(caller, tournament_id)
    caller.services.limits.spend(limits.REVISIONS, account.id)
    caller.services.director.hand_in(tournament.id, account.id, body.deck)


@router.post("/{tournament_id}/start")
def begin(tournament_id: str, caller: WithCaller) -> JsonObject:
    caller.services.director.begin(_organised(caller, tournament_id))
    return read_tournament(tournament_id, caller)


@router.put("/{tournament_id}/pairings/{n}")
def correct(tournament_id: str, n: Number, body: NewResult, caller: WithCaller) -> JsonObject:
    """Everyone sees the correction and its note."""
    _organised(caller, tournament_id)
    caller.services.limits.spend(limits.REVISIONS, tournament_id)
    caller.services.director.correct(tournament_id, n, body.result, body.note)
    return read_tournament(tournament_id, caller)


def _read(caller: Caller, tournament_id: str) -> Tournament:
    if not is_id(tournament_id):
        raise no_such_tournament()
    return caller.services.director.store.read(tournament_id)


def _organised(caller: Caller, tournament_id: str) -> str:
    if _read(caller, tournament_id).organiser_id != caller.logged_in().id:
        raise ApiError(403, N_("Only the tournament’s organiser may do that."))
    return tournament_id


def _heading(caller: Caller, tournament: Tournament) -> JsonObject:
    names = ("id", "name", "organiser", "system", "game", "status", "clock", "rated")
    title = working_game(tournament.game).wording(caller.t).title()
    return {**{name: getattr(tournament, name) for name in names}, "title": title}


def _shown(caller: Caller, tournament: Tournament) -> JsonObject:
    rules, account = working_game(tournament.game), caller.account
    organises = account is not None and account.id == tournament.organiser_id
    own = tournament.entrant_of(account.id) if account else None
    options, pack = tournament.options, tournament.options.get("pack")
    if rules.brought and tournament.sealed:
        stand_in = sealed.example(rules, options, tournament.sealed)["starter"]
        options = options | {rules.brought: [stand_in] * 2}
    elif rules.brought and tournament.entrants:
        options = options | {rules.brought: [tournament.entrants[0].brings] * 2}
    options = rules.read_options(options)
    shown = rules.public_options(options)
    unready = [one for one in tournament.entrants if one.brings is None and not one.withdrawn]
    building = [one.number for one in unready if one.pool]
    if not tournament.entrants:
        shown = {name: one for name, one in shown.items() if name in tournament.options}
    return {
        **_heading(caller, tournament),
        "options": shown,
        "pack": pack["name"] if pack else None,
        "sealed": tournament.sealed and {"terms": tournament.sealed, "building": building},
        "seats": [
            bidder_name(caller.t, n)
            if rules.bids_for_sides(options)
            else rules.wording(caller.t).seat(seat)
            for n, [seat] in enumerate(rules.sides(options).values())
        ],
        "players": dict(zip(("least", "most"), systems.PLAYERS[tournament.system], strict=True)),
        "rounds": systems.rounds(tournament) if tournament.status != OPEN else tournament.rounds,
        "organises": organises,
        "you": own and own.number,
        "invitation": tournament.invitation if organises and tournament.status == OPEN else None,
        "standings": [
            {"rank": rank, "number": one.number, "name": one.name, "withdrawn": one.withdrawn}
            | {"has_account": bool(one.account_id), "points": points, "tie_breaks": tie_breaks}
            for rank, one, points, tie_breaks in standings.standings(tournament)
        ],
        "pairings": [
            {
                ("table" if name == "at_table" else name): value
                for name, value in asdict(one).items()
            }
            for one in tournament.pairings
        ],
        "corrections": [asdict(one) | {"at": time_json(one.at)} for one in tournament.corrections],
    }
