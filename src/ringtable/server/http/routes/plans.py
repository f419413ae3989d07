"""A seat's plan and its orders for one battle. No other seat can tell that they change."""

from collections.abc import Callable, Sequence
from typing import Final

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ringtable.core.data import JsonObject
from ringtable.core.describe import describe_decision
from ringtable.core.language import LANGUAGES, N_, Language, language
from ringtable.core.plans import rehearsal as rehearsals
from ringtable.core.plans.following import battle_of
from ringtable.core.plans.rehearsal import Rehearsal
from ringtable.server.errors import ApiError, game_over, stale
from ringtable.server.fast_json import FastJson
from ringtable.server.http.bodies import MAX_KEYS, BattleOrders, NewPlan, Rehearsed
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.routes.seats import checked_orders
from ringtable.server.http.routes.tables import Viewer, read_table
from ringtable.server.people import limits
from ringtable.server.tables import absent
from ringtable.server.tables.names import naming, players_of
from ringtable.server.tables.table import Table

_ENDS: Final = {
    rehearsals.UNKNOWN: N_("What follows depends on a roll, a draw or a secret."),
    rehearsals.WAITS: N_("What follows depends on another player’s answer."),
    rehearsals.FULL: N_("A plan holds no more actions."),
}

router = APIRouter(prefix="/api/tables/{table_id}", tags=["plans"])


@router.post("/rehearsal")
def rehearse(
    table_id: str, body: Rehearsed, caller: WithCaller, seat: Viewer = None
) -> JSONResponse:
    """The position that a plan with these keys would reach. Nothing is stored."""
    table, (seat, *_) = caller.seated_at(table_id, seat)
    caller.services.limits.spend(limits.REHEARSALS, f"{table_id} {seat}")
    t = naming(caller.t, players_of(table.setup))
    rehearsal = _rehearsed(table, seat, body.version, body.keys, [t])
    return FastJson(
        {
            "turn": rehearsal.match.turn,
            "view": rehearsal.match.view(seat),
            "decision": None if rehearsal.end else describe_decision(rehearsal.match, t),
            "actions": [absent.action_json(action, t) for action in rehearsal.actions],
            "unfinished": [choice["key"] for choice in rehearsal.unfinished],
            "end": rehearsal.end and t(_ENDS[rehearsal.end]),
        }
    )


@router.put("/plan")
def make_plan(
    table_id: str, body: NewPlan, caller: WithCaller, seat: Viewer = None
) -> JSONResponse:
    """Queue the seat's next actions, in place of any that are queued."""
    keys = [key for action in body.actions for key in action.keys]
    if len(keys) > MAX_KEYS:
        raise ApiError(422, N_("A plan holds at most {n} choices."), n=MAX_KEYS)

    def plan(table: Table, seat: str) -> JsonObject:
        words = [naming(language(code), players_of(table.setup)) for code in LANGUAGES]
        rehearsal = _rehearsed(table, seat, body.version, keys, words)
        lengths = [len(action["choices"]) for action in rehearsal.actions]
        if lengths != [len(action.keys) for action in body.actions]:
            raise ApiError(422, N_("Each action must be whole, as the rehearsal lists it."))
        known = table.match.game.planning.allowances if table.match.game.planning else {}
        for name in {name for action in body.actions for name in action.allows} - set(known):
            message = N_("A plan cannot allow “{name}”. There are: {known}.")
            raise ApiError(422, message, name=name, known=", ".join(known))
        return dict(rehearsal.plan([action.allows for action in body.actions]))

    return read_table(table_id, caller, _keep(caller, table_id, seat, "plans", plan))


@router.delete("/plan")
def drop_plan(table_id: str, caller: WithCaller, seat: Viewer = None) -> JSONResponse:
    """Also the word that one has lapsed."""
    return read_table(table_id, caller, _keep(caller, table_id, seat, "plans", lambda *_: None))


@router.put("/battle-orders")
def give_battle_orders(
    table_id: str, body: BattleOrders, caller: WithCaller, seat: Viewer = None
) -> JSONResponse:
    """Orders that come before the standing ones, and end with the battle."""

    def orders(table: Table, seat: str) -> JsonObject:
        if body.battle != battle_of(table.match):
            raise ApiError(409, N_("That battle is over."))
        given = checked_orders(body.orders, table.match.game.battle_orders)
        return {"battle": body.battle, "orders": given}

    seat = _keep(caller, table_id, seat, "battle_orders", orders)
    caller.tables.follow_orders(table_id)
    return read_table(table_id, caller, seat)


def _rehearsed(
    table: Table, seat: str, version: int, keys: Sequence[str], words: Sequence[Language]
) -> Rehearsal:
    if version != table.version:
        raise stale()
    if table.match.over:
        raise game_over()
    if table.match.game.planning is None:
        raise ApiError(422, N_("This game has no plans."))
    if table.awaits_players:
        raise ApiError(422, N_("This game begins when every seat is taken."))
    if table.progress.waiting_for == seat:
        raise ApiError(422, N_("It is your move. A plan is made while you wait."))
    orders = [*absent.battle_orders(table, seat), *table.setup.seats[seat].orders]
    rehearsal = Rehearsal(table.match, seat, orders, words)
    for key in keys:
        if rehearsal.end:
            raise ApiError(422, _ENDS[rehearsal.end])
        if rehearsal.match.decision is None or key not in rehearsal.match.decision.keys:
            raise ApiError(422, N_("“{key}” is not one of the options now."), key=key)
        rehearsal.choose(key)
    return rehearsal


def _keep(
    caller: Caller,
    table_id: str,
    wanted: str | None,
    field: str,
    make: Callable[[Table, str], JsonObject | None],
) -> str:
    """Set a seat's part of a secret field of the table, and return the seat."""
    while True:
        table, (seat, *_) = caller.seated_at(table_id, wanted)
        caller.services.limits.spend(limits.REVISIONS, f"{table_id} {seat}")
        parts = {**(getattr(table.setup, field) or {}), seat: make(table, seat)}
        kept = {name: part for name, part in parts.items() if part} or None
        if caller.services.games.keep_secret(table.setup, table.version, **{field: kept}):
            return seat
