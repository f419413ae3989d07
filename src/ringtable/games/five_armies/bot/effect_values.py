"""What each word of the vocabulary is worth now."""

from collections.abc import Sequence
from functools import singledispatch
from typing import Final

from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.bot.fighting import strength_at
from ringtable.games.five_armies.bot.outlook import Outlook
from ringtable.games.five_armies.cards import (
    eagle_effects,
    logic,
    place_effects,
    story_effects,
    war_effects,
)
from ringtable.games.five_armies.content import Effect, Use
from ringtable.games.five_armies.rules import armies, movement
from ringtable.games.five_armies.terms import BEORN, ENEMY, FREE

_PLAIN: Final[dict[type, float]] = {
    place_effects.RemoveToken: 0.7,
    place_effects.RemoveLeaders: 0.5,
    story_effects.Gain: 0.7,
    story_effects.Promote: 0.8,
    story_effects.NameGeneral: 1.5,
    story_effects.Hasten: 1.6,
    story_effects.DelayFate: 2.5,
    story_effects.AddTile: 1.2,
    story_effects.DrawFateCard: 1.2,
    story_effects.DrawEvent: 0.4,
    story_effects.DiscardDie: 1.5,
    story_effects.Discard: 0.8,
    story_effects.Stock: 1.0,
    story_effects.Send: 0.0,
    eagle_effects.AddEagles: 0.8,
}


def total(outlook: Outlook, effects: Sequence[Effect], use: Use) -> float:
    return sum([value(one, outlook, use) for one in effects if one.matters(outlook.state, use)])


def harm(outlook: Outlook, place: str, hits: float) -> float:
    """Of so much damage to the enemy Army there."""
    state = outlook.state
    kills = hits >= strength_at(state, place).health + armies.walls(state, place)
    bolg = terms.BOLG in armies.characters(state, ENEMY[outlook.side], place)
    return hits * (0.3 + 0.4 * outlook.contention(place)) + kills * (0.5 + 9 * bolg)


def beorn_at(outlook: Outlook, place: str, left: int) -> float:
    """Of the best that Beorn could do from there."""
    state, force = outlook.state, strength_at(outlook.state, outlook.state.characters[BEORN])
    best = max(
        [0, *[outlook.attack(force, place, foe) for foe in armies.targets(state, FREE, place)]]
    )
    best += 0.1 * outlook.threat(place, terms.SHADOW)
    for to in board.ADJACENT[place] if left else ():
        if to not in state.armies and to != state.characters[BEORN]:
            best = max(best, outlook.prize(to) + beorn_at(outlook, to, min(left - 1, 1)) - 0.01)
    return best


@singledispatch
def value(effect: Effect, outlook: Outlook, use: Use) -> float:
    plain = _PLAIN.get(type(effect), 0.5)
    return -plain if isinstance(effect, story_effects.DelayFate) and use.side == FREE else plain


@value.register
def _choose(effect: logic.Choose, outlook: Outlook, use: Use) -> float:
    places = effect.found(outlook.state, use)
    values = sorted([total(outlook, effect.does, use.picking(at)) for at in places], reverse=True)
    return sum([max(one, 0) for one in values[: effect.up_to or 1]])


@value.register
def _if(effect: logic.If, outlook: Outlook, use: Use) -> float:
    return total(outlook, effect.branch(outlook.state, use), use)


@value.register
def _either(effect: logic.Either, outlook: Outlook, use: Use) -> float:
    return max([total(outlook, [way], use) for way in effect.ways])


@value.register
def _repeated(effect: logic.ForEachHit | logic.ForEachBat, outlook: Outlook, use: Use) -> float:
    return 1.7 * total(outlook, effect.does, use)


@value.register
def _add(effect: place_effects.Add, outlook: Outlook, use: Use) -> float:
    units = outlook.recruits(use.at, len(effect.units)) if effect.units else 0
    return units + 0.6 * effect.leaders * outlook.leader(use.at)


@value.register
def _deploy(effect: story_effects.Deploy, outlook: Outlook, use: Use) -> float:
    return outlook.recruits(use.at, 1)


@value.register
def _flip(effect: place_effects.Flip, outlook: Outlook, use: Use) -> float:
    return outlook.recruits(use.at, 1 if use.side == FREE else 1.4)


@value.register
def _token(effect: place_effects.PlaceToken, outlook: Outlook, use: Use) -> float:
    worth = outlook.recruits(use.at, 1)
    return worth if effect.flip else worth * 0.45 ** (1 + len(outlook.state.tokens.get(use.at, ())))


@value.register
def _heal(effect: place_effects.Heal | place_effects.Rally, outlook: Outlook, use: Use) -> float:
    army = outlook.state.armies[use.at]
    if isinstance(effect, place_effects.Heal):
        shed: float = effect.damage
    else:
        shed = (
            (len(army.units) + armies.leadership(outlook.state, use.at)) * (7 - effect.hits_on) / 6
        )
    worth = (0.3 + 0.4 * outlook.contention(use.at)) * (1 if use.side == FREE else 1.6)
    return min(shed, army.damage) * worth


@value.register
def _repair(effect: place_effects.Repair, outlook: Outlook, use: Use) -> float:
    return 0.9 * min(outlook.state.breaches[use.at], armies.strength(outlook.state, use.at))


@value.register
def _hurt(effect: place_effects.Hurt, outlook: Outlook, use: Use) -> float:
    return harm(outlook, use.at, effect.damage)


@value.register
def _revive(effect: story_effects.Revive, outlook: Outlook, use: Use) -> float:
    return 2 + 0.1 * outlook.size(use.at)


@value.register
def _move(effect: war_effects.Move, outlook: Outlook, use: Use) -> float:
    orders = effect.orders(outlook.state, use)
    places = movement.origins(outlook.state, use.side, [orders])
    values = sorted([max(outlook.orders(at, [orders]), 0) for at in places], reverse=True)
    return sum(values[: orders.armies])


@value.register
def _combined(effect: war_effects.CombinedAttack, outlook: Outlook, use: Use) -> float:
    return max([0.8, *map(outlook.encirclement, effect.foes(outlook.state, use.side))])


@value.register
def _cloud(effect: war_effects.CloudOfBats, outlook: Outlook, use: Use) -> float:
    orders = effect.orders(outlook.state, use.side)
    places = movement.origins(outlook.state, use.side, [orders])
    return max([outlook.orders(at, [orders]) for at in places]) - 0.3


@value.register
def _archery(effect: war_effects.Archery, outlook: Outlook, use: Use) -> float:
    shots = effect.shots(outlook.state, use.side).items()
    return max([harm(outlook, foe, dice * (7 - effect.hits_on) / 6) for foe, dice in shots])


@value.register
def _blast(effect: war_effects.MagicBlast, outlook: Outlook, use: Use) -> float:
    dice = effect.concentrated_dice if use.source in outlook.state.counters else effect.dice
    hits = dice * (7 - effect.hits_on) / 6
    return max([harm(outlook, foe, hits) for foe in effect.foes(outlook.state, use)])


@value.register
def _rampage(effect: war_effects.Rampage, outlook: Outlook, use: Use) -> float:
    return beorn_at(outlook, outlook.state.characters[BEORN], 3)


@value.register
def _fly(effect: eagle_effects.EaglesFly, outlook: Outlook, use: Use) -> float:
    musters = [face for face in outlook.state.dice[FREE] if terms.MUSTER in terms.RESULTS[face]]
    return 1.2 * outlook.state.eagles[terms.EYRIE] * bool(musters)


@value.register
def _strike(
    effect: eagle_effects.EaglesStrike | eagle_effects.EaglesDive, outlook: Outlook, use: Use
) -> float:
    state = outlook.state
    aloft = sum(state.eagles.values()) - state.eagles[terms.EYRIE]
    hits = effect.dice * 0.75
    values = sorted([harm(outlook, at, hits) for at in effect.prey(state, use.side)], reverse=True)
    return (
        values[0] * aloft if isinstance(effect, eagle_effects.EaglesDive) else sum(values[:aloft])
    )
