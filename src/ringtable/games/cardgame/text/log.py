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
    "round": N_("Round {round}. {player} starts."),
    "game-over": N_("{victory} The score is {free} to {shadow}."),
    "draw": N_("{player}: drew {card}."),
    "look": N_("{player}: looked at {card}."),
    "keep": N_("{player}: kept {card}."),
    "cycle": N_("{player}: cycled {card}."),
    "eliminate": N_("{player}: eliminated {card} {pile}."),
    "take": N_("{player}: fetched {card} {pile}."),
    "reshuffle": N_("{player}: shuffled the cycle pile into the deck."),
    "play": N_("{player}: played {card}."),
    "place": N_("{card} → {place}."),
    "move": N_("{player}: moved {card} to {place}."),
    "use": N_("{player}: used {card}."),
    "winnow": N_("{player}: winnowed."),
    "ring": N_("{player}: used the Ring token."),
    "pass": N_("{player}: pass."),
    "leave": N_("{card} is eliminated."),
    "spared": N_("{card} escapes elimination."),
    "activate": N_("{location} is active."),
    "token": N_("{place}: {icons}."),
    "corruption": N_("Corruption {change}, now {corruption}."),
    "combat": N_("Combat at {location}: attack {attack} against defense {defense}."),
    "refuse": N_("{player}: refused those losses, so the attackers choose."),
    "score": N_("{side}: {location} is won. Points: {points}."),
}
_UNSEEN: Final = {
    "draw": N_("{player}: drew a card."),
    "look": N_("{player}: looked at a card."),
    "keep": N_("{player}: kept one of the cards."),
    "cycle": N_("{player}: cycled a card."),
    "eliminate": N_("{player}: eliminated a card {pile}."),
}


def line(t: Words, kind: str, data: JsonObject) -> str:
    worded = {}
    if kind == "game-over":
        worded["victory"] = t(VICTORIES[data["reason"]])
    elif kind == "token":
        worded["icons"] = t.icons(data["icon"], data["count"])
    return t.fill(_message(t, kind, data), data, **worded)


def _message(t: Words, kind: str, data: JsonObject) -> str:
    if kind in _UNSEEN and data["card"] is None:
        return _UNSEEN[kind]
    if kind == "place" and data["place"] == RESERVE:
        return N_("{card} goes to reserve.")
    if kind == "leave" and data["pile"] == CYCLE:
        return N_("{card} is cycled.")
    if kind == "activate" and data["again"]:
        return N_("{location} is active again.")
    if kind == "score" and data["side"] is None:
        return N_("{location} is tied, and no one scores it.")
    if kind == "score" and data["side"] == SHADOW and t.content.locations[data["location"]].number:
        return N_("The Shadow prevails at {location}.")
    return _LINES[kind]
