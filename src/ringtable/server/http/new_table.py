"""Checking a request for a new table and setting it up."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ringtable.core.bots import bot_names
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadLine, BadOption, UnknownName
from ringtable.core.language import N_, language
from ringtable.core.match import Match, new_match
from ringtable.server.errors import ApiError, Phrase
from ringtable.server.http.bodies import Seating
from ringtable.server.http.caller import Caller, address_of
from ringtable.server.http.installed import working_game
from ringtable.server.people import limits
from ringtable.server.store.notices import Notice
from ringtable.server.store.ownership import may_belong_to_one_account
from ringtable.server.store.rows import (
    HUMAN,
    INVITED,
    LISTED,
    OPEN,
    OWNER,
    Account,
    Seat,
    Setup,
)
from ringtable.server.tables import sealed
from ringtable.server.tables.table import first_version


def open_table(
    caller: Caller,
    match: Match,
    seating: Seating,
    arranged: bool,
    sealed_terms: JsonObject | None = None,
    lesson: bool = False,
) -> JsonObject:
    """Store a table for the match, and return its id, the caller's tokens and an invitation."""
    _check_players(match, seating.seats)
    _check_rated(caller, match, seating, arranged)
    _check_one_screen(seating, lesson)
    caller.spend(limits.TABLES)
    seats, challenged = {}, _challenged(caller, seating)
    for name in match.seats:
        player = seating.seats[name]
        seats[name] = Seat(
            HUMAN if player == OPEN else player,
            secrets.randbits(32),
            local=caller.local and player != OPEN,
            open=player == OPEN,
            nickname=seating.names.get(name),
            offered_to=challenged[name].id if name in challenged else None,
            offered_name=challenged[name].name if name in challenged else None,
        )
    dealt = None
    if sealed_terms is not None:
        humans = [name for name, seat in seats.items() if seat.player == HUMAN]
        match, dealt = sealed.for_table(match, sealed_terms, humans)
    setup = Setup(
        id=secrets.token_hex(10),
        game=match.game.id,
        options=match.options,
        arranged=arranged,
        seats=seats,
        visibility=seating.visibility,
        rated=seating.rated,
        clock=seating.clock.model_dump() if seating.clock else None,
        sealed=dealt,
        lesson=lesson,
    )
    taken = [seat for seat in setup.humans if seat not in setup.open_seats]
    setup = _with_creator(setup, caller, taken, seating.name)
    caller.tables.add(first_version(setup, match), creator=address_of(caller.connection))
    tokens = caller.services.games.issue_tokens(
        setup, (taken or [OWNER]) + [INVITED] * bool(setup.open_seats)
    )
    for rival in challenged.values():
        t = language(rival.language)
        title = match.game.wording(t).title()
        text = t("{name} challenges you: {game}", name=caller.logged_in().name, game=title)
        caller.services.notices.post(Notice(rival.id, t.code, text, f"/tables/{setup.id}"))
    special = {"invitation": INVITED, "owner": OWNER}
    further = {name: tokens.pop(seat) for name, seat in special.items() if seat in tokens}
    return {**issued(setup, caller, tokens), **further}


def _challenged(caller: Caller, seating: Seating) -> dict[str, Account]:
    found: dict[str, Account] = {}
    for seat, name in seating.challenge.items():
        own, rival = caller.logged_in(), caller.services.accounts.by_name(name)
        if seating.seats.get(seat) != OPEN or seating.visibility == LISTED:
            raise ApiError(
                422, N_("A challenge is for an open seat at a table that is not listed.")
            )
        if rival.id == own.id or rival in found.values():
            raise ApiError(422, N_("“{name}” cannot take two seats."), name=rival.name)
        caller.services.limits.spend(limits.CHALLENGES, f"{own.id} {rival.id}")
        found[seat] = rival
    return found


def issued(setup: Setup, caller: Caller, tokens: dict[str, str]) -> JsonObject:
    """An answer with tokens. With `in_account`, the session alone holds what they do."""
    account = caller.account
    in_account = account is not None and (
        set(tokens) <= set(setup.seats_of(account.id)) if tokens else setup.owner_id == account.id
    )
    return {"id": setup.id, "tokens": tokens, **({"in_account": True} if in_account else {})}


def _with_creator(setup: Setup, caller: Caller, taken: list[str], name: str | None) -> Setup:
    account = caller.account
    if not taken:
        # An account's table is not the host key's, though no seat says so.
        seats = {n: replace(s, local=s.local and not account) for n, s in setup.seats.items()}
        return replace(setup, seats=seats, owner_id=account.id if account else None)
    # Several seats may be meant for several people, so they bear no one's name.
    person = sitter(caller, name) if len(taken) == 1 else {"language": caller.t.code}
    if account and may_belong_to_one_account(setup, taken, account.id):
        person["account_id"] = account.id
    return replace(setup, seats=setup.seats | {n: replace(setup.seats[n], **person) for n in taken})


def sitter(caller: Caller, name: str | None) -> dict[str, Any]:
    """What a seat keeps about the person in it."""
    if account := caller.account:
        known = {"sitter": account.name, "account_id": account.id, "email": account.email}
        return {**known, "language": caller.t.code}
    return {"sitter": name and guest_name(caller, name), "language": caller.t.code}


def guest_name(caller: Caller, name: str) -> str:
    if caller.services.accounts.id_of(name):
        raise ApiError(409, N_("That name belongs to an account. Log in, or choose another."))
    return name


def _check_one_screen(seating: Seating, lesson: bool) -> None:
    """A name given for another would mislead someone online, and a lesson would hide their game."""
    if (lesson or seating.names) and OPEN in seating.seats.values():
        raise ApiError(422, N_("A lesson, or a table with names given, has no open seat."))
    for seat in seating.names:
        if seating.seats.get(seat) != HUMAN:
            raise ApiError(422, N_("No person sits in “{seat}” to be named."), seat=seat)


def _check_rated(caller: Caller, match: Match, seating: Seating, arranged: bool) -> None:
    if not seating.rated:
        return
    caller.logged_in()
    players = sorted(seating.seats.values())
    if arranged or match.options.get("pack") or players != [HUMAN] + [OPEN] * (len(players) - 1):
        message = N_("A rated game has no bot, position or pack, and you take just one seat.")
        raise ApiError(422, message)


def set_up(game: str, options: Mapping[str, Any], position: JsonObject | str | None) -> Match:
    rules = working_game(game, 422)
    if "seed" in options:
        raise ApiError(422, N_("The server chooses the seed; it is not an option."))
    try:
        # Read first, so that no option is taken for one of `new_match`'s own arguments.
        known = rules.read_options(options)
        return new_match(game, None, position, **known)
    except BadLine as fault:
        cause = Phrase(fault.message, fault.values)
        raise ApiError(
            422, N_("Field “{field}”: {cause}."), field=fault.field, cause=cause
        ) from None
    except (BadOption, UnknownName) as error:
        raise ApiError(422, N_("The game cannot be set up: {cause}"), cause=error) from None


def _check_players(match: Match, players: Mapping[str, str]) -> None:
    known = [HUMAN, OPEN, *bot_names()]
    for seat, player in players.items():
        if seat not in match.seats:
            message = N_("There is no seat “{seat}”. The seats are: {known}.")
            raise ApiError(422, message, seat=seat, known=", ".join(match.seats))
        if player not in known:
            message = N_("There is no bot “{bot}”. A seat takes one of: {known}.")
            raise ApiError(422, message, bot=player, known=", ".join(known))
    for seat in match.seats:
        if seat not in players:
            raise ApiError(422, N_("The seat “{seat}” needs a player."), seat=seat)
