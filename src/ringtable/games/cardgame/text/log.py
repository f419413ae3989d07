"""A line of the log for each event."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.cardgame.terms import CYCLE, RESERVE, SHADOW
from ringtable.games.cardgame.words import Words

VICTORIES: Final = {
    "free-lead": N_("The Free Peoples win with a lead of 10."),
    "shadow-lead": N_("The Shadow wins with a lead of 10."),
    "free-final-score": N_("The Free Peoples win at the journey's end."),
    "shadow-final-score": N_("The Shadow wins at the journey's end."),
    "shadow-tie": N_("The scores are level, so the Shadow wins."),
}
_LINES: Final = {
    "round": N_("Round {round} begins. {who} <starts|start>."),
    "game-over": N_("{victory} The score is {free} to {shadow}."),
    "draw": N_("{who} <draws|draw> {card}."),
    "look": N_("{who} <looks|look> at {card}."),
    "keep": N_("{who} <keeps|keep> {card}."),
    "cycle": N_("{who} <cycles|cycle> {card}."),
    "eliminate": N_("{who} <eliminates|eliminate> {card} {pile}."),
    "take": N_("{who} <fetches|fetch> {card} {pile}."),
    "reshuffle": N_("{who} <shuffles|shuffle> the cycle pile into the deck."),
    "play": N_("{who} <plays|play> {card}."),
    "place": N_("{card} goes to {place}."),
    "move": N_("{who} <moves|move> {card} to {place}."),
    "use": N_("{who} <uses|use> {card}."),
    "winnow": N_("{who} <winnows|winnow> the hand."),
    "ring": N_("{who} <uses|use> the Ring token."),
    "pass": N_("{who} <passes|pass>."),
    "leave": N_("{card} is eliminated."),
    "spared": N_("{card} escapes elimination."),
    "activate": N_("{location} becomes active."),
    "token": N_("{place} gets a token: {icons}."),
    "corruption": N_("Corruption rises by {size}, to {corruption}."),
    "combat": N_("{location} is fought over, with attack {attack} against defense {defense}."),
    "refuse": N_("{who} <refuses|refuse> those losses, so the attackers choose."),
    "score": N_("{who} <wins|win> {location}. Points: {points}."),
}
_UNSEEN: Final = {
    "draw": N_("{who} <draws|draw> a card."),
    "look": N_("{who} <looks|look> at a card."),
    "keep": N_("{who} <keeps|keep> one of the cards."),
    "cycle": N_("{who} <cycles|cycle> a card."),
    "eliminate": N_("{who} <eliminates|eliminate> a card {pile}."),
}
_WIELDED: Final = {
    "place": N_("{place} wields {card}."),
    "move": N_("{who} <hands|hand> {card} to {place}."),
}


def line(t: Words, kind: str, data: JsonObject) -> str:
    worded = {}
    if kind == "game-over":
        worded["victory"] = t(VICTORIES[data["reason"]])
    elif kind == "token":
        worded["icons"] = t.icons(data["icon"], data["count"])
    elif kind == "corruption":
        worded["size"] = str(abs(data["change"]))
    return t.tell(_message(t, kind, data), data, **worded)


def _message(t: Words, kind: str, data: JsonObject) -> str:
    if kind in _UNSEEN and data["card"] is None:
        return _UNSEEN[kind]
    if kind == "place" and data["place"] == RESERVE:
        return N_("{card} goes to reserve.")
    if kind in _WIELDED and data["place"] in t.content.cards:
        return _WIELDED[kind]
    if kind == "corruption" and data["change"] < 0:
        return N_("Corruption falls by {size}, to {corruption}.")
    if kind == "leave" and data["pile"] == CYCLE:
        return N_("{card} is cycled.")
    if kind == "activate" and data["again"]:
        return N_("{location} is active again.")
    if kind == "score" and data["side"] is None:
        return N_("{location} is tied, and no one scores it.")
    if kind == "score" and data["side"] == SHADOW and t.content.locations[data["location"]].number:
        return N_("The Shadow prevails at {location}.")
    return _LINES[kind]
