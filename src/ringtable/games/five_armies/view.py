"""The position as one seat may know it. The fields are in docs/five-armies/view.md."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.abilities import Entry
from ringtable.games.five_armies.rules import (
    actions,
    armies,
    hand,
    maneuvers,
    odds,
    points,
    recruiting,
    rounds,
)
from ringtable.games.five_armies.state import Combat, Force, State
from ringtable.games.five_armies.terms import EVENT, SIDES, STORY


def view(state: State, seat: str | None) -> JsonObject:
    seen: JsonObject = to_json(
        {
            "turn": state.turn,
            "phase": state.phase,
            "to_act": state.to_act if state.phase == terms.ACTIONS else None,
            "result": state.result,
            "armies": {place: _army(state, place) for place in sorted(state.armies)},
            "characters": {name: _character(state, name) for name in sorted(state.characters)},
            "tokens": dict(sorted(state.tokens.items())),
            "pools": {
                pool: {"in_bag": recruiting.in_bag(state, pool), "unflipped": faces}
                for pool, faces in sorted(state.faces.items())
            },
            "spare": {unit: armies.spare(state, unit) for unit in sorted(state.content.units)},
            "captured": state.captured,
            "victory_points": armies.victory_points(state),
            "breaches": dict(sorted(state.breaches.items())),
            "open_passes": state.open_passes,
            "eagles": dict(sorted(state.eagles.items())),
            "bats": dict(sorted(state.bats.items())),
            "fate": {"space": state.fate, "tiles": state.tiles, "drawn": state.drawn_tiles},
            "sides": {side: _side(state, side, side == seat) for side in SIDES},
            "decks": {deck: len(cards) for deck, cards in sorted(state.decks.items())},
            "played": state.played,
            "table": [
                {"card": card, "names": named or None, "counters": state.counters.get(card, 0)}
                for card, named in sorted(state.table.items())
            ],
            "resolving": state.resolving,
            "combat": state.combat and _combat(state, state.combat, seat),
        }
    )
    return seen


def _army(state: State, place: str) -> JsonObject:
    army = state.armies[place]
    return {
        **army._asdict(),
        "characters": armies.characters(state, army.side, place),
        "strength": armies.strength(state, place),
        "leadership": armies.leadership(state, place),
    }


def _character(state: State, name: str) -> JsonObject:
    entries = [entry for source, entry in points.declared(state, Entry) if source == name]
    return {
        "at": state.characters[name],
        "space": state.spaces.get(name),
        "ready": any(entry.is_ready(state, name) for entry in entries),
        "active": name in state.active,
        "silenced": actions.is_silenced(state, name),
        "counters": state.counters.get(name, 0),
    }


def _side(state: State, side: str, own: bool) -> JsonObject:
    cards = state.hands[side]
    return {
        "dice": state.dice[side],
        "next_dice": rounds.dice_count(state, side),
        "hand": cards if own else None,
        "backs": {
            "event": len(hand.of_deck(state, cards, EVENT)),
            "story": len(hand.of_deck(state, cards, STORY[side])),
        },
        "discards": state.discards[side] if own else None,
        "discarded": len(state.discards[side]),
    }


def _combat(state: State, combat: Combat, seat: str | None) -> JsonObject:
    origin, place = combat.attacker.place, combat.defender.place
    return {
        "round": combat.round,
        "terrain": board.TERRAIN[place],
        "superiority": combat.superiority,
        "obstacle": odds.obstacle(state, origin, place, origin not in combat.fought),
        "armies": combat.armies,
        "attacker": _force(state, combat, combat.attacker, seat),
        "defender": _force(state, combat, combat.defender, seat),
    }


def _force(state: State, combat: Combat, force: Force, seat: str | None) -> JsonObject:
    standing = armies.holds(state, force.side, force.place)
    return {
        "side": force.side,
        "place": force.place,
        "beorn": armies.is_beorn(state, force.side, force.place),
        "maneuvers": maneuvers.held(state, combat, force.side),
        "used": force.used,
        "has_chosen": bool(force.chosen),
        "chosen": (force.chosen or None) if force.side == seat else None,
        "played": force.played,
        "throw": odds.throw(state, combat, force)._asdict()
        if standing and not force.roll
        else None,
        "roll": force.roll and force.roll._asdict(),
    }
