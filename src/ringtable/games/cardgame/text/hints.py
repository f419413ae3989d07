"""Where a card could go, why something cannot be done, and what to think twice about."""

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.games.cardgame.cards.abilities import Action, Event
from ringtable.games.cardgame.cards.logic import ASK_EITHER
from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import actions, playing, points, table
from ringtable.games.cardgame.rules.asking import player_of
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import HAND, ITEM, RESERVE, WEAPON
from ringtable.games.cardgame.words import Words
from ringtable.kit.effects import any_matters


def follow_ups(t: Words, state: State, decision: Decision) -> JsonObject:
    """For `play:` and `move:` keys, each place with the keys that put the card there."""
    found = {}
    for key in decision.keys if actions.ASK_ACTION.asks(decision) else ():
        verb, _, name = key.partition(":")
        if verb in ("play", "move"):
            card = state.cards[name]
            places = (playing.places_for if verb == "play" else playing.locations_for)(state, card)
            verb = "on" if card.kind == ITEM else "to"
            found[key] = {at: [key, *[f"{verb}:{at}"] * (len(places) > 1)] for at in places}
    return found


def warning(t: Words, state: State, decision: Decision, key: str) -> str | None:
    player, (verb, _, name) = player_of(decision), key.partition(":")
    if verb == "play":
        events = points.own(state.cards[name], Event)
        if events and not any(any_matters(state, event.does, player, name) for event in events):
            return t("This card would do nothing now.")
        if actions.ASK_ACTION.asks(decision) and len(state.piles[HAND][player]) == 1:
            return t("With no card left to cycle, you must forsake one.")
    elif verb == "use":
        if not any(
            one.matters(state, player, name) for one in points.own(state.cards[name], Action)
        ):
            return t("You would pay for it and get nothing.")
    elif ASK_EITHER.asks(decision):
        way = decision.about["ways"].ways[int(name) - 1]
        if not way.matters(state, player, decision.about["card"]):
            return t("This would do nothing now.")
    elif key == "winnow" and len(state.piles[HAND][player]) == 2:
        return t("Both cards in your hand would be eliminated.")
    elif key == "ring" and state.setting.players[player].ring == ONCE_A_GAME:
        return t("Unused, it is worth 1 point at the end.")
    return None


def why_not(t: Words, state: State, decision: Decision) -> dict[str, str]:
    """By the key that is not offered."""
    if not actions.ASK_ACTION.asks(decision):
        return {}
    player, reasons = player_of(decision), {}
    for name in state.piles[HAND][player]:
        reasons[f"play:{name}"] = _unplayable(t, state, state.cards[name])
    for name in [card for card in sorted(state.in_play) if table.controller(state, card) == player]:
        if state.in_play[name] == RESERVE:
            fresh = t("It was played this round, so it cannot move until the next.")
            reasons[f"move:{name}"] = fresh if name in state.fresh else t("No location admits it.")
        for action in points.own(state.cards[name], Action):
            reasons[f"use:{name}"] = _unusable(t, state, name, action)
    reasons["winnow"] = t("It takes 2 cards in hand.")
    reasons["pass"] = t(
        "To pass, hold at most {n} cards, or fewer than every opponent.",
        n=actions.carryover(state, player),
    )
    if state.setting.players[player].ring:
        reasons["ring"] = t("Your Ring token has been used.")
    for seat_mate in state.setting.players:
        if seat_mate != player and state.setting.seat[seat_mate] == decision.seat:
            other = t(
                "This card is {player}’s, who acts in another turn.", player=t.seat(seat_mate)
            )
            reasons |= {f"play:{name}": other for name in state.piles[HAND][seat_mate]}
    return {key: reason for key, reason in reasons.items() if key not in decision.keys}


def _unplayable(t: Words, state: State, card: Card) -> str:
    if card.id in state.fresh or card.wielders is None:
        return t("It has been played once this round already.")
    if WEAPON in card.keywords and any(
        card.wielders.matches(state.cards[c]) for c in state.in_play
    ):
        return t("A character holds one weapon at most.")
    return t("It needs its wielder in play: {card}.", card=card.wielders.text(t))


def _unusable(t: Words, state: State, name: str, action: Action) -> str:
    if not points.in_zone(points.place_of(state, name), action.zone):
        return t("Its action works only {where}.", where=t.zone(action.zone))
    if name in state.used:
        return t("Its action has been used this round.")
    return t("Its action can do nothing now.")
