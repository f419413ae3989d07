"""The position as one seat may know it. The fields are in docs/wotr/view.md."""

from collections.abc import Iterable, Sequence

from ringtable.core.data import JsonObject, to_json
from ringtable.games.wotr.board import STRONGHOLDS
from ringtable.games.wotr.rules import control, dice, hunt, strength
from ringtable.games.wotr.rules.battle import next_round
from ringtable.games.wotr.state import Battle, State, deck_id
from ringtable.games.wotr.terms import SIDES


def view(state: State, seat: str | None) -> JsonObject:
    seen: JsonObject = to_json(
        {
            "turn": state.turn,
            "phase": state.phase,
            "result": state.result,
            "sieges": {
                r: control.holder(state, r) for r in STRONGHOLDS if control.besieged(state, r)
            },
            "captured": state.captured,
            "reinforcements": state.reinforcements,
            "casualties": state.casualties,
            "characters": dict(sorted(state.places.items())),
            "politics": {
                nation: {"steps_to_war": steps, "active": nation not in state.passive}
                for nation, steps in sorted(state.steps_to_war.items())
            },
            "sides": {side: _side(state, side, seat) for side in SIDES},
            "fellowship": state.fellowship,
            "next_hunt": {
                "dice": hunt.hunt_dice(state),
                "needs": hunt.hunt_number(state),
                "rerolls": hunt.rerolls(state),
            },
            "tiles": {
                "pool": state.pool,
                "drawn": state.drawn_tiles,
                "waiting": state.waiting_tiles,
                "lost": state.lost_tiles,
            },
            "resolving": state.resolving,
            "hunt": state.hunt and _hunt(state),
            "battle": state.battle and _battle(state, state.battle, seat),
        }
    )
    seen["forces"] = _forces(state)
    for expansion in state.expansions.values():
        expansion.amend_view(state, seat, seen)
    return seen


def _forces(state: State) -> JsonObject:
    found: JsonObject = {}
    for side in SIDES:
        for region, force in state.forces[side].items():
            found.setdefault(region, {})[side] = force.to_json()
    return dict(sorted(found.items()))


def _side(state: State, side: str, seat: str | None) -> JsonObject:
    cards = state.content.cards
    return {
        "dice": state.dice[side],
        "used_dice": state.used_dice[side],
        "dice_pool": dice.pool_size(state, side),
        "hunt_box": state.hunt_box[side],
        "rings": state.rings[side],
        "ring_used": side in state.spent,
        "victory_points": control.victory_points(state, side),
        **cards_of(state, state.seating.seats(side), seat),
        "decks": {deck: len(state.decks[deck_id(side, deck)]) for deck in state.content.decks},
        "table": [card for card in state.table if cards[card].side == side],
        "played": [card for card in state.played if cards[card].side == side],
    }


def cards_of(state: State, holders: Sequence[str], seat: str | None) -> JsonObject:
    """The backs of all that some seats hold, and the faces if the seat is one of them."""
    return {
        "hand": state.hands[seat] if seat and seat in holders else None,
        "hand_backs": _backs(state, [card for one in holders for card in state.hands[one]]),
        "discards": state.discards[seat] if seat and seat in holders else None,
        "discard_backs": _backs(state, [card for one in holders for card in state.discards[one]]),
    }


def _backs(state: State, cards: Iterable[str]) -> dict[str, int]:
    decks = [state.content.cards[card].deck for card in cards]
    return {deck: decks.count(deck) for deck in state.content.decks}


def _hunt(state: State) -> JsonObject:
    assert state.hunt is not None
    reveals = state.fellowship.hidden and hunt.will_reveal(state, state.hunt)
    return {"tile": state.hunt.tile, "damage": state.hunt.damage, "reveals": reveals}


def _battle(state: State, battle: Battle, seat: str | None) -> JsonObject:
    """Between rounds, the numbers are those of the round to come."""
    sides, coming = {}, battle.copy()
    if battle.between_rounds:
        next_round(coming)
    for side, fighter in battle.fighters.items():
        sides[side] = {
            "figures": strength.fighting(state, battle, side),
            "dice": strength.combat_dice(state, coming, side),
            "leadership": strength.leadership(state, coming, side),
            "needs": strength.hit_number(coming, side, coming.fighters[side].roll_bonus),
            "card": fighter.card
            if fighter.card_shown or state.seating.current(side) == seat
            else None,
            "card_back": fighter.card and state.content.cards[fighter.card].shown_back,
            "cancelled": fighter.cancelled,
            "roll": fighter.roll,
            "reroll": fighter.reroll,
            "hits": fighter.hits,
        }
        if (commander := state.seating.current(side)) != side:
            sides[side]["commander"] = commander
    return {
        "attacker": battle.attacker,
        "origin": battle.origin,
        "region": battle.region,
        "kind": battle.kind,
        "round": battle.round,
        "between_rounds": battle.between_rounds,
        "rearguard": battle.rearguard,
        "sides": sides,
    }
