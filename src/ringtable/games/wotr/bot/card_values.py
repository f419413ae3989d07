"""What playing a card is worth, judged from its declaration. No card is known by name."""

from functools import singledispatch
from typing import Final

from ringtable.games.wotr.bot import placement, quest, war
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.cards.effects import (
    diplomacy,
    hunting,
    journeys,
    logic,
    marches,
    recruiting,
    resources,
    ring,
    strikes,
)
from ringtable.games.wotr.content import Card, Effect
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import control, hand, movement, points, politics

_ORDINARY: Final = 3.0
_LASTING: Final = (
    (points.PreventsTile, 5.0),
    (points.RedrawsTile, 4.5),
    (points.AfterEventDie, 4.0),
    (points.AbsorbsDamage, 3.2),
    (points.Ward, 3.0),
)
_PROMISING: Final = (
    (hunting.AddTile, 1.0),
    (hunting.Ambush | hunting.Scatter | ring.Tempt | ring.Corrupt | ring.Heal, 1.0),
    (recruiting.Recruit, 0.7),
    (marches.Manoeuvre, 0.4),
)
_PROTECTING: Final = (points.PreventsTile, points.RedrawsTile, points.AbsorbsDamage)


def event_value(outlook: Outlook, card: Card) -> float:
    if ("card", card.id) not in outlook.memo:
        event = hand.event_of(outlook.state, card)
        score = sum([value(outlook, effect) for effect in event.does])
        if event.lasting and event.may_stay(outlook.state):
            rule = event.lasting[0]
            score += next((worth for point, worth in _LASTING if isinstance(rule, point)), 2.2)
        outlook.memo["card", card.id] = score - 0.3
    worth: float = outlook.memo["card", card.id]
    return worth


def keeping_value(outlook: Outlook, card: Card) -> float:
    """How much it would hurt to discard the card, or to use it in a battle."""
    if not outlook.state.seating.may_play(card):
        return 1.2
    return max(event_value(outlook, card), 1) if hand.condition_met(outlook.state, card) else 1.8


def value(outlook: Outlook, effect: Effect) -> float:
    return effect_value(effect, outlook) if effect.matters(outlook.state, outlook.side) else 0


@singledispatch
def effect_value(effect: Effect, outlook: Outlook) -> float:
    return _ORDINARY


@effect_value.register
def _(effect: logic.If, outlook: Outlook) -> float:
    return sum([value(outlook, part) for part in effect.branch(outlook.state, outlook.side)])


@effect_value.register
def _(effect: logic.Either, outlook: Outlook) -> float:
    return max([value(outlook, way) for way in effect.ways.values()])


def recruits_value(outlook: Outlook, effect: recruiting.Recruit, region: str) -> float:
    stock = outlook.state.reinforcements
    return sum(
        max(war.recruit(outlook, region, name, min(count, stock[name])) for name in names)
        for names, count in effect.lots()
    )


@effect_value.register
def _(effect: recruiting.Recruit, outlook: Outlook) -> float:
    regions = effect.regions(outlook.state, outlook.side)
    scores = sorted([recruits_value(outlook, effect, region) for region in regions], reverse=True)
    return 0.8 * sum(scores if effect.everywhere else scores[: effect.times])


@effect_value.register
def _(effect: recruiting.Upgrade, outlook: Outlook) -> float:
    return 1.2 * effect.count


@effect_value.register
def _(effect: marches.Manoeuvre, outlook: Outlook) -> float:
    origins = movement.ready_armies(outlook.state, outlook.side, effect)
    scores = sorted(
        [war.plan_for(outlook, origin, effect).score for origin in origins], reverse=True
    )
    more = sum([0.6 * max(score, 0) for score in scores[1 : effect.armies]])
    best = scores[0] + more + effect.terms.siege_rounds - 1
    return max(best, 0) if effect.optional else best


@effect_value.register
def _(effect: diplomacy.Advance, outlook: Outlook) -> float:
    nations = [n for n in effect.nations if politics.can_advance(outlook.state, n)]
    return sum([war.call_to_war(outlook, nation) for nation in nations])


@effect_value.register
def _(effect: diplomacy.GoToWar, outlook: Outlook) -> float:
    return 2 + 2 * outlook.state.steps_to_war[effect.nation]


@effect_value.register
def _(effect: journeys.MoveCompanions | journeys.MoveNazgul, outlook: Outlook) -> float:
    return placement.all_moves(outlook, isinstance(effect, journeys.MoveCompanions))


@effect_value.register
def _(effect: journeys.Separate, outlook: Outlook) -> float:
    keys = effect.keys(outlook.state, outlook.side)
    return max([travel_value(outlook, effect, key) for key in keys])


def travel_value(outlook: Outlook, effect: journeys.Separate, key: str) -> float:
    if key.startswith("walk:"):
        return placement.walk(outlook, key.partition(":")[2], effect.pace)
    return placement.separation(outlook, effect.pace)


@effect_value.register
def _(effect: journeys.Summon, outlook: Outlook) -> float:
    state = outlook.state
    on_map = [name for name in effect.who.figures if control.on_map(state, name)]
    present = [name for name in on_map if name in outlook.own(state.places[name])]
    return sum([placement.move_value(outlook, state.places[n], ONE[n], effect.to) for n in present])


@effect_value.register
def _(effect: ring.Heal, outlook: Outlook) -> float:
    state = outlook.state
    return min(effect.points, state.fellowship.corruption) * quest.corruption_worth(state)


@effect_value.register
def _(effect: ring.Corrupt, outlook: Outlook) -> float:
    return effect.points * quest.corruption_worth(outlook.state)


@effect_value.register
def _(effect: ring.ForEachSuccess, outlook: Outlook) -> float:
    return value(outlook, effect.effect) * effect.dice * (7 - effect.needs) / 6


@effect_value.register
def _(effect: ring.Tempt | hunting.Ambush | hunting.Scatter, outlook: Outlook) -> float:
    return 1.6 * quest.corruption_worth(outlook.state)


@effect_value.register
def _(effect: ring.Hide, outlook: Outlook) -> float:
    return quest.hide(outlook.state)


@effect_value.register
def _(effect: hunting.AddTile, outlook: Outlook) -> float:
    return max(7.5 - 0.4 * quest.steps_left(outlook.state), 2.5)


@effect_value.register
def _(effect: resources.DrawStrategy, outlook: Outlook) -> float:
    return 0.8 * effect.count


@effect_value.register
def _(effect: resources.ChangeDie | resources.TurnToEyes, outlook: Outlook) -> float:
    return 0.5


@effect_value.register
def _(effect: resources.SpoilDice, outlook: Outlook) -> float:
    return 5 * outlook.state.dice[outlook.enemy].count(effect.face)


@effect_value.register
def _(effect: strikes.Flood | strikes.PathsOfTheDead, outlook: Outlook) -> float:
    return 4.5


def promise(card: Card) -> float:
    """How much better than most it is to hold the card, wherever the game stands."""
    does = card.event.does
    effects = [*does, *[one.effect for one in does if isinstance(one, ring.ForEachSuccess)]]
    found = [worth for kind, worth in _PROMISING for one in effects if isinstance(one, kind)]
    found += [1 for rule in card.event.lasting if isinstance(rule, _PROTECTING)]
    return max(found, default=0)
