"""A line of the log for each event."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.five_armies.terms import EVENT, EYRIE
from ringtable.games.five_armies.words import Words

VICTORIES: Final = {
    "bolg": N_("Bolg has fallen, and the Free Peoples win."),
    "beorn": N_("Beorn comes before the Shadow has 6 points, and the Free Peoples win."),
    "fate": N_("Fate has run its course, and the Free Peoples win."),
    "victory-points": N_("The Shadow ends the round with 10 points, and wins."),
    "front-gate": N_("The Shadow holds the Front Gate with 10 points, and wins."),
}
_LINES: Final = {
    "round": N_("Round {round} begins."),
    "draw": N_("{side}: drew {card}."),
    "discard": N_("{side}: discarded {card}."),
    "reshuffle": N_("The spent Event cards make a new deck."),
    "play": N_("{side}: played {card}."),
    "leave-table": N_("The card {card} leaves the table."),
    "silence": N_("{character} cannot use his General's ability."),
    "counter": N_("{source}: {change}, now {tokens}."),
    "activate": N_("{character} gets an activation token."),
    "tile": N_("Fate tile drawn: {tile}."),
    "new-tile": N_("The tile {tile} joins the Fate pool."),
    "fate": N_("The Fate marker moves {change}, to {space}."),
    "fate-card": N_("Fate card: {card}."),
    "hasten": N_("{character} now waits on space {space}."),
    "dice": N_("{side}: the Action dice show {faces}."),
    "reroll": N_("{side}: a die rolled again, from {face} to {new}."),
    "die": N_("{side}: a die is used ({face})."),
    "lose-die": N_("{side}: a die is lost ({face})."),
    "pass": N_("{side}: passed."),
    "skip": N_("{side}: no action is taken."),
    "general": N_("{character} uses his General's ability."),
    "ability": N_("{side}: {ability}."),
    "move": N_("{origin} → {place}: {figures}."),
    "walk": N_("{character} → {place}."),
    "enter": N_("{character} enters the battle: {place}."),
    "hide": N_("{character} vanishes from the map."),
    "eliminated": N_("{character} has fallen."),
    "recruit": N_("{place}: new units, {units}."),
    "leaders": N_("{place}: Leadership tokens {change}."),
    "token": N_("{place}: a new recruitment token ({pool})."),
    "token-lost": N_("{place}: a recruitment token is lost ({pool})."),
    "flip": N_("{place}: a recruitment token is flipped."),
    "control": N_("{place}: taken by the side {side}. The Shadow's points: {points}."),
    "pass-opens": N_("{place}: the way is open."),
    "bats": N_("{place}: Great Bats {change}."),
    "eagles": N_("Eagles, {origin} → {place}: {count}."),
    "attack": N_("{side}: an attack, {origin} → {place}."),
    "superiority": N_("{side}: Terrain Superiority."),
    "maneuver": N_("{side}: the combat card is {maneuver}."),
    "trigger": N_("{side}: a black die hits, so {maneuver} takes effect."),
    "roll": N_("{side}, {purpose}: {dice} for {target}+. Successes: {hits}."),
    "damage": N_("{place}: damage {change}."),
    "breach": N_("{place}: the Fortification's damage {change}, now {damage}."),
    "loss": N_("{place}: a unit is lost ({unit})."),
    "destroyed": N_("{place}: the Army is destroyed ({side})."),
    "retreat": N_("{side}: an orderly retreat."),
    "combat-over": N_("{place}: the combat is over. The field goes to the side {winner}."),
}
_UNSEEN: Final = {
    ("draw", True): N_("{side}: drew an Event card."),
    ("draw", False): N_("{side}: drew a Story card."),
    ("discard", True): N_("{side}: discarded an Event card."),
    ("discard", False): N_("{side}: discarded a Story card."),
}
PURPOSES: Final = {
    "combat": N_("combat roll"),
    "rally": N_("Rally"),
    "archery": N_("Archery"),
    "magic-blast": N_("Magic Blast"),
    "eagles": N_("an Eagle's attack"),
    "card": N_("the card's roll"),
}


def line(t: Words, kind: str, data: JsonObject) -> str:
    if kind == "game-over":
        return t(VICTORIES[data["reason"]])
    worded = {}
    if kind == "move":
        worded["figures"] = t.figures(data["units"], data["characters"], data["leaders"])
    elif kind == "counter":
        worded["tokens"] = t.counters(data["source"], data["count"])
    elif kind in ("maneuver", "trigger"):
        worded["maneuver"] = t.maneuver(data["card"])
    elif kind == "roll":
        pairs = zip(data["dice"], data["again"], strict=True)
        worded["dice"] = " ".join([f"{die}→{again}" if again else str(die) for die, again in pairs])
        worded |= {"purpose": t(PURPOSES[data["purpose"]]), "hits": str(sum(data["hit"]))}
    return t.fill(_message(kind, data), data, **worded)


def _message(kind: str, data: JsonObject) -> str:
    if kind in ("draw", "discard") and data["card"] is None:
        return _UNSEEN[kind, data["deck"] == EVENT]
    if kind == "fate-card" and data["lost"]:
        return N_("Fate card: {card}. Its hero has fallen, so it does nothing.")
    if kind == "eagles" and data["origin"] is None and data["place"] == EYRIE:
        return N_("New Eagles in the Eyrie: {count}.")
    if kind == "retreat" and data["rout"]:
        return N_("{side}: a rout.")
    if kind == "combat-over" and data["winner"] is None:
        return N_("{place}: the combat is over, and neither side is left.")
    return _LINES[kind]
