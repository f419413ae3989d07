"""The choices that cards and limits put to a player."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.bot import actions, captains, card_values, war
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import hand, routes
from ringtable.games.wotr.terms import NAZGUL


def discard_value(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "none":
        return 0
    return -card_values.keeping_value(outlook, outlook.state.content.cards[target(key)])


def play_value(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return 0
    return card_values.event_value(outlook, outlook.state.content.cards[target(key)])


def _recruit_where(outlook: Outlook, decision: Decision, key: str) -> float:
    for effect in actions.effects_under_way(outlook):
        if isinstance(effect, Recruit):
            return card_values.recruits_value(outlook, effect, target(key))
    return _strongest_army(outlook, decision, key)


def _strongest_army(outlook: Outlook, decision: Decision, key: str) -> float:
    return outlook.worth(outlook.own(target(key)), target(key))


def _cheapest(outlook: Outlook, decision: Decision, key: str) -> float:
    figure = ONE[target(key)]
    return -figure.hits_to_destroy - 1.5 * figure.leaders


def _strike(outlook: Outlook, decision: Decision, key: str) -> float:
    region = target(key)
    return outlook.foes(region).size * 0.2 + 3 * (outlook.own(region).units > 0)


def _nation(outlook: Outlook, decision: Decision, key: str) -> float:
    return war.call_to_war(outlook, target(key)) + 1.5 * (target(key) in outlook.state.passive)


def deck_value(outlook: Outlook, decision: Decision, key: str) -> float:
    return -len(
        [card for card in hand.held(outlook.state, outlook.side) if card.deck == target(key)]
    )


def _rout(outlook: Outlook, decision: Decision, key: str) -> float:
    if key.startswith("leave:"):
        return -99
    return outlook.gain(outlook.own(decision.about["origin"]), target(key))


def _go_on(outlook: Outlook, decision: Decision, key: str) -> float:
    return float(key != "done")


SCORERS: Final[dict[str, Scorer]] = {
    **dict.fromkeys(("hand-limit", "pay-army", "pay-character"), discard_value),
    **dict.fromkeys(("recruit-where", "recruit-short"), _recruit_where),
    **dict.fromkeys(("stacking", "give-up"), _cheapest),
    **dict.fromkeys(("gather", "upgrade"), _go_on),
    "free-card": play_value,
    "upgrade-where": _strongest_army,
    "strike": _strike,
    "rouse": _nation,
    "strike-with": lambda outlook, decision, key: outlook.own(target(key)).wraiths,
    "give-up-where": lambda outlook, decision, key: -_strongest_army(outlook, decision, key),
    "mistrust": lambda outlook, decision, key: -outlook.state.steps_to_war[target(key)],
    "recruit-count": lambda outlook, decision, key: int(target(key)),
    "army-route": lambda outlook, decision, key: len(routes.passed_on(target(key))),
    "either": lambda outlook, decision, key: card_values.value(
        outlook, decision.about["ways"].ways[target(key)]
    ),
    "to-eye": lambda outlook, decision, key: (
        -1.5 if key == "done" else -actions.best_use(outlook, target(key))
    ),
    "flee": lambda outlook, decision, key: captains.post(outlook, ONE[NAZGUL], target(key)),
    "rout": _rout,
}
