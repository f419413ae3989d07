"""A score for each option of each kind of decision."""

from collections.abc import Callable
from typing import Final, TypeAlias

from ringtable.core.decision import Decision, target
from ringtable.games.cardgame.bot.effect_values import campaign, value
from ringtable.games.cardgame.bot.outlook import CARD, Outlook
from ringtable.games.cardgame.cards.abilities import Action
from ringtable.games.cardgame.rules import actions, playing, points, table
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.terms import EVENT, ITEM, RESERVE

Scorer: TypeAlias = Callable[[Outlook, Decision, str], float]


def _triggered(outlook: Outlook, name: str, place: str | None, played: bool) -> float:
    state, in_play = outlook.state, outlook.state.in_play
    if not (triggers := points.own(state.cards[name], points.Trigger)):
        return 0
    state.in_play = {**in_play, name: place} if place else in_play
    firing = [trigger for trigger in triggers if trigger.fires(state, name, played)]
    score = sum([value(outlook, trigger.does, name) for trigger in firing])
    state.in_play = in_play
    return score


def placing(outlook: Outlook, name: str, place: str, played: bool = True) -> float:
    state, card = outlook.state, outlook.state.cards[name]
    score = _triggered(outlook, name, place, played)
    if card.kind == ITEM:
        where = state.in_play[place]
        if where == RESERVE:
            return score + 0.7 * outlook.worth(card) + 0.05 * outlook.worth(state.cards[place])
        return score + outlook.change(name, place, where) - 0.5 * outlook.worth(card)
    if place == RESERVE:
        return score + 0.7 * outlook.worth(card) + 0.3 * outlook.engine(card)
    # From the hand it spares a second action and the wait in reserve.
    return score + outlook.commit(name, place) + played * 0.6 * outlook.worth(card)


def playing_value(outlook: Outlook, name: str) -> float:
    card = outlook.state.cards[name]
    if card.kind == EVENT:
        return _triggered(outlook, name, None, played=True) - 0.1
    places = (
        playing.places_for(outlook.state, card) if playing.may_play(outlook.state, card) else []
    )
    return max([placing(outlook, name, place) for place in places], default=0)


def keeping(outlook: Outlook, name: str) -> float:
    return playing_value(outlook, name) + 0.2 * outlook.worth(outlook.state.cards[name])


def _action(outlook: Outlook, decision: Decision, key: str) -> float:
    state, player, (verb, _, name) = outlook.state, outlook.player, key.partition(":")
    held = len(outlook.hand)
    if verb == "play":
        surplus = held > actions.carryover(state, player) or not outlook.rounds_left
        price = 0.7 * outlook.future if held == 1 else 0.05 if surplus else 1.2 * CARD
        return playing_value(outlook, name) - price
    if verb == "move":
        places = playing.locations_for(state, state.cards[name])
        return max([placing(outlook, name, place, played=False) for place in places])
    if verb == "use":
        return max(
            value(outlook, [*([action.cost] if action.cost else []), *action.does], name) - 0.1
            for action in points.own(state.cards[name], Action)
        )
    if verb == "cycle":
        return -0.1 - 0.05 * keeping(outlook, name)
    if verb == "ring":
        return -1 if state.setting.players[player].ring == ONCE_A_GAME else 0.3
    return 0 if verb == "pass" else -2


def _place(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return 0
    return placing(outlook, decision.about["card"], target(key), decision.kind == "place")


def _part_with(outlook: Outlook, decision: Decision, key: str) -> float:
    return -keeping(outlook, target(key))


def _lose(outlook: Outlook, decision: Decision, key: str) -> float:
    """For good, unless the card saves itself."""
    state, name = outlook.state, target(key)
    if not name:
        return -0.5 * outlook.future
    card = state.cards[name]
    loss = (
        0.1
        if points.own(card, points.Spares) and not outlook.engine(card)
        else outlook.with_items(name)
    )
    ready = CARD if decision.kind == "forsake" else 0
    return outlook.sign(card.side) * -(loss + ready)


def _slay(outlook: Outlook, decision: Decision, key: str) -> float:
    return 0 if key == "decline" else _lose(outlook, decision, key)


def _sacrifice(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return -0.7 if decision.about["count"] == 0 else 0
    return _lose(outlook, decision, key)


def _losses(outlook: Outlook, decision: Decision, key: str) -> float:
    state, name = outlook.state, target(key)
    parts = [state.cards[card] for card in (name, *table.at(state, name))]
    on_path = state.in_play[name] not in state.battlegrounds
    icons = sum([card.path_icons if on_path else card.defense for card in parts])
    return _lose(outlook, decision, key) / max(min(icons, decision.about["left"]), 1)


def _best_card(outlook: Outlook, decision: Decision, key: str) -> float:
    return -1 if key == "decline" else keeping(outlook, target(key))


def _offer(outlook: Outlook, decision: Decision, key: str) -> float:
    return (
        value(outlook, [decision.about["offer"]], decision.about["card"])
        if key == "accept"
        else 0.01
    )


def _path(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return -0.5
    path = outlook.state.setting.content.locations[target(key)]
    return outlook.sign() * path.defense * 0.6 + value(outlook, path.does, path.id)


SCORERS: Final[dict[str, Scorer]] = {
    "action": _action,
    **dict.fromkeys(("place", "move"), _place),
    **dict.fromkeys(("pay", "opening", "carryover", "cycle"), _part_with),
    **dict.fromkeys(("eliminate", "forsake"), _lose),
    **dict.fromkeys(("take", "muster"), _best_card),
    "slay": _slay,
    "sacrifice": _sacrifice,
    "losses": _losses,
    "offer": _offer,
    "path": _path,
    "either": lambda outlook, decision, key: value(
        outlook, [decision.about["ways"].ways[int(target(key)) - 1]], decision.about["card"]
    ),
    "token": lambda outlook, decision, key: outlook.token(target(key), decision.about["icon"]),
    "battleground": lambda outlook, decision, key: campaign(outlook, target(key)),
    "combat-order": lambda outlook, decision, key: float(key == "in-order"),
    "consent": lambda outlook, decision, key: float(key == "agree"),
}
