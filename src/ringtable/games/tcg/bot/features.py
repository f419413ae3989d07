"""A position as numbers, of the moving player and one rival.

The rival is the seat that asks, or if that is the mover, whoever else is furthest along.
"""

from collections import defaultdict

from ringtable.core.data import Features
from ringtable.games.tcg import terms
from ringtable.games.tcg.bot import fights
from ringtable.games.tcg.rules import journey, stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.terms import COMPANION, FREE, MINION


def features(state: State, seat: str, with_hand: bool = True) -> Features:
    found: Features = defaultdict(float)
    found[state.phase] = 1
    if state.phase in (terms.BIDDING, terms.STARTING):
        return found
    others = [other for other in state.order if other != state.mover]
    rival = seat if seat != state.mover else max(others, key=lambda s: state.players[s].site)
    roles = {state.mover: "mover", rival: "rival"}
    for who, role in roles.items():
        _company(state, who, role, found)
    if with_hand:
        _hand(state, seat, roles[seat], found)
    _threat(state, found)
    left = found["mover-sites-left"] - (not state.moves) - journey.can_move_again(state)
    found["mover-can-finish"] = left <= 0
    found["rival-can-finish"] = found["rival-sites-left"] <= 2
    found["turns-ahead"] = -(-found["rival-sites-left"] // 2) - -(-max(left, 0) // 2)
    found["lead"] = found["rival-sites-left"] - found["mover-sites-left"]
    found["lead-late"] = found["lead"] / (1 + found["rival-sites-left"])
    return found


def _company(state: State, seat: str, role: str, found: Features) -> None:
    """By printed numbers, as a waiting fellowship's cards are not active."""
    player, last = state.players[seat], state.setting.format.last_site
    own = [one for one in state.things.values() if one.owner == seat]
    strength: dict[int, int] = defaultdict(int)
    vitality: dict[int, int] = defaultdict(int)
    for one in own:
        host = state.bearers.get(one.id, one.id)
        strength[host] += one.card.strength
        vitality[host] += one.card.vitality - state.wounds.get(one.id, 0)
    for one in own:
        if one.id == player.ring_bearer:
            found[f"{role}-bearer-strength"] = strength[one.id]
            found[f"{role}-bearer-weak"] = 1 / max(vitality[one.id], 1)
        if one.card.kind == COMPANION:
            found[f"{role}-companions"] += 1
            found[f"{role}-strength"] += strength[one.id]
            found[f"{role}-vitality"] += vitality[one.id]
            found[f"{role}-exhausted"] += vitality[one.id] <= 1
            found[f"{role}-might"] += strength[one.id] * min(max(vitality[one.id], 1), 3) / 3
            found[f"{role}-champions"] += max(strength[one.id] - 7, 0)
        elif one.card.side and one.card.kind != MINION:
            kind = "borne" if one.id in state.bearers else "support"
            found[f"{role}-{one.card.side}-{kind}"] += 1
            found[f"{role}-stored"] += state.tokens.get(one.id, 0) + len(
                state.stacks.get(one.id, ())
            )
    found[f"{role}-sites-left"] = last - player.site
    found[f"{role}-burdens"] = player.burdens
    found[f"{role}-burdened"] = 1 / max(10 - player.burdens, 1)
    found[f"{role}-dead"] = len(player.dead)
    found[f"{role}-deck"] = min(player.deck_size, 16)
    found[f"{role}-hand"] = len(player.hand)
    found[f"{role}-alone"] = 1 / max(found[f"{role}-companions"], 1)
    found[f"{role}-frail"] = (last - player.site) / (4 + found[f"{role}-might"])
    found[f"{role}-sanctuary"] = player.site in (3, 6)


def _hand(state: State, seat: str, role: str, found: Features) -> None:
    found[f"seen-by-{role}"] = 1
    for code in state.players[seat].hand:
        card = state.setting.cards[code]
        kind = card.kind if card.kind in (COMPANION, MINION, terms.EVENT) else "other"
        found[f"{role}-holds-{card.side}-{kind}"] += 1


def _threat(state: State, found: Features) -> None:
    shadow_to_come = state.phase in (terms.FELLOWSHIP, terms.SHADOW)
    found["twilight-to-come" if shadow_to_come else "twilight"] = min(state.twilight, 20)
    found["moves"], found["may-move"] = state.moves, journey.can_move_again(state)
    found["controlled"] = len(state.control)
    when = "left" if state.phase == terms.REGROUP else "fighting"
    for minion in table.of_kind(state, MINION):
        found[f"minions-{when}"] += 1
        found[f"minion-strength-{when}"] += stats.strength(state, minion)
        found[f"minion-vitality-{when}"] += stats.vitality(state, minion)
    free = [one for one in table.current(state).characters if one.card.side == FREE]
    found["strength-now"] = sum([stats.strength(state, one) for one in free])
    loss = fights.coming_loss(state)
    found["coming-loss"], found["doomed"] = min(loss, 15), loss > fights.DEFEAT / 2
    danger = found[f"minion-strength-{when}"] + 2 * found["twilight-to-come"]
    found["outmatched"] = min(danger / (4 + found["mover-might"]), 4)
    found["outnumbered"] = max(found[f"minions-{when}"] - found["mover-companions"], 0)
