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
    "draw": N_("{who} <draws|draw> {card}."),
    "discard": N_("{who} <discards|discard> {card}."),
    "reshuffle": N_("The spent Event cards make a new deck."),
    "play": N_("{who} <plays|play> {card}."),
    "leave-table": N_("The card {card} leaves the table."),
    "silence": N_("{character} cannot use his General's ability."),
    "counter": N_("{source} gains {size}, and now has {tokens}."),
    "activate": N_("{character} gets an activation token."),
    "tile": N_("A Fate tile is drawn: {tile}."),
    "new-tile": N_("The tile {tile} joins the Fate pool."),
    "fate": N_("The Fate marker advances by {size}, to space {space}."),
    "fate-card": N_("The Fate card {card} is drawn."),
    "hasten": N_("{character} now waits on space {space}."),
    "dice": N_("{who} <rolls|roll> the Action dice: {faces}."),
    "reroll": N_("{who} <rolls|roll> the {face} die again, and it shows {new}."),
    "die": N_("{who} <uses|use> the {face} die."),
    "lose-die": N_("{who} <loses|lose> the {face} die."),
    "pass": N_("{who} <passes|pass>."),
    "skip": N_("{who} <takes|take> no action."),
    "general": N_("{character} uses his General's ability."),
    "ability": N_("{who} <uses|use> the ability “{ability}”."),
    "move": N_("{who} <moves|move> {figures} from {origin} to {place}."),
    "walk": N_("{character} goes to {place}."),
    "enter": N_("{character} enters the battle in {place}."),
    "hide": N_("{character} vanishes from the map."),
    "eliminated": N_("{character} has fallen."),
    "recruit": N_("{who} <recruits|recruit> {units} in {place}."),
    "leaders": N_("{who} <gains|gain> {leaders} in {place}."),
    "token": N_("A recruitment token ({pool}) is placed in {place}."),
    "token-lost": N_("A recruitment token ({pool}) is lost in {place}."),
    "flip": N_("A recruitment token ({pool}) is flipped in {place}."),
    "control": N_("{who} <takes|take> {place}. The Shadow's points: {points}."),
    "pass-opens": N_("The way through {place} is open."),
    "bats": N_("A Great Bat comes to {place}."),
    "eagles": N_("Eagles fly from {origin} to {place}: {count}."),
    "attack": N_("{who} <attacks|attack> {place} from {origin}."),
    "superiority": N_("{who} <has|have> Terrain Superiority."),
    "maneuver": N_("{who} <plays|play> the combat card {maneuver}."),
    "trigger": N_("{who} <hits|hit> with a black die, so {maneuver} takes effect."),
    "roll": N_(
        "{who} <rolls|roll> {dice} against {place} ({purpose}), needing {target}+. Hits: {hits}."
    ),
    "damage": N_("{who} <takes|take> {size} damage in {place}."),
    "breach": N_("The Fortification of {place} takes {size} damage, and now has {damage}."),
    "loss": N_("{who} <loses|lose> a unit of {unit} in {place}."),
    "destroyed": N_("{who} <loses|lose> the whole Army in {place}."),
    "retreat": N_("{who} <retreats|retreat> in good order."),
    "combat-over": N_("The combat for {place} is over. {who} <has|have> the field."),
}
_UNSEEN: Final = {
    ("draw", True): N_("{who} <draws|draw> an Event card."),
    ("draw", False): N_("{who} <draws|draw> a Story card."),
    ("discard", True): N_("{who} <discards|discard> an Event card."),
    ("discard", False): N_("{who} <discards|discard> a Story card."),
}
_FALLING: Final = {
    "counter": N_("{source} gives up {size}, and now has {tokens}."),
    "fate": N_("The Fate marker goes back by {size}, to space {space}."),
    "leaders": N_("{who} <gives|give> up {leaders} in {place}."),
    "bats": N_("A Great Bat leaves {place}."),
    "damage": N_("{who} <sheds|shed> {size} damage in {place}."),
    "breach": N_("The Fortification of {place} sheds {size} damage, and now has {damage}."),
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
    worded = {"size": str(abs(data["change"]))} if kind in _FALLING else {}
    if kind == "move":
        worded["figures"] = t.figures(data["units"], data["characters"], data["leaders"])
    elif kind == "leaders":
        worded["leaders"] = t.leaders(abs(data["change"]))
    elif kind == "combat-over":
        data = data | {"side": data["winner"]}
    elif kind == "counter":
        worded["tokens"] = t.counters(data["source"], data["count"])
    elif kind in ("maneuver", "trigger"):
        worded["maneuver"] = t.maneuver(data["card"])
    elif kind == "roll":
        worded["dice"] = _dice(t, data["dice"], data["again"])
        worded |= {"purpose": t(PURPOSES[data["purpose"]]), "hits": str(sum(data["hit"]))}
    return t.tell(_message(kind, data), data, **worded)


def _dice(t: Words, dice: list[int], again: list[int]) -> str:
    """As they lie in the end, and then which of them were rolled again."""
    pairs = list(zip(dice, again, strict=True))
    final = ", ".join([str(second or first) for first, second in pairs])
    redone = [str(first) for first, second in pairs if second]
    return (
        t("{dice} (after re-rolling {first})", dice=final, first=t.all_of(redone))
        if redone
        else final
    )


def _message(kind: str, data: JsonObject) -> str:
    if kind in ("draw", "discard") and data["card"] is None:
        return _UNSEEN[kind, data["deck"] == EVENT]
    if kind in _FALLING and data["change"] < 0:
        return _FALLING[kind]
    if kind == "roll" and data["purpose"] == "rally":
        return N_(
            "{who} <rolls|roll> {dice} to rally in {place}, needing {target}+. Successes: {hits}."
        )
    if kind == "roll" and data["place"] is None:
        return N_("{who} <rolls|roll> {dice} for the card, needing {target}+. Successes: {hits}.")
    if kind == "fate-card" and data["lost"]:
        return N_("The Fate card {card} is drawn, but its hero has fallen.")
    if kind == "eagles" and data["origin"] is None and data["place"] == EYRIE:
        return N_("New Eagles come to the Eyrie: {count}.")
    if kind == "retreat" and data["rout"]:
        return N_("{who} <is|are> routed.")
    if kind == "combat-over" and data["winner"] is None:
        return N_("The combat for {place} is over, and neither side is left.")
    return _LINES[kind]
