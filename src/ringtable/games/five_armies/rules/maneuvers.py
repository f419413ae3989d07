"""The first step of a round of combat: each side picks a card in secret (chapter X)."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.five_armies import events
from ringtable.games.five_armies.rules import armies, hand, points
from ringtable.games.five_armies.rules.asking import FIGHTING
from ringtable.games.five_armies.state import Combat, Force, Game, State
from ringtable.games.five_armies.terms import EVENT, REGROUP
from ringtable.kit.names import added, distinct, removed
from ringtable.kit.questions import Nothing

ASK_MANEUVER: Final = FIGHTING.question(
    "maneuver", Nothing, N_("Pick a card for this round of combat, in secret.")
)


def hindered(state: State, unit: str, enemy: Force) -> bool:
    foe = state.armies.get(enemy.place)
    return foe is not None and any(
        r.bars(unit, foe) for _, r in points.holding(state, points.Hinders)
    )


def held(state: State, combat: Combat, side: str) -> list[str]:
    """The side's unit cards and special maneuvers, used or not."""
    own, enemy = combat.forces(side)
    army = state.armies.get(own.place)
    if army is None:
        return []
    cards = [unit for unit in distinct(army.units) if not hindered(state, unit, enemy)]
    for _, rule in points.holding(state, points.Grants):
        if rule.present(state, side, own.place, combat.defender.place):
            cards.append(rule.maneuver)
    return [*distinct(cards)]


def keys(state: State, combat: Combat, side: str) -> list[str]:
    used = combat.forces(side)[0].used
    cards = [card for card in held(state, combat, side) if card not in used]
    found = [f"maneuver:{card}" for card in (*cards, REGROUP)]
    return found + [f"card:{card}" for card in hand.of_deck(state, state.hands[side], EVENT)]


def choose(game: Game, combat: Combat) -> Flow[None]:
    state = game.state
    forces = [f for f in (combat.attacker, combat.defender) if armies.own(state, f.side, f.place)]
    for force in forces:
        force.chosen = yield from _ask(state, combat, force.side)
    game.secret_shown()
    for force in forces:
        key, force.chosen = force.chosen, ""
        if key.startswith("card:"):
            _play_event(game, force, target(key))
        else:
            play_maneuver(game, force, target(key))


def _ask(state: State, combat: Combat, side: str) -> Flow[str]:
    return (yield ASK_MANEUVER.secretly(side, lambda: keys(state, combat, side)))


def _play_event(game: Game, force: Force, card: str) -> None:
    state = game.state
    state.hands[force.side] = removed(state.hands[force.side], card)
    state.played = added(state.played, card)
    force.played, force.tactics = (card,), (state.content.cards[card].combat,)
    game.emit(events.MANEUVER, force.side, card)


def play_maneuver(game: Game, force: Force, card: str, spend: bool = True) -> None:
    state = game.state
    force.played, force.maneuver = (*force.played, card), card
    game.emit(events.MANEUVER, force.side, card)
    if card == REGROUP:
        force.used = ()
        return
    if card not in state.content.units:
        force.tactics += (card,)
    grants = [rule for _, rule in points.holding(state, points.Grants) if rule.maneuver == card]
    if spend and not any(rule.reusable() for rule in grants):
        force.used = added(force.used, card)
