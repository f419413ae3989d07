"""A line of the log for each event."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.wotr.rules import victory
from ringtable.games.wotr.terms import FIELD, FREE, SHADOW, SIEGE, SORTIE
from ringtable.games.wotr.text.part import from_parts, text_parts
from ringtable.games.wotr.words import Words

VICTORIES: Final = {
    victory.CORRUPTED: N_("The Shadow wins: the Ring-bearers are corrupted."),
    victory.RING_DESTROYED: N_("The Free Peoples win: the Ring is destroyed."),
    victory.MILITARY[SHADOW]: N_("The Shadow wins: Middle-earth is conquered."),
    victory.MILITARY[FREE]: N_("The Free Peoples win: the Shadow's fortresses have fallen."),
}

_LINES: Final = {
    "turn": N_("Turn {turn}"),
    "allocate": N_("The Shadow sets aside {dice} for the Hunt."),
    "roll-actions": N_("{who} <rolls|roll> the Action dice: {faces}."),
    "use-die": N_("{who} <uses|use> the {face} die."),
    "skip": N_("{who} <spends|spend> the {face} die and <does|do> nothing."),
    "pass": N_("{who} <passes|pass>."),
    "elven-ring": N_("{who} <uses|use> an Elven Ring."),
    "change-die": N_("{who} <turns|turn> the {face} die to {to}."),
    "lose-die": N_("{who} <loses|lose> the {face} die."),
    "draw": N_("{who} <draws|draw> {card}."),
    "discard": N_("{who} <discards|discard> {card}."),
    "play": N_("{who} <plays|play> {card}."),
    "leave-table": N_("{card} leaves the table."),
    "ability": N_("{who} <uses|use> {source}."),
    "roll": N_("{who} <rolls|roll> {dice}, needing {needs} on a die. Successes: {hits}."),
    "roll-number": N_("{who} <rolls|roll> a {value}."),
    "recruit": N_("{who} <recruits|recruit> {figures} in {region}."),
    "move": N_("{who} <moves|move> {figures} from {origin} to {region}."),
    "loss": N_("{who} <loses|lose> {figures} in {region}."),
    "disband": N_("{who} <is|are> over the limit in {region}, and <sends|send> home {figures}."),
    "exchange": N_("{who} <replaces|replace> {figures} in {region} with {to}."),
    "enter": N_("{character} enters play in {region}."),
    "capture": N_("{who} <takes|take> {region}."),
    "activate": N_("The {nation} nation is now active."),
    "politics": N_("The {nation} nation is now {steps} from war."),
    "round": N_("Round {round} of the battle begins."),
    "withdraw": N_("{who} <withdraws|withdraw> into the Stronghold of {region}."),
    "retreat": N_("{who} <retreats|retreat> to {region}."),
    "commit-card": N_("{who} <lays|lay> {card} face down."),
    "combat-card": N_("{who} <plays|play> the Combat card {combat} ({card})."),
    "cancel-card": N_("{who} <has|have> the Combat card {combat} cancelled."),
    "forfeit": N_("{who} <gives|give> up {points} Leadership."),
    "silence": N_("{character} is powerless this round."),
    "combat-roll": N_("{who} <rolls|roll> {dice} in combat, hitting on {needs}. Hits: {hits}."),
    "leader-reroll": N_(
        "{who} <re-rolls|re-roll> {dice} for Leadership, hitting on {needs}. Hits: {hits}."
    ),
    "extra-attack": N_(
        "{who} <rolls|roll> {dice} in an extra attack, hitting on {needs}. Hits: {hits}."
    ),
    "card-hits": N_("{who} <scores|score> {count} more with {combat}."),
    "backfire": N_(
        "{who} <rolls|roll> a 1 on {dice}, and {combat} makes each a hit for the enemy."
    ),
    "strike": N_("{who} <strikes|strike> at the enemy in {region}."),
    "hits": N_("{who} <scores|score> {count} this round."),
    "fellowship-move": N_("The Fellowship moves, and its progress is now {progress}."),
    "declare": N_("The Fellowship is declared in {region}."),
    "reveal": N_("The Fellowship is revealed in {region}."),
    "hide": N_("The Fellowship hides."),
    "drive": N_("The Fellowship is driven to {region}."),
    "guide": N_("{character} is the Guide."),
    "separate": N_("The Fellowship sends {figures} off to {region}."),
    "fall": N_("{character} falls."),
    "singled-out": N_("The lot falls on {character}."),
    "corruption": N_("Corruption rises by {size}, to {corruption}."),
    "mordor": N_("The Ring-bearers are on step {step} of the Mordor Track."),
    "hunt-roll": N_("The Hunt rolls {dice}, needing {needs} on a die. Successes: {hits}."),
    "hunt-reroll": N_("The Hunt re-rolls {dice}, needing {needs} on a die. Successes: {hits}."),
    "tile": N_("The Hunt draws a tile: {tile}."),
    "hunt-damage": N_("The Hunt does {damage} damage."),
    "tile-waits": N_("A special tile is in play for Mordor: {tile}."),
    "tile-returned": N_("A tile goes back into the pool: {tile}."),
    "tile-lost": N_("A tile leaves the game: {tile}."),
    "pool-refilled": N_("The standard tiles go back into the empty Hunt Pool."),
}

_WHEN_EMPTY: Final = {
    "draw": ("card", N_("{who} <draws|draw> a card from the {deck}.")),
    "discard": ("card", N_("{who} <discards|discard> a card of the {deck}.")),
    "commit-card": ("card", N_("{who} <lays|lay> a card of the {deck} face down.")),
    "politics": ("steps_to_war", N_("The {nation} nation goes to war!")),
    "fellowship-move": ("progress", N_("The Ring-bearers struggle on through Mordor.")),
    "reveal": ("region", N_("The Fellowship is revealed.")),
}
"""The line for an event whose field is secret, absent or zero."""

_FALLING: Final = {
    "card-hits": N_("{who} <scores|score> {count} fewer because of {combat}."),
    "corruption": N_("Corruption falls by {size}, to {corruption}."),
}

_BATTLES: Final = {
    FIELD: N_(
        "{who} <attacks|attack> {region} from {origin} with {attackers}, against {defenders}."
    ),
    SIEGE: N_("{who} <assaults|assault> {region} with {attackers}, against {defenders}."),
    SORTIE: N_("{who} <sallies|sally> from {region} with {attackers}, against {defenders}."),
}
_OUTCOMES: Final = {
    "won": N_("The battle of {region} is over: the defenders are destroyed."),
    "lost": N_("The battle of {region} is over: the attackers are destroyed."),
    "both-destroyed": N_("The battle of {region} is over: both Armies are destroyed."),
    "ceased": N_("The battle of {region} is over: the attack has stopped."),
    "retreated": N_("The battle of {region} is over: the defenders have retreated."),
    "withdrew": N_("The battle of {region} is over: the defenders are behind their walls."),
}


def line(t: Words, kind: str, data: JsonObject) -> str:
    for part in text_parts().values():
        if own := part.line(t, kind, data):
            return own
    if kind == "game-over":
        return t(VICTORIES[data["reason"]])
    return t.tell(_message(kind, data), data, **_worded(t, kind, data))


def _message(kind: str, data: JsonObject) -> str:
    if kind == "battle":
        return _BATTLES[data["battle"]]
    if kind == "battle-end":
        return _OUTCOMES[data["outcome"]]
    empty = _WHEN_EMPTY.get(kind) or from_parts("when_empty").get(kind)
    if empty and not data[empty[0]]:
        return empty[1]
    if kind in _FALLING and data["change"] < 0:
        return _FALLING[kind]
    return _LINES.get(kind) or str(from_parts("lines")[kind])


def _worded(t: Words, kind: str, data: JsonObject) -> dict[str, str]:
    worded = {}
    if kind in ("combat-card", "cancel-card", "card-hits", "backfire"):
        card = data.get("card") and t.content.cards[data["card"]]
        name = card and (t.combat(card.combat_id) if card.combat_id else t.card(card.id))
        worded["combat"] = name or t("a Combat card")
    if kind in ("hits", "card-hits"):
        count = abs(data["hits" if kind == "hits" else "change"])
        worded["count"] = t.plural("{n} hit", "{n} hits", count)
    elif kind in ("allocate", "backfire"):
        worded["dice"] = t.plural("{n} die", "{n} dice", data["count"])
    elif kind in ("activate", "politics"):
        worded["nation"] = t.of_nation(data["nation"])
        worded["steps"] = t.plural("{n} step", "{n} steps", data.get("steps_to_war", 0))
    elif kind == "corruption":
        worded["size"] = str(abs(data["change"]))
    elif "to" in data:
        worded["to"] = t.face(data["to"]) if kind == "change-die" else t.figures(data["to"])
    return worded
