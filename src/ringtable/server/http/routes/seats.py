"""What people do at a table besides moving: sit down, talk, take back, resign, play again."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ringtable.core.game import RESIGNED
from ringtable.core.language import N_, language
from ringtable.server.errors import ApiError, another_seat, stale
from ringtable.server.http.bodies import ChatMessage, SeatSettings, Takeback, TakeSeat
from ringtable.server.http.caller import Caller, WithCaller, address_of
from ringtable.server.http.new_table import guest_name, issued, set_up, sitter
from ringtable.server.http.routes.mail import spend_a_mail
from ringtable.server.http.routes.tables import After, Viewer, read_table
from ringtable.server.people import limits
from ringtable.server.store.addresses import CONFIRM
from ringtable.server.store.notices import Notice
from ringtable.server.store.ownership import on_one_side
from ringtable.server.store.rows import HUMAN, INVITED, LISTED, UNLISTED, Seat, Setup
from ringtable.server.tables import sealed
from ringtable.server.tables.table import Draft, Table, first_version

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


@router.post("/invitations", status_code=201)
def invite(table_id: str, caller: WithCaller) -> JSONResponse:
    """A token that takes any open seat, and lets its bearer watch a private table."""
    table, _ = caller.changing(table_id)
    token = caller.services.games.issue_tokens(table.setup, [INVITED])[INVITED]
    return JSONResponse({"id": table_id, "invitation": token}, 201)


@router.post("/seats", status_code=201)
def take_seat(table_id: str, body: TakeSeat, caller: WithCaller) -> JSONResponse:
    """Take an open seat, with an invitation unless the table is listed."""
    table, held = caller.at(table_id)
    setup = table.setup
    offered = setup.offered_to(caller.account.id) if caller.account else ()
    if setup.visibility != LISTED and not offered and not caller.invited(table.participants):
        raise ApiError(403, N_("A seat at this table needs an invitation."))
    free = offered or [name for name in setup.open_seats if not setup.seats[name].offered_to]
    seat = body.seat or next(iter(free), "")
    if seat not in free:
        raise ApiError(409, N_("That seat is not open."))
    if caller.account is None and body.name is None:
        raise ApiError(422, N_("Give a name to sit down with."))
    if setup.rated and held:
        raise ApiError(403, N_("In a rated game everyone takes just one seat."))
    if setup.rated:
        caller.logged_in()
    person = sitter(caller, body.name)
    if caller.account and held and not on_one_side(setup, [seat, *held]):
        # Before what is brought changes the table. The store checks it again, against a race.
        raise another_seat()
    caller.spend(limits.TABLES)
    if body.brings is not None:
        table = _set_up_again(caller, table, seat, body.brings)
    token = _sit(caller, table, seat, person)
    return JSONResponse(issued(caller.tables.get(table_id).setup, caller, {seat: token}), 201)


def _set_up_again(caller: Caller, table: Table, seat: str, item: Any) -> Table:
    """Before the seat is taken, since play may begin the moment that it is."""
    name, options = table.match.game.brought, table.setup.options
    if name is None or table.setup.sealed or not table.awaits_players:
        raise ApiError(422, N_("Nothing can be brought to this table."))
    items = dict(zip(table.match.seats, options[name], strict=True)) | {seat: item}
    draft = Draft(table)
    draft.begin_again(set_up(table.setup.game, options | {name: [*items.values()]}, None), seat)
    return caller.tables.commit(draft)


def _sit(caller: Caller, table: Table, seat: str, person: dict[str, Any]) -> str:
    token = caller.services.seating.sit(table.setup.id, seat, **person)
    setup = caller.tables.get(table.setup.id).setup
    for other in [setup.seats[name] for name in setup.building if not setup.open_seats]:
        if other.account_id not in (None, person.get("account_id")):
            text = language(other.language)(N_("Your packs are open. Build your sealed deck."))
            notice = Notice(other.account_id or "", other.language, text, f"/tables/{setup.id}")
            caller.services.notices.post(notice)
    return token


@router.put("/settings")
def change_settings(
    table_id: str, body: SeatSettings, caller: WithCaller, seat: Viewer = None
) -> JSONResponse:
    """A seat's name, e-mail address and standing orders, and whether its game is hidden."""
    table, held = caller.changing(table_id, seat)
    values: dict[str, Any] = {"language": caller.t.code}
    own = table.setup.seats[held[0]]
    if body.name and body.name != own.sitter and not own.account_id:
        values["sitter"] = guest_name(caller, body.name)
    if "email" in body.model_fields_set:
        confirmed = body.email in (None, own.email, caller.account and caller.account.email)
        if not confirmed:
            spend_a_mail(caller, body.email or "")
        values["email"] = body.email if confirmed else None
        values["pending_email"] = None if confirmed else body.email
    if body.hidden and not table.match.over:
        raise ApiError(422, N_("Only a finished game can be hidden."))
    if body.orders is not None:
        values["orders"] = checked_orders(body.orders, table.match.game.standing_orders)
    caller.services.seating.change(table.setup, held[:1], **values)
    if email := values.get("pending_email"):
        caller.services.addresses.ask(CONFIRM, email, caller.t.code, table_id=table_id)
    if body.hidden is not None:
        caller.services.seating.change(table.setup, held, hidden=body.hidden)
    if body.orders:
        caller.tables.follow_orders(table_id)
    return read_table(table_id, caller)


def checked_orders(given: Sequence[str], known: Sequence[str]) -> list[str]:
    for order in set(given) - set(known):
        message = N_("There is no standing order “{order}”. There are: {known}.")
        raise ApiError(422, message, order=order, known=", ".join(known))
    return [order for order in known if order in given]


@router.post("/chat", status_code=204)
def say(table_id: str, body: ChatMessage, caller: WithCaller, seat: Viewer = None) -> None:
    """Only the players read it."""
    table, held = caller.seated_at(table_id, seat)
    caller.services.limits.spend(limits.MESSAGES, f"{table_id} {min(held)}")
    caller.services.seating.say(table.setup, held[0], body.text)
    caller.tables.get(table_id)


@router.post("/takeback")
def take_back(
    table_id: str, body: Takeback, caller: WithCaller, seat: Viewer = None, after: After = None
) -> JSONResponse:
    """Ask to take back your last action, or answer another player who asks."""
    table, held = caller.changing(table_id, seat)
    seating = caller.services.seating
    if body.version != table.version:
        raise stale()
    if table.setup.open_seats:
        raise ApiError(422, N_("A take-back needs everyone’s consent, and a seat is still open."))
    if body.answer == "ask":
        Draft(table).take_back(held[0])
        seating.propose(table_id, body.version, held[0], held)
    elif table.takeback is None:
        raise ApiError(409, N_("No one is asking for a take-back."))
    elif body.answer == "agree":
        seating.change(table.setup, held, consents_at=body.version)
    else:
        seating.propose(table_id, body.version, None, ())
    table = caller.tables.get(table_id)
    if table.takeback and not table.yet_to_consent:
        draft = Draft(table)
        draft.take_back(table.takeback)
        caller.tables.commit(draft)
    return read_table(table_id, caller, after=after)


@router.post("/resign")
def resign(
    table_id: str, caller: WithCaller, seat: Viewer = None, after: After = None
) -> JSONResponse:
    """Lose the game for the seat's side, whoever is to move."""
    while True:
        table, held = caller.changing(table_id, seat)
        if table.setup.open_seats:
            raise ApiError(422, N_("Not everyone has sat down. Delete the game instead."))
        draft = Draft(table)
        draft.concede(held[0], RESIGNED)
        if caller.tables.try_commit(draft):
            return read_table(table_id, caller, after=after)


@router.post("/rematch", status_code=201)
def rematch(table_id: str, caller: WithCaller) -> JSONResponse:
    """Play again with the sides changed. The first to ask makes the table; each gets a token."""
    table, held = caller.changing(table_id)
    if not table.match.over:
        raise ApiError(422, N_("The game is not over."))
    moves = _next_seats(table)
    if table.setup.rematch is None:
        caller.spend(limits.TABLES)
        setup = _again(table, moves)
        match = set_up(setup.game, setup.options, None)
        if table.setup.sealed:
            match, dealt = sealed.for_table(match, table.setup.sealed["terms"], setup.humans)
            setup = replace(setup, options=match.options, sealed=dealt)
        caller.tables.add(
            first_version(setup, match), rematch_of=table_id, creator=address_of(caller.connection)
        )
    again = caller.tables.get(caller.tables.get(table_id).setup.rematch or "")
    heirs = {again.match.seat_of(moves[seat]): table.setup.seats[seat] for seat in held}
    for seat, old in heirs.items():
        new = again.setup.seats[seat]
        # Tables from before `inherited` was kept know an heir only by their account.
        is_heir = new.account_id == old.account_id and (new.inherited or new.account_id)
        if not new.open and not is_heir:
            raise ApiError(409, N_("Someone else has taken your seat at the rematch."))
    tokens = {}
    for seat, old in heirs.items():
        if seat in again.setup.open_seats:
            kept = ("sitter", "nickname", "account_id", "email", "language", "local", "orders")
            person = {name: getattr(old, name) for name in kept}
            tokens[seat] = _sit(caller, again, seat, {**person, "inherited": True})
        else:
            tokens |= caller.services.games.issue_tokens(again.setup, [seat])
    return JSONResponse(issued(caller.tables.get(again.setup.id).setup, caller, tokens), 201)


def _next_seats(table: Table) -> dict[str, str]:
    """Each player moves on by the first side's size, which swaps two equal teams."""
    seats = table.match.seats
    shift = len(next(iter(table.match.game.sides(table.match.options).values())))
    return dict(zip(seats, seats[shift:] + seats[:shift], strict=True))


def _again(table: Table, moves: dict[str, str]) -> Setup:
    setup = table.setup
    options = table.match.game.rematch_options(setup.options, table.match.true_state)
    if brought := table.match.game.brought:
        items = dict(zip(moves.values(), options[brought], strict=True))
        options = options | {brought: [items[seat] for seat in moves]}
    moved = {
        moves[name]: Seat(seat.player, secrets.randbits(32), seat.local and seat.player != HUMAN)
        for name, seat in setup.seats.items()
    }
    seats = {name: replace(moved[name], open=moved[name].player == HUMAN) for name in setup.seats}
    visibility = UNLISTED if setup.visibility == LISTED else setup.visibility
    terms = (visibility, setup.rated, setup.clock)
    return Setup(secrets.token_hex(10), setup.game, options, False, seats, *terms)
