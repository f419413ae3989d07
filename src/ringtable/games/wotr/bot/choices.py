"""The choices that cards and limits put to a player."""

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.bot import actions, card_values, placement, war
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards.effects import diplomacy, logic, recruiting, resources, strikes
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import hand, losses, movement, routes
from ringtable.games.wotr.rules.asking import OfOrigin
from ringtable.games.wotr.terms import NAZGUL


@SCORERS.of(hand.ASK_HAND_LIMIT, lasting.ASK_PAY_ARMY, lasting.ASK_PAY_CHARACTER)
def discard_value(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "none":
        return 0
    return -card_values.keeping_value(outlook, outlook.state.content.cards[target(key)])


@SCORERS.of(resources.ASK_FREE_CARD)
def play_value(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return 0
    return card_values.event_value(outlook, outlook.state.content.cards[target(key)])


@SCORERS.of(recruiting.ASK_RECRUIT_WHERE, recruiting.ASK_RECRUIT_SHORT)
def _recruit_where(outlook: Outlook, decision: Decision, key: str) -> float:
    for effect in actions.effects_under_way(outlook):
        if isinstance(effect, Recruit):
            return card_values.recruits_value(outlook, effect, target(key))
    return _strongest_army(outlook, decision, key)


@SCORERS.of(recruiting.ASK_UPGRADE_WHERE)
def _strongest_army(outlook: Outlook, decision: Decision, key: str) -> float:
    return outlook.worth(outlook.own(target(key)), target(key))


@SCORERS.of(losses.ASK_STACKING, diplomacy.ASK_GIVE_UP)
def _cheapest(outlook: Outlook, decision: Decision, key: str) -> float:
    figure = ONE[target(key)]
    return -figure.hits_to_destroy - 1.5 * figure.leaders


@SCORERS.of(strikes.ASK_STRIKE)
def _strike(outlook: Outlook, decision: Decision, key: str) -> float:
    region = target(key)
    return outlook.foes(region).size * 0.2 + 3 * (outlook.own(region).units > 0)


@SCORERS.of(diplomacy.ASK_ROUSE)
def _nation(outlook: Outlook, decision: Decision, key: str) -> float:
    return war.call_to_war(outlook, target(key)) + 1.5 * (target(key) in outlook.state.passive)


def deck_value(outlook: Outlook, decision: Decision, key: str) -> float:
    return -len(
        [card for card in hand.held(outlook.state, outlook.side) if card.deck == target(key)]
    )


@SCORERS.of(strikes.ASK_ROUT)
def _rout(outlook: Outlook, decision: Decision[OfOrigin], key: str) -> float:
    if key.startswith("leave:"):
        return -99
    return outlook.gain(outlook.own(decision.about["origin"]), target(key))


@SCORERS.of(recruiting.ASK_GATHER, recruiting.ASK_UPGRADE)
def _go_on(outlook: Outlook, decision: Decision, key: str) -> float:
    return float(key != "done")


SCORERS[strikes.ASK_STRIKE_WITH] = lambda outlook, decision, key: outlook.own(target(key)).wraiths
SCORERS[diplomacy.ASK_GIVE_UP_WHERE] = lambda outlook, decision, key: (
    -_strongest_army(outlook, decision, key)
)
SCORERS[diplomacy.ASK_MISTRUST] = lambda outlook, decision, key: (
    -outlook.state.steps_to_war[target(key)]
)
SCORERS[strikes.ASK_RECRUIT_COUNT] = lambda outlook, decision, key: int(target(key))
SCORERS[movement.ASK_ARMY_ROUTE] = lambda outlook, decision, key: len(routes.passed_on(target(key)))
SCORERS[logic.ASK_EITHER] = lambda outlook, decision, key: card_values.value(
    outlook, decision.about["ways"].ways[target(key)]
)
SCORERS[resources.ASK_TO_EYE] = lambda outlook, decision, key: (
    -1.5 if key == "done" else -actions.best_use(outlook, target(key))
)
SCORERS[strikes.ASK_FLEE] = lambda outlook, decision, key: placement.value_at(
    outlook, ONE[NAZGUL], target(key)
)
