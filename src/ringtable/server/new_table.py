"""Checking a request for a new table and setting it up."""

import secrets
from collections.abc import Mapping
from typing import Any

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption, UnknownName
from ringtable.core.language import N_
from ringtable.core.match import Match, new_match
from ringtable.server.errors import Refusal, unknown_game
from ringtable.server.installed import working_games
from ringtable.server.store.rows import HUMAN, Seat, Setup
from ringtable.server.table import Table


def new_table(
    game: str,
    options: Mapping[str, Any],
    players: Mapping[str, str],
    position: JsonObject | None,
    local: bool,
) -> Table:
    match = _set_up(game, options, position)
    _check_players(match, players)
    seats = {seat: Seat(players[seat], secrets.randbits(32), local) for seat in match.seats}
    setup = Setup(secrets.token_hex(10), game, match.options, position is not None, seats)
    return Table(setup, match, (0,))


def _set_up(game: str, options: Mapping[str, Any], position: JsonObject | None) -> Match:
    games = working_games()
    if game not in games:
        raise unknown_game(422, game, list(games))
    if "seed" in options:
        raise Refusal(422, N_("The server chooses the seed; it is not an option."))
    try:
        # Read first, so that no option is taken for one of `new_match`'s own arguments.
        known = games[game].read_options(options)
        return new_match(game, None, position, **known)
    except (BadOption, UnknownName) as error:
        raise Refusal(422, N_("The game cannot be set up: {cause}"), cause=error) from None


def _check_players(match: Match, players: Mapping[str, str]) -> None:
    known = [HUMAN, *registry.bot_names()]
    for seat, player in players.items():
        if seat not in match.seats:
            message = N_("There is no seat “{seat}”. The seats are: {known}.")
            raise Refusal(422, message, seat=seat, known=", ".join(match.seats))
        if player not in known:
            message = N_("There is no bot “{bot}”. A seat takes one of: {known}.")
            raise Refusal(422, message, bot=player, known=", ".join(known))
    for seat in match.seats:
        if seat not in players:
            raise Refusal(422, N_("The seat “{seat}” needs a player."), seat=seat)
