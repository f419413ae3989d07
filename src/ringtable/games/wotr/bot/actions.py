"""Which die to use and what for, and how to carry out a move."""

from collections.abc import Iterable
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.bot import card_values, placement, quest, war
from ringtable.games.wotr.bot.outlook import Outlook, room_in_hand
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.cards import abilities
from ringtable.games.wotr.cards.effects import journeys
from ringtable.games.wotr.cards.effects.journeys import Separate
from ringtable.games.wotr.cards.effects.marches import Manoeuvre
from ringtable.games.wotr.content import Effect
from ringtable.games.wotr.figures import NOBODY, ONE
from ringtable.games.wotr.rules import (
    actions,
    characters,
    company,
    dice,
    movement,
    muster,
    points,
    turn,
)
from ringtable.games.wotr.rules.asking import Armies, OfFigures, OfRegion, Split
from ringtable.games.wotr.rules.characters import OWN_PACE
from ringtable.games.wotr.rules.orders import ANY_ARMY, LED_ARMY, Orders
from ringtable.games.wotr.terms import ARMY, EVENT, EYE, FREE, MUSTER_ARMY, SERVES_AS, SHADOW, WILL

_VERSATILITY: Final = {WILL: 1.0, MUSTER_ARMY: 0.3, EVENT: 0.1}
"""A die that can do more is kept for later."""
_RING_PRICE: Final = {FREE: 11.0, SHADOW: 5.0}


def use_value(outlook: Outlook, face: str, key: str) -> float:
    state, (verb, _, name) = outlook.state, key.partition(":")
    if verb == "army" and ARMY in SERVES_AS[face]:
        plan = war.plan_for(outlook, name, ANY_ARMY)
        return plan.score + (1.0 if plan.key.startswith("to:") and plan.score > 1 else 0)
    if verb == "army":
        return war.plan_for(outlook, name, LED_ARMY).score
    if verb in ("walk", "fly"):
        first = (placement.walk if verb == "walk" else placement.fly)(outlook, name)
        return 0.5 * first + 0.5 * placement.all_moves(outlook) if first > 0 else first
    if verb == "muster":
        return war.muster_in(outlook, name)
    if verb == "advance":
        return war.call_to_war(outlook, name)
    if verb == "draw":
        return 0.4 * room_in_hand(outlook, name)
    if verb == "card":
        return card_values.event_value(outlook, state.content.cards[name])
    if key == "fellowship:separate":
        return placement.separation(outlook)
    if verb == "fellowship":
        return quest.move(state) if name == "move" else quest.hide(state)
    if verb == "ability":
        return _ability_value(outlook, name)
    fixed = {"enter": 12, "dispel": 2.5, "ring-dispel": 0.5}
    return fixed.get(verb) or _added_value(outlook, key)


def _added_value(outlook: Outlook, key: str) -> float:
    values = [part.action_value(outlook, key) for part in outlook.parts]
    return next((value for value in values if value is not None), 0.01)


def _ability_value(outlook: Outlook, character: str) -> float:
    for source, rule in points.lasting(outlook.state, points.ExtraAction):
        if source == character and isinstance(rule, abilities.Action):
            return card_values.value(outlook, rule.does) + 0.2
        if source == character and isinstance(rule, abilities.Converts):
            return best_use(outlook, rule.to)
    return 0


def best_use(outlook: Outlook, face: str) -> float:
    if ("die", face) not in outlook.memo:
        keys = actions.uses(outlook.state, outlook.side, face)
        outlook.memo["die", face] = max([use_value(outlook, face, key) for key in keys])
    score: float = outlook.memo["die", face]
    return score


@SCORERS.of(turn.ASK_ACTION)
def _action(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "pass":
        return 3
    if not key.startswith(("die:", "elven-ring")):
        return _added_value(outlook, key)
    if key != "elven-ring":
        return best_use(outlook, target(key)) - _VERSATILITY.get(target(key), 0)
    held = [best_use(outlook, face) for face in dice.changeable(outlook.state, outlook.side)]
    others = [
        best_use(outlook, face) for face in dice.FACES[outlook.side] if face not in (EYE, WILL)
    ]
    worthwhile = max(others) > max(held) and max(others) - min(held) > _RING_PRICE[outlook.side]
    return 99 if worthwhile else -99


def effects_under_way(outlook: Outlook) -> list[Effect]:
    state = outlook.state
    return _opened(state.content.cards[state.resolving[-1]].event.does) if state.resolving else []


def _opened(effects: Iterable[Effect]) -> list[Effect]:
    return [one for effect in effects for one in _opened(effect.inner()) or [effect]]


def _orders(outlook: Outlook) -> Orders:
    return next((e for e in effects_under_way(outlook) if isinstance(e, Manoeuvre)), ANY_ARMY)


@SCORERS.of(movement.ASK_ARMY)
def _army(outlook: Outlook, decision: Decision[Armies], key: str) -> float:
    if key == "done":
        return 0.2
    moved = decision.about["moved"]
    origin = target(key)
    return war.plan_for(
        outlook, origin, _orders(outlook), moved.get(origin, NOBODY) if moved else None
    ).score


@SCORERS.of(movement.ASK_MARCH)
def _march(outlook: Outlook, decision: Decision[Split], key: str) -> float:
    if "march" not in outlook.memo:
        about = decision.about
        outlook.memo["march"] = war.best_plan(
            outlook, about["origin"], about["figures"], decision.keys
        )
    plan: war.Plan = outlook.memo["march"]
    if plan.leave and key == f"leave:{plan.leave[0]}":
        return 2
    # Where nothing can be done yet, a Leader who must stay is waiting for a unit.
    return 1 if key == plan.key else -1 if key.startswith("leave:") else 0


@SCORERS.of(characters.ASK_CHARACTERS)
def _characters(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "done":
        return 0
    return (placement.walk if key.startswith("walk:") else placement.fly)(outlook, target(key))


@SCORERS.of(characters.ASK_WALK)
def _walk(outlook: Outlook, decision: Decision[Split], key: str) -> float:
    if key.startswith("leave:"):
        return -99
    return placement.value_at(outlook, decision.about["figures"], target(key))


@SCORERS.of(characters.ASK_FLY)
def _fly(outlook: Outlook, decision: Decision[Split], key: str) -> float:
    origin, ready, name = decision.about["origin"], decision.about["figures"], target(key)
    if key.startswith("leave:"):
        return 99 if ready[name] > placement.flight(outlook, origin, ready)[1][name] else -99
    return (
        placement.value_at(outlook, ready, name)
        if name in placement.flight_targets(outlook, origin)
        else -9
    )


@SCORERS.of(company.ASK_SEPARATE)
def _separate(outlook: Outlook, decision: Decision[OfFigures], key: str) -> float:
    group, name = decision.about["figures"], target(key)
    if not key.startswith("join:"):
        return placement.value_at(outlook, group, name) if name else 0
    pace = next((e.pace for e in effects_under_way(outlook) if isinstance(e, Separate)), OWN_PACE)
    return -99 if group else placement.leaving_value(outlook, name, pace)


@SCORERS.of(journeys.ASK_SEND_WHO)
def _send_who(outlook: Outlook, decision: Decision, key: str) -> float:
    effect = next(effect for effect in effects_under_way(outlook) if isinstance(effect, Separate))
    return card_values.travel_value(outlook, effect, key)


@SCORERS.of(muster.ASK_RECRUIT)
def _recruit(outlook: Outlook, decision: Decision[OfRegion], key: str) -> float:
    figure = ONE[target(key)]
    another = 0.0 if figure.elites or outlook.state.resolving else 0.7
    return war.recruit(outlook, decision.about["region"], target(key)) + another


SCORERS[actions.ASK_USE] = lambda outlook, decision, key: use_value(
    outlook, decision.about["die"], key
)
SCORERS[dice.ASK_RING_DIE] = lambda outlook, decision, key: -best_use(outlook, target(key))
SCORERS[dice.ASK_RING_FACE] = lambda outlook, decision, key: (
    0 if target(key) == EYE else best_use(outlook, target(key))
)
SCORERS[muster.ASK_SECOND_MUSTER] = lambda outlook, decision, key: (
    0 if key == "done" else war.muster_in(outlook, target(key), elite=False)
)
SCORERS[abilities.ASK_ENTER_WHERE] = lambda outlook, decision, key: placement.value_at(
    outlook, ONE[decision.about["character"]], target(key)
)
