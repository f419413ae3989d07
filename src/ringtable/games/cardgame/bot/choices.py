"""A score for each option of each kind of decision."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.cardgame.bot.effect_values import campaign, value
from ringtable.games.cardgame.bot.outlook import CARD, Outlook
from ringtable.games.cardgame.cards import location_effects, logic, pile_effects, table_effects
from ringtable.games.cardgame.cards.abilities import Action
from ringtable.games.cardgame.rules import (
    actions,
    combat,
    costs,
    piles,
    playing,
    points,
    rounds,
    table,
)
from ringtable.games.cardgame.rules.asking import OfCard, player_of
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.terms import EVENT, ITEM, RESERVE
from ringtable.kit.handlers import Scorers

SCORERS: Final = Scorers(lambda state, decision, seed: Outlook(state, player_of(decision)))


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


@SCORERS.of(actions.ASK_ACTION)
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


@SCORERS.of(playing.ASK_PLACE, playing.ASK_MOVE)
def _place(outlook: Outlook, decision: Decision[OfCard], key: str) -> float:
    if key == "decline":
        return 0
    return placing(outlook, decision.about["card"], target(key), playing.ASK_PLACE.asks(decision))


@SCORERS.of(playing.ASK_PAY, rounds.ASK_OPENING, rounds.ASK_CARRYOVER, costs.ASK_CYCLE)
def _part_with(outlook: Outlook, decision: Decision, key: str) -> float:
    return -keeping(outlook, target(key))


@SCORERS.of(piles.ASK_ELIMINATE, costs.ASK_FORSAKE)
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
    ready = CARD if costs.ASK_FORSAKE.asks(decision) else 0
    return outlook.sign(card.side) * -(loss + ready)


@SCORERS.of(table_effects.ASK_SLAY)
def _slay(outlook: Outlook, decision: Decision, key: str) -> float:
    return 0 if key == "decline" else _lose(outlook, decision, key)


@SCORERS.of(table_effects.ASK_SACRIFICE)
def _sacrifice(outlook: Outlook, decision: Decision[table_effects.Sacrificing], key: str) -> float:
    if key == "decline":
        return -0.7 if decision.about["count"] == 0 else 0
    return _lose(outlook, decision, key)


@SCORERS.of(combat.ASK_LOSSES)
def _losses(outlook: Outlook, decision: Decision[combat.Losses], key: str) -> float:
    state, name = outlook.state, target(key)
    parts = [state.cards[card] for card in (name, *table.at(state, name))]
    on_path = state.in_play[name] not in state.battlegrounds
    icons = sum([card.path_icons if on_path else card.defense for card in parts])
    return _lose(outlook, decision, key) / max(min(icons, decision.about["left"]), 1)


@SCORERS.of(pile_effects.ASK_TAKE, pile_effects.ASK_MUSTER)
def _best_card(outlook: Outlook, decision: Decision, key: str) -> float:
    return -1 if key == "decline" else keeping(outlook, target(key))


@SCORERS.of(logic.ASK_OFFER)
def _offer(outlook: Outlook, decision: Decision[logic.Offer], key: str) -> float:
    return (
        value(outlook, [decision.about["offer"]], decision.about["card"])
        if key == "accept"
        else 0.01
    )


@SCORERS.of(location_effects.ASK_PATH)
def _path(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return -0.5
    path = outlook.state.content.locations[target(key)]
    return outlook.sign() * path.defense * 0.6 + value(outlook, path.does, path.id)


@SCORERS.of(logic.ASK_EITHER)
def _either(outlook: Outlook, decision: Decision[logic.Ways], key: str) -> float:
    way = decision.about["ways"].ways[int(target(key)) - 1]
    return value(outlook, [way], decision.about["card"])


SCORERS[table_effects.ASK_TOKEN] = lambda outlook, decision, key: outlook.token(
    target(key), decision.about["icon"]
)
SCORERS[location_effects.ASK_BATTLEGROUND] = lambda outlook, _, key: campaign(outlook, target(key))
SCORERS[rounds.ASK_ORDER] = lambda outlook, _, key: key == "in-order"
SCORERS[combat.ASK_CONSENT] = lambda outlook, _, key: key == "agree"
