"""A line of the log for each event."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.mods import Mod, of_table, predicate
from ringtable.games.tcg.words import Words
from ringtable.kit.speaker import sentence

VICTORIES: Final = {
    "survived": N_("{seat} wins: the Ring-bearer has survived the last site."),
    "killed": N_("{seat} wins: the other Ring-bearer is dead."),
    "corrupted": N_("{seat} wins: the other Ring-bearer is corrupted."),
}
_LINES: Final = {
    "bid": N_("{seat} has bid {count}."),
    "seating": N_("The order of play: {order}."),
    "mulligan": N_("{seat} shuffles the hand back and draws a new one of six."),
    "turn": N_("Turn {turn}: {seat}."),
    "phase": N_("Now: {phase}."),
    "out": N_("{seat} is out of the game."),
    "draw": N_("{seat} draws {card}."),
    "shift": N_("{seat}, {card}: {origin} → {zone}."),
    "shift-unseen": N_("{seat}, {card}: {origin} → {zone}."),
    "reveal": N_("{seat} shows {card} ({origin})."),
    "look": N_("{seat} looks at {card} ({owner}, {origin})."),
    "shuffle": N_("{seat} shuffles the draw deck."),
    "play": N_("{seat} plays {card} ({origin})."),
    "enter": N_("{card} enters play."),
    "use": N_("{seat} uses {card}."),
    "transfer": N_("{card} is transferred."),
    "prevent": N_("{card} prevents that."),
    "name": N_("{seat} names a culture: {culture}."),
    "skip": N_("{seat} will skip the next Shadow phase."),
    "change": N_("{card} {does} {span}."),
    "tokens": N_("{card}: tokens {change}."),
    "twilight": N_("Twilight {change}, now {total}."),
    "wound": N_("{card} takes a wound."),
    "exert": N_("{card} exerts."),
    "heal": N_("{card} heals."),
    "kill": N_("{card} dies."),
    "burdens": N_("{seat}: burdens {change}, now {total}."),
    "ring": N_("{seat}: the Ring comes off."),
    "ring-bearer": N_("{card} bears the Ring now."),
    "site": N_("{seat} lays site {number}: {card}."),
    "move": N_("{seat} moves to site {number}: {card}."),
    "control": N_("{seat} takes control of {card}."),
    "liberate": N_("Liberated: {card}."),
    "archery": N_("Archery: the fellowship {fellowship}, the minions {arrows}."),
    "assign": N_("Assigned: {card} against {minion}."),
    "skirmish": N_("Skirmish: {card} against {minions}."),
    "outcome": N_("Strength {free} to {shadow}: the Shadow wins the skirmish."),
    "cancel": N_("The skirmish is called off."),
}


def line(t: Words, kind: str, data: JsonObject) -> str:
    if kind == "game-over":
        return t.fill(VICTORIES[data["reason"]], data)
    worded = {}
    if kind == "change":
        mod = Mod(data["stat"], data["amount"])
        worded = {"does": predicate(t, [mod], "m"), "span": t.span(data["until"])}
        if not data["card"]:
            return sentence(f"{of_table(t, [mod])} {worded['span']}")
    elif kind == "archery":
        worded["arrows"] = str(data["minions"])
    text = t.fill(_message(kind, data), data, **worded)
    return f"{text} {t('The loser is overwhelmed.')}" if data.get("overwhelmed") else text


def _message(kind: str, data: JsonObject) -> str:
    if kind == "phase" and data["phase"] == terms.SHADOW:
        return N_("Now: {phase}, {seat}.")
    if kind == "phase" and data["fierce"]:
        return N_("Now: {phase}, for the fierce minions.")
    if kind == "play" and data["origin"] == terms.HAND:
        return N_("{seat} plays {card}.")
    if kind in ("shift", "shift-unseen") and data["zone"] == terms.DISCARD:
        return N_("{seat} discards {card} ({origin}).")
    if kind == "ring" and data["worn"]:
        return N_("{seat}: the Ring goes on.")
    if kind == "outcome" and data["winner"] == terms.FREE:
        return N_("Strength {free} to {shadow}: the fellowship wins the skirmish.")
    return _LINES[kind]
