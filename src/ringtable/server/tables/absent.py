"""What the seats have left with the table: orders, orders for one battle, and plans."""

from copy import copy
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_, Language
from ringtable.core.plans import plan as plans
from ringtable.core.plans.following import Autoplay, battle_of
from ringtable.core.plans.plan import Action, Plan
from ringtable.server.store.rows import Setup
from ringtable.server.tables.table import TAKE_BACK, Draft, Table

_LAPSES: Final = {
    plans.ASKED: N_("You were asked something else, or a choice of it was not open."),
    plans.TURN: N_("The turn that it was made for is over."),
    plans.UNDONE: N_("A move that it was made after was taken back."),
}


def follow(draft: Draft, setup: Setup) -> tuple[Draft, JsonObject]:
    """The draft once orders and plans have had their say, and the fields of `setup` that change.

    The seats of `setup` are as the draft leaves them.
    """
    moves, made = draft.moves, (setup.plans or {}).items()
    kept = {moves.get(seat, seat): _standing(draft, seat, plan) for seat, plan in made}
    left = {seat: plan for seat, plan in kept.items() if plan}
    given = {
        seat: one
        for seat, one in (setup.battle_orders or {}).items()
        if one["battle"] < draft.events_kept
    }
    orders, asked = {name: seat.orders for name, seat in setup.seats.items()}, draft.match.decision
    if draft.hands_over and asked and (orders[asked.seat] or asked.seat in left | given):
        for_battle = {(seat, one["battle"]): one["orders"] for seat, one in given.items()}
        autoplay = Autoplay(draft.match.clone(), orders, left, for_battle)
        autoplay.play()
        draft, left = copy(draft), autoplay.plans
        draft.match = autoplay.match
        draft.keys = [*draft.keys, *[key for _, key in autoplay.chosen]]
        draft.choosers = [*draft.choosers, *[seat for seat, _ in autoplay.chosen]]
    if draft.match.over:
        left, given = {}, {}
    now = {"plans": left or None, "battle_orders": given or None}
    return draft, {name: value for name, value in now.items() if value != getattr(setup, name)}


def _standing(draft: Draft, seat: str, plan: Plan) -> Plan | None:
    """Its owner's own choice ends a plan, and the word of its lapse."""
    if seat in draft.choosers:
        return None
    plan = plans.after_undoing(plan, draft.first_step, draft.events_kept)
    asked = draft.match.decision
    # After an undo or a correction of the rules, the seat may be asked with no move between.
    is_back = not draft.hands_over and asked is not None and asked.seat == seat
    if not plan["lapsed"] and (is_back or TAKE_BACK in draft.keys):
        return plans.lapsed(plan, plans.UNDONE)
    return plan


def battle_orders(table: Table, seat: str) -> list[str]:
    given = (table.setup.battle_orders or {}).get(seat)
    return given["orders"] if given and given["battle"] == battle_of(table.match) else []


def plan_json(table: Table, seat: str, t: Language) -> JsonObject:
    """For that seat alone."""
    plan: Plan | None = (table.setup.plans or {}).get(seat)
    lapse, planning = plan["lapsed"] if plan else None, table.match.game.planning
    shown: JsonObject = {
        "actions": [action_json(action, t) for action in plan["actions"]] if plan else [],
        "lapsed": None,
        "battle_orders": battle_orders(table, seat),
    }
    if lapse and planning:
        if label := planning.allowances.get(lapse["why"]):
            text = t("It did not allow: {what}.", what=t(label))
        else:
            text = t(_LAPSES.get(lapse["why"], _LAPSES[plans.ASKED]))
        shown["lapsed"] = {**lapse, "text": text}
    return shown


def action_json(action: Action, t: Language) -> JsonObject:
    choices = action["choices"]
    return {
        "keys": [choice["key"] for choice in choices],
        "labels": [choice["labels"].get(t.code, choice["key"]) for choice in choices],
        "allows": action["allows"],
    }
