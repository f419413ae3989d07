"""A line of the log for each event."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.earlier import Earlier
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.mods import Mod, of_table, predicate
from ringtable.games.tcg.words import Words
from ringtable.kit.speaker import sentence

VICTORIES: Final = {
    "survived": N_("{seat} wins because the Ring-bearer has survived the last site."),
    "killed": N_("{seat} wins because the other Ring-bearer is dead."),
    "corrupted": N_("{seat} wins because the other Ring-bearer is corrupted."),
}
_LINES: Final = {
    "bid": N_("{seat} has bid {count}."),
    "seating": N_("The order of play is {order}."),
    "mulligan": N_("{seat} shuffles the hand back and draws a new one of six."),
    "turn": N_("{seat} begins turn {turn}."),
    "phase": N_("The {phase} begins."),
    "out": N_("{seat} is out of the game."),
    "draw": N_("{seat} draws {card}."),
    "shift": N_("{seat} puts {card} {whence} {whither}."),
    "shift-unseen": N_("{seat} puts {card} {whence} {whither}."),
    "reveal": N_("{seat} shows {card} {whence}."),
    "look": N_("{seat} looks at {card} of {owner}’s, {whence}."),
    "shuffle": N_("{seat} shuffles the draw deck."),
    "play": N_("{seat} plays {card} {whence}."),
    "enter": N_("{owned} enters play."),
    "use": N_("{seat} uses {card}."),
    "transfer": N_("{owned} is transferred."),
    "prevent": N_("{card} prevents that."),
    "name": N_("{seat} names a culture: {culture}."),
    "skip": N_("{seat} will skip the next Shadow phase."),
    "change": N_("{owned} {does} {span}."),
    "tokens": N_("{owned} gains tokens: {size}."),
    "twilight": N_("The twilight pool grows by {size}, to {total}."),
    "wound": N_("{owned} takes a wound."),
    "exert": N_("{owned} exerts."),
    "heal": N_("{owned} heals."),
    "kill": N_("{owned} dies."),
    "burdens": N_("{seat} adds burdens: {size}, which makes {total}."),
    "ring": N_("{seat}’s Ring-bearer takes off the Ring."),
    "ring-bearer": N_("{card} bears the Ring now."),
    "site": N_("{seat} lays site {number}: {card}."),
    "move": N_("{seat} moves to site {number}: {card}."),
    "control": N_("{seat} takes control of {card}."),
    "liberate": N_("{card} is liberated."),
    "archery": N_("The fellowship’s archery total is {fellowship}, and the minions’ is {arrows}."),
    "assign": N_("{card} is assigned to fight {minion}."),
    "skirmish": N_("{owned} skirmishes with {minions}."),
    "outcome": N_("The Shadow wins the skirmish, with strength {shadow} to {free}."),
    "cancel": N_("The skirmish is called off."),
}
_FALLING: Final = {
    "tokens": N_("{owned} loses tokens: {size}."),
    "twilight": N_("The twilight pool shrinks by {size}, to {total}."),
    "burdens": N_("{seat} removes burdens: {size}, which leaves {total}."),
}
_HOSTED: Final = {
    "enter": N_("{owned} enters play on {host}."),
    "transfer": N_("{owned} is transferred to {host}."),
    "shift": N_("{seat} stacks {card} {whence} on {host}."),
}
_WHENCE: Final = {
    terms.PLAY: N_("from the table"),
    terms.PLAYING: N_("from the table"),
    terms.HAND: N_("from hand"),
    terms.DECK: N_("from the draw deck"),
    terms.TOP: N_("from the top of the draw deck"),
    terms.BOTTOM: N_("from the bottom of the draw deck"),
    terms.DISCARD: N_("from the discard pile"),
    terms.DEAD: N_("from the dead pile"),
    terms.STACKED: N_("from a stack"),
}
_WHITHER: Final = {
    terms.HAND: N_("into hand"),
    terms.DECK: N_("into the draw deck"),
    terms.TOP: N_("on top of the draw deck"),
    terms.BOTTOM: N_("beneath the draw deck"),
    terms.DISCARD: N_("into the discard pile"),
    terms.DEAD: N_("into the dead pile"),
    terms.STACKED: N_("on a stack"),
}


def recall(kind: str, data: JsonObject, earlier: Earlier) -> JsonObject:
    """Whose the card in play is, and the card that it goes on. A set position may not tell."""
    found = {}
    if data.get("id") and "seat" not in data:
        found["seat"] = earlier.latest("enter", "id", data["id"]).get("seat")
    if data.get("host"):
        found["host_card"] = earlier.latest("enter", "id", data["host"]).get("card")
    return found


def line(t: Words, kind: str, data: JsonObject) -> str:
    if kind == "game-over":
        return t.fill(VICTORIES[data["reason"]], data)
    worded = _worded(t, data)
    if kind == "change":
        mod = Mod(data["stat"], data["amount"])
        worded |= {"does": predicate(t, [mod], "m"), "span": t.span(data["until"])}
        if not data["card"]:
            return sentence(f"{of_table(t, [mod])} {worded['span']}")
    elif kind == "archery":
        worded["arrows"] = str(data["minions"])
    text = t.fill(_message(kind, data), data, **worded)
    return f"{text} {t('The loser is overwhelmed.')}" if data.get("overwhelmed") else text


def _worded(t: Words, data: JsonObject) -> dict[str, str]:
    worded = {}
    if data.get("id") and data["card"]:
        title, seat = t.name(data["card"]), data.get("seat")
        worded["owned"] = t("{seat}’s {title}", seat=t.seat(seat), title=title) if seat else title
    if data.get("host_card"):
        worded["host"] = t.field("card", data["host_card"])
    if "origin" in data:
        worded["whence"] = t(_WHENCE[data["origin"]])
    if "zone" in data:
        worded["whither"] = t(_WHITHER[data["zone"]])
    if "change" in data:
        worded["size"] = str(abs(data["change"]))
    return worded


def _message(kind: str, data: JsonObject) -> str:
    if kind == "phase" and data["phase"] == terms.SHADOW:
        return N_("{seat} begins a Shadow phase.")
    if kind == "phase" and data["fierce"]:
        return N_("The {phase} begins for the fierce minions.")
    if kind == "play" and data["origin"] == terms.HAND:
        return N_("{seat} plays {card}.")
    if kind in ("shift", "shift-unseen") and data["zone"] == terms.DISCARD:
        return N_("{seat} discards {card} {whence}.")
    if kind in _HOSTED and data.get("host_card"):
        return _HOSTED[kind]
    if kind in _FALLING and data["change"] < 0:
        return _FALLING[kind]
    if kind == "ring" and data["worn"]:
        return N_("{seat}’s Ring-bearer puts on the Ring.")
    if kind == "outcome" and data["winner"] == terms.FREE:
        return N_("The fellowship wins the skirmish, with strength {free} to {shadow}.")
    return _LINES[kind]
