"""Why something cannot be done, and what to think twice about."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.abilities import Entry, owner
from ringtable.games.five_armies.content import Use
from ringtable.games.five_armies.rules import (
    actions,
    aftermath,
    armies,
    hand,
    maneuvers,
    movement,
    odds,
    points,
)
from ringtable.games.five_armies.rules.asking import AtPlace, place_of
from ringtable.games.five_armies.rules.party import Movement
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import BOLG, ENEMY, FREE
from ringtable.games.five_armies.words import Words
from ringtable.kit.effects import any_matters
from ringtable.kit.handlers import Handlers

_REASONS: Final = Handlers[Words, [State], dict[str, str]]()


def warning(t: Words, state: State, decision: Decision, key: str) -> str | None:
    side, (verb, _, name) = decision.seat, key.partition(":")
    going = movement.about(decision).get("going")
    if actions.ASK_USE.asks(decision) and verb == "card":
        card = state.content.cards[name]
        if not card.rules and not any_matters(state, card.does, Use(side, name)):
            return t("This card would do nothing now.")
    elif key == f"captain:{BOLG}":
        return t("Without Bolg you lose the game.")
    elif verb == "lose" and "done" in decision.keys:
        if len(state.armies[place_of(decision)].units) == 1:
            return t("It is the last unit: the Army and its characters would be lost.")
    elif verb == "to" and going and not (side != FREE and name in board.UNLIMITED):
        there = state.armies[name].units if name in state.armies else ()
        excess = len(there) + len(going["units"]) - terms.STACKING_LIMIT
        if excess > 0:
            return t("Only five units fit there. If they stay, you lose {n}.", n=excess)
    return None


def forecasts(t: Words, state: State, decision: Decision) -> JsonObject:
    """For each `attack:` key: what would hinder it, and who would have Terrain Superiority."""
    origin, edge = place_of(decision), movement.about(decision).get("superiority", False)
    foes = [key.partition(":")[2] for key in decision.keys if key.startswith("attack:")]
    return {
        foe: {
            "obstacle": odds.obstacle(state, origin, foe, first=True),
            "superiority": odds.superiority(state, origin, foe, edge),
        }
        for foe in foes
        if origin
    }


def why_not(t: Words, state: State, decision: Decision) -> dict[str, str]:
    """By the key that the seat might look for in vain."""
    explain = _REASONS.by_kind.get(decision.kind)
    found = explain(t, decision, state) if explain else {}
    return {key: reason for key, reason in found.items() if key not in decision.keys}


@_REASONS.of(actions.ASK_ACTION)
def _before_die(t: Words, decision: Decision, state: State) -> dict[str, str]:
    found = {"pass": t("You may pass only while you have fewer dice than the enemy.")}
    if state.commanded:
        found["pass"] = t("After a General's ability you must use a die.")
    for name, character in state.content.characters.items():
        if character.general and decision.seat == FREE:
            if name not in state.active:
                reason = t("He has no activation token.")
            elif state.commanded:
                reason = t("Only one General may act before each die.")
            elif actions.is_silenced(state, name):
                reason = t("A card on the table stops his ability.")
            else:
                reason = t("His ability would do nothing now.")
            found[f"general:{name}"] = reason
    return found


@_REASONS.of(actions.ASK_USE)
def _with_die(t: Words, decision: Decision[actions.Die], state: State) -> dict[str, str]:
    side, results, found = decision.seat, decision.about["results"], {}
    for name in state.hands[side]:
        card = state.content.cards[name]
        if not hand.fits(card, results):
            found[f"card:{name}"] = t(
                "It needs a die that shows {face} or Event.", face=t.face(card.icon)
            )
        elif card.needs:
            found[f"card:{name}"] = t(
                "It can be played only if {condition}.", condition=card.needs.text(t)
            )
    for place in armies.of(state, side):
        if not actions.orders_for(results):
            reason = t("This die moves no Army.")
        elif results == (terms.CHARACTER,) and not armies.leadership(state, place):
            reason = t("This die moves only an Army with Leadership.")
        elif results == (terms.EYE,) and terms.GOBLINS not in state.armies[place].units:
            reason = t("This die moves only an Army with Goblins.")
        elif not armies.ways_out(state, place):
            reason = t("The pass opens once five units have gathered here.")
        else:
            reason = t("This Army has nowhere to go.")
        found[f"army:{place}"] = reason
    for name, entry in points.declared(state, Entry):
        if owner(state.content, name) == side and state.characters[name] == terms.WAITING:
            if not entry.is_ready(state, name):
                reason = t("He is not ready yet.")
            elif entry.result not in results:
                reason = t("He needs a die that shows {face}.", face=t.face(entry.result))
            else:
                reason = t("There is no place where he may enter.")
            found[entry.key(name)] = reason
    return found


@_REASONS.of(movement.ASK_MOVE, movement.ASK_ONWARD)
def _ways(t: Words, decision: Decision[Movement], state: State) -> dict[str, str]:
    side, place, found = decision.seat, decision.about["place"], {}
    for region in board.REGIONS:
        if (place, region) in board.RIVERS:
            found[f"to:{region}"] = t("The river can be crossed only at a ford.")
    for region in armies.ways_out(state, place):
        if armies.holds(state, ENEMY[side], region):
            found[f"to:{region}"] = t("The enemy holds it.")
            found[f"attack:{region}"] = t("This order allows no attack now.")
        elif not armies.has_room(state, side, region):
            found[f"to:{region}"] = t("No Army may share a region with Beorn.")
        elif movement.ASK_ONWARD.asks(decision) and decision.about.get("steps"):
            found[f"to:{region}"] = t("An Army stops when it comes next to the enemy.")
    return found


@_REASONS.of(maneuvers.ASK_MANEUVER)
def _maneuvers(t: Words, decision: Decision, state: State) -> dict[str, str]:
    assert state.combat is not None
    own, enemy = state.combat.forces(decision.seat)
    found = {
        f"card:{card}": t("Story cards have no use in combat.") for card in state.hands[own.side]
    }
    found |= {f"maneuver:{card}": t("It is used. Regroup brings it back.") for card in own.used}
    for unit in state.armies[own.place].units:
        if maneuvers.hindered(state, unit, enemy):
            found[f"maneuver:{unit}"] = t("A card on the table stops this maneuver.")
    return found


@_REASONS.of(aftermath.ASK_RETREAT)
def _retreats(t: Words, decision: Decision[AtPlace], state: State) -> dict[str, str]:
    side, place, found = decision.seat, decision.about["place"], {}
    for region in board.ADJACENT[place]:
        if armies.is_hostile(state, side, region):
            reason = t("The enemy holds it.")
        elif region in state.armies or not armies.has_room(state, side, region):
            reason = t("No Army may share a region with Beorn.")
        elif (place, region) in board.FORDS:
            reason = t("A retreat crosses a ford only to friends.")
        else:
            reason = t("It is next to an enemy Army.")
        found[f"retreat:{region}"] = reason
    return found
