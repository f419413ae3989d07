"""What an effect is worth to the side that brings it about. No card is known by name."""

from collections.abc import Sequence
from functools import singledispatch

from ringtable.games.cardgame.bot.outlook import CARD, Outlook
from ringtable.games.cardgame.cards import location_effects, logic, pile_effects, table_effects
from ringtable.games.cardgame.content import Effect
from ringtable.games.cardgame.rules import playing, table
from ringtable.games.cardgame.rules.strength import Combat
from ringtable.games.cardgame.terms import FREE, PATH, RESERVE, SHADOW, SIDE_OF_FACTION


def value(outlook: Outlook, effects: Sequence[Effect], source: str) -> float:
    state, player = outlook.state, outlook.player
    return sum([_value(e, outlook, source) for e in effects if e.matters(state, player, source)])


@singledispatch
def _value(effect: Effect, outlook: Outlook, source: str) -> float:
    return CARD


def _of_anyone(outlook: Outlook, effects: Sequence[Effect], source: str) -> float:
    return sum([_value(effect, outlook, source) for effect in effects])


@_value.register
def _(effect: logic.If, outlook: Outlook, source: str) -> float:
    return value(outlook, effect.branch(outlook.state, outlook.player, source), source)


@_value.register
def _(effect: logic.Either, outlook: Outlook, source: str) -> float:
    return max([value(outlook, [way], source) for way in effect.ways])


@_value.register
def _(effect: logic.May, outlook: Outlook, source: str) -> float:
    return max(value(outlook, [effect.cost, *effect.does], source), 0)


@_value.register
def _(effect: logic.Each, outlook: Outlook, source: str) -> float:
    times = len(effect.players(outlook.state))
    return outlook.sign(effect.side) * times * _of_anyone(outlook, effect.does, source)


@_value.register
def _(effect: logic.PlayerOf, outlook: Outlook, source: str) -> float:
    return outlook.sign(SIDE_OF_FACTION[effect.faction]) * _of_anyone(outlook, effect.does, source)


@_value.register
def _(effect: pile_effects.Draw, outlook: Outlook, source: str) -> float:
    return CARD * effect.count


@_value.register
def _(effect: pile_effects.Cycle, outlook: Outlook, source: str) -> float:
    return -0.8 * CARD * effect.count


@_value.register
def _(effect: pile_effects.Forsake, outlook: Outlook, source: str) -> float:
    return -CARD * outlook.future * effect.count


@_value.register
def _(effect: pile_effects.Take | pile_effects.Scry, outlook: Outlook, source: str) -> float:
    return 1.6 * CARD


@_value.register
def _(effect: pile_effects.Muster, outlook: Outlook, source: str) -> float:
    return 1.6 * CARD * effect.most


@_value.register
def _(effect: pile_effects.Remove, outlook: Outlook, source: str) -> float:
    return -1.0 * (effect.card in outlook.state.in_play)


@_value.register
def _(effect: table_effects.CycleThis, outlook: Outlook, source: str) -> float:
    return -0.6 * outlook.with_items(source) - 0.05


@_value.register
def _(
    effect: table_effects.EliminateThis | table_effects.CycleWielder, outlook: Outlook, source: str
) -> float:
    state = outlook.state
    card = (
        source if isinstance(effect, table_effects.EliminateThis) else table.bearer(state, source)
    )
    where = state.in_play.get(table.bearer(state, card), RESERVE)
    if where == RESERVE:
        return -outlook.with_items(card) - 0.05
    in_play, before = state.in_play, outlook.standing(where)
    state.in_play = {name: at for name, at in in_play.items() if card not in (name, at)}
    after = outlook.standing(where)
    state.in_play = in_play
    return after - before


@_value.register
def _(
    effect: table_effects.Eliminate | table_effects.TradeLives, outlook: Outlook, source: str
) -> float:
    return 0.8


@_value.register
def _(effect: table_effects.AddToken, outlook: Outlook, source: str) -> float:
    return max([outlook.token(at, effect.icon) for at in effect.places(outlook.state)], default=0)


@_value.register
def _(effect: table_effects.Empower, outlook: Outlook, source: str) -> float:
    return 0.8 * effect.count


@_value.register
def _(effect: table_effects.Corrupt, outlook: Outlook, source: str) -> float:
    return outlook.sign(SHADOW) * effect.count


@_value.register
def _(effect: table_effects.Heal, outlook: Outlook, source: str) -> float:
    return effect.count(outlook.state)


@_value.register
def _(effect: location_effects.ChangePath, outlook: Outlook, source: str) -> float:
    """It banks the present result, and opens a path that the Free Peoples hold until attacked."""
    state = outlook.state
    if state.path is None:
        return 0
    combat = Combat(state, PATH)
    safe = combat.winner == outlook.side
    threat = outlook.answers[PATH]
    if outlook.side == FREE:
        return (0.2 + 0.3 * combat.points + 0.2 * threat + effect.defense) if safe else -1
    return 0.4 * threat - 1.2 if safe else -2


def campaign(outlook: Outlook, name: str) -> float:
    """The worth of activating a battleground, by what the side has ready for it."""
    state = outlook.state
    battleground = state.content.locations[name]
    theirs = name in state.scored[SHADOW if outlook.side == FREE else FREE]
    if name in state.scored[outlook.side]:
        return -2.0
    if battleground.side == outlook.side:
        return battleground.points * (1.4 if theirs else 0.7)
    active, state.battlegrounds = state.battlegrounds, (name,)
    cards = [state.cards[card] for card in table.at(state, RESERVE) if card not in state.fresh]
    ready = [c for c in cards if c.side == outlook.side and name in playing.locations_for(state, c)]
    state.battlegrounds = active
    strong = (
        sum([card.attack + 0.5 * card.lead_attack for card in ready]) > battleground.defense + 1
    )
    return battleground.points * (1 + theirs) - 1.3 if strong else -1.0 * (not theirs) - 0.2


@_value.register
def _(effect: location_effects.Activate, outlook: Outlook, source: str) -> float:
    return max([campaign(outlook, name) for name in effect.candidates(outlook.state)], default=0)


@_value.register
def _(effect: location_effects.CallToWar, outlook: Outlook, source: str) -> float:
    sent = effect.who(outlook.state, source) if effect.card is None else None
    return _value(effect.where, outlook, source) - (0.7 * outlook.with_items(sent) if sent else 0)
