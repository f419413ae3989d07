"""Running a tournament. A round's pairings, tables and notices are stored in one transaction."""

import secrets
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ringtable.core import registry
from ringtable.core.data import Json, JsonObject
from ringtable.core.language import N_, language
from ringtable.core.match import Match, new_match
from ringtable.server.errors import ApiError
from ringtable.server.store import notices, ratings
from ringtable.server.store.accounts import emails
from ringtable.server.store.rows import HUMAN, Account, Seat, Setup
from ringtable.server.store.tournaments import (
    BUILDING,
    BYE,
    CORRECTED,
    DRAW,
    FINISHED,
    FIRST,
    NEITHER,
    OPEN,
    RUNNING,
    SECOND,
    WITHDRAWAL,
    Changing,
    Correction,
    Entrant,
    Pairing,
    Tournament,
    TournamentStore,
)
from ringtable.server.tables import sealed
from ringtable.server.tables.cache import Tables
from ringtable.server.tables.table import first_version
from ringtable.server.tournaments import standings, systems


def match_for(tournament: Tournament, *players: Entrant) -> Match:
    """Raises `BadOption` if what they bring does not fit."""
    rules, options = registry.game(tournament.game), tournament.options
    if rules.brought and players:
        options = options | {rules.brought: [one.brings for one in players]}
    return new_match(tournament.game, None, None, **rules.read_options(options))


def own_pool(tournament: Tournament, account_id: str) -> tuple[Entrant, JsonObject]:
    entrant = tournament.entrant_of(account_id)
    if not tournament.sealed:
        raise sealed.no_pool()
    if entrant is None:
        raise ApiError(403, N_("You are not in this tournament."))
    if entrant.pool is None:
        raise ApiError(409, N_("The packs are opened when the entries are closed."))
    return entrant, entrant.pool


class Director:
    def __init__(self, store: TournamentStore, tables: Tables) -> None:
        self.store, self._tables = store, tables

    def join(self, tournament_id: str, account: Account, code: str, brings: Any) -> None:
        """Joining again changes what is brought."""
        with self.store.change(tournament_id) as changing:
            tournament = _still_open(changing.read())
            known, entrants = tournament.entrant_of(account.id), tournament.entrants
            if not known and len(entrants) == (most := systems.PLAYERS[tournament.system][1]):
                raise ApiError(409, N_("This tournament is full: it takes {n} players."), n=most)
            number = known.number if known else 1 + max([one.number for one in entrants], default=0)
            entrant = Entrant(number, account.id, account.name, code, brings)
            match_for(tournament, next((e for e in entrants if e is not known), entrant), entrant)
            changing.put(entrant)

    def deal(self, tournament_id: str) -> None:
        """It closes the entries first, so that no one can leave and come back for other cards."""
        with self.store.change(tournament_id) as changing:
            tournament = _with_enough(_still_open(changing.read()))
            if not tournament.sealed:
                raise sealed.no_pool()
            rules = registry.game(tournament.game)
            news = N_("{tournament}: your packs are open. Build your sealed deck.")
            for entrant in tournament.entrants:
                pool = sealed.deal(rules, tournament.options, tournament.sealed)
                changing.put(replace(entrant, pool=pool))
                _tell(changing, tournament, entrant, news, None)
            changing.set_status(BUILDING)

    def hand_in(self, tournament_id: str, account_id: str, deck: Json) -> None:
        with self.store.change(tournament_id) as changing:
            entrant, pool = own_pool(tournament := changing.read(), account_id)
            if tournament.status != BUILDING:
                raise sealed.already_begun()
            deck = sealed.checked(registry.game(tournament.game), tournament.options, pool, deck)
            changing.put(replace(entrant, brings=deck))

    def begin(self, tournament_id: str) -> None:
        """Whoever has handed in no sealed deck plays their starter."""
        with self.store.change(tournament_id) as changing:
            tournament = changing.read()
            if tournament.status != BUILDING and _with_enough(_still_open(tournament)).sealed:
                raise ApiError(409, N_("Deal the pools first."))
            rating = ratings.shown(changing.db, tournament.game, _accounts(*tournament.entrants))
            order = sorted(
                tournament.entrants,
                key=lambda one: (-rating[one.account_id or ""], secrets.randbits(32)),
            )
            for seed, entrant in enumerate(order):
                unbuilt = entrant.pool["starter"] if entrant.pool else None
                brings = unbuilt if entrant.brings is None else entrant.brings
                changing.put(replace(entrant, seed=seed, brings=brings))
            self._go_on(changing)

    def cancel(self, tournament_id: str) -> None:
        with self.store.change(tournament_id) as changing:
            _still_open(changing.read())
            changing.delete()

    def withdraw(self, tournament_id: str, number: int) -> None:
        """Their running game is resigned, and their later ones are forfeited."""
        with self.store.change(tournament_id) as changing:
            tournament = changing.read()
            entrant = next((one for one in tournament.entrants if one.number == number), None)
            if entrant is None:
                raise ApiError(404, N_("That player is not in this tournament."))
            if tournament.status == FINISHED:
                raise ApiError(409, N_("This tournament is over."))
            if tournament.status == OPEN:
                changing.remove(entrant)
                return
            changing.put(replace(entrant, withdrawn=True))
            if tournament.status != BUILDING:
                self._go_on(changing)
        for pairing in tournament.counted:
            if pairing.at_table and pairing.result is None and number in pairing.players:
                self._tables.resign_for(pairing.at_table, entrant.account_id or "")

    def part_with(self, account_id: str) -> None:
        """Call off what the account has yet to begin, and withdraw it from the rest."""
        for heading in self.store.of_account(account_id, None):
            # It may have begun, ended or been called off this moment.
            with suppress(ApiError):
                if heading.status == OPEN and heading.organiser_id == account_id:
                    self.cancel(heading.id)
                elif entrant := self.store.read(heading.id).entrant_of(account_id):
                    self.withdraw(heading.id, entrant.number)
                if heading.status == BUILDING and heading.organiser_id == account_id:
                    # No one else could.
                    self.begin(heading.id)

    def correct(self, tournament_id: str, n: int, result: str, note: str) -> None:
        with self.store.change(tournament_id) as changing:
            tournament = changing.read()
            pairing = next((one for one in tournament.counted if one.n == n), None)
            if pairing is None or pairing.second is None:
                raise ApiError(404, N_("This tournament has no such game."))
            if pairing.result != result:
                count = len(tournament.corrections)
                changing.put(Correction(count, n, pairing.result, result, note, time.time()))
                changing.put(replace(pairing, result=result, reason=CORRECTED))
                self._go_on(changing)

    def follow_results(self) -> None:
        for tournament_id in self.store.with_ended_games():
            with self.store.change(tournament_id) as changing:
                self._go_on(changing)

    def _go_on(self, changing: Changing) -> None:
        _note_results(changing)
        while any(plan := systems.plan(tournament := changing.read())):
            for pairing in plan.annul:
                changing.put(replace(pairing, annulled=True))
            for n, due in enumerate(plan.new, len(tournament.pairings)):
                changing.put(self._begun(changing, tournament, Pairing(n, *due)))
        playing = any(pairing.result is None for pairing in tournament.counted)
        changing.set_status(RUNNING if playing else FINISHED)
        if not playing and tournament.status != FINISHED:
            over = N_("{tournament} is over. Your place: {rank}.")
            for rank, entrant, *_ in standings.standings(tournament):
                _tell(changing, tournament, entrant, over, None, rank=rank)

    def _begun(self, changing: Changing, tournament: Tournament, pairing: Pairing) -> Pairing:
        players = _players(tournament, pairing)
        if len(players) == 1:
            bye = N_("{tournament}, round {round}: you have a bye.")
            _tell(changing, tournament, players[0], bye, None, round=pairing.round)
            return replace(pairing, result=FIRST, reason=BYE)
        if any(one.withdrawn for one in players):
            return _forfeited(pairing, players)
        match, addresses = match_for(tournament, *players), emails(changing.db, _accounts(*players))
        seats = {
            seat: Seat(
                HUMAN,
                secrets.randbits(32),
                sitter=one.name,
                account_id=one.account_id,
                email=addresses.get(one.account_id or ""),
                language=one.language,
            )
            for seat, one in zip(match.seats, players, strict=True)
        }
        setup = Setup(secrets.token_hex(10), tournament.game, match.options, False, seats)
        setup = replace(
            setup, rated=tournament.rated, clock=tournament.clock, tournament=tournament.id
        )
        if tournament.sealed:
            setup = replace(setup, sealed={"terms": tournament.sealed})
        self._tables.insert(changing.db, first_version(setup, match))
        begins = N_("{tournament}, round {round}: your game against {opponent} has begun.")
        for one, other in (players, players[::-1]):
            _tell(
                changing,
                tournament,
                one,
                begins,
                setup.id,
                round=pairing.round,
                opponent=other.name,
            )
        return replace(pairing, at_table=setup.id)


def _note_results(changing: Changing) -> None:
    tournament, ended = changing.read(), changing.ended_games()
    for pairing in [one for one in tournament.counted if one.result is None]:
        players = _players(tournament, pairing)
        if pairing.at_table in ended:
            # By account, since an auction may have changed who sits where.
            won, reason = ended[pairing.at_table]
            first, second = [won.get(one.account_id, False) for one in players]
            result = DRAW if first == second else FIRST if first else SECOND
            changing.put(replace(pairing, result=result, reason=reason))
        elif any(one.withdrawn for one in players):
            changing.put(_forfeited(pairing, players))


def _forfeited(pairing: Pairing, players: list[Entrant]) -> Pairing:
    first, second = [one.withdrawn for one in players]
    result = NEITHER if first and second else SECOND if first else FIRST
    return replace(pairing, result=result, reason=WITHDRAWAL)


def _players(tournament: Tournament, pairing: Pairing) -> list[Entrant]:
    by_number = {one.number: one for one in tournament.entrants}
    return [by_number[number] for number in pairing.players]


def _accounts(*entrants: Entrant) -> list[str]:
    return [one.account_id or "" for one in entrants]


def _still_open(tournament: Tournament) -> Tournament:
    if tournament.status != OPEN:
        raise ApiError(409, N_("This tournament has begun."))
    return tournament


def _with_enough(tournament: Tournament) -> Tournament:
    if len(tournament.entrants) < (least := systems.PLAYERS[tournament.system][0]):
        raise ApiError(409, N_("This tournament needs at least {n} players."), n=least)
    return tournament


def _tell(
    changing: Changing,
    tournament: Tournament,
    entrant: Entrant,
    message: str,
    table_id: str | None,
    **values: object,
) -> None:
    if entrant.account_id and not entrant.withdrawn:
        text = language(entrant.language)(message, tournament=tournament.name, **values)
        path = f"/tables/{table_id}" if table_id else f"/tournaments/{tournament.id}"
        notices.post(changing.db, notices.Notice(entrant.account_id, entrant.language, text, path))
