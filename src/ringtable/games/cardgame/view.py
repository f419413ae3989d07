"""The position as one seat may know it. The fields are in docs/cardgame/view.md."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.rules import actions, piles, scoring, table
from ringtable.games.cardgame.rules.strength import Combat, Force
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import ATTACK, DEFENSE, PATH, RESERVE, SIDES


def view(state: State, seat: str | None) -> JsonObject:
    setting, locations = state.setting, state.content.locations
    seen: JsonObject = to_json(
        {
            "turn": state.turn,
            "phase": state.phase,
            "result": state.result,
            "order": setting.order,
            "start": state.start,
            "to_act": state.to_act if state.phase == terms.ACTIONS else None,
            "players": {player: _player(state, player, seat) for player in setting.players},
            "items": {
                card: items for card in sorted(state.in_play) if (items := table.at(state, card))
            },
            "fresh": [card for card in state.fresh if card in state.in_play],
            "resolving": state.resolving,
            "this_round": state.this_round,
            "path": _location(state, PATH) if state.path else None,
            "battlegrounds": [_location(state, place) for place in state.battlegrounds],
            "walked": state.walked,
            "last_path": max(setting.paths),
            "unused": {s: [n for n in state.unused if locations[n].side == s] for s in SIDES},
            "corruption": state.corruption,
            "sides": {
                side: {
                    "score": scoring.score(state, side),
                    "ring_points": scoring.ring_points(state, side),
                    "scored": state.scored[side],
                }
                for side in SIDES
            },
            "combat": state.fought and {"place": state.fought, "losses": state.losses},
        }
    )
    return seen


def _player(state: State, player: str, seat: str | None) -> JsonObject:
    setting = state.setting
    own, held = setting.seat[player] == seat, {p: piles.held(state, player, p) for p in terms.PILES}
    return {
        "seat": setting.seat[player],
        "side": setting.side[player],
        "counts": {pile: len(cards) for pile, cards in held.items()},
        "piles": held if own else None,
        "top": state.top.get(player) if own else None,
        "reserve": [card for card in table.at(state, RESERVE) if setting.owner[card] == player],
        "carryover": actions.carryover(state, player),
        "ring": player in state.rings,
        "passed": player in state.passed,
    }


def _location(state: State, place: str) -> JsonObject:
    combat = Combat(state, place)
    return {
        "id": combat.location.id,
        "place": place,
        "razed": place in state.razed,
        "tokens": {icon: state.tokens.get((place, icon), 0) for icon in (ATTACK, DEFENSE)},
        "attackers": _icons(combat.attackers),
        "defenders": _icons(combat.defenders),
        "attack": combat.attack,
        "walls": combat.walls,
        "defense": combat.defense,
        "winner": combat.winner,
        "points": combat.points,
    }


def _icons(force: Force) -> list[JsonObject]:
    support = force.support(force.icons)
    return [
        {"card": card, "icons": icons + support.get(card, 0), "from_support": support.get(card, 0)}
        for card, icons in force.icons.items()
    ]
