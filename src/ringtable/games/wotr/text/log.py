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
    "allocate": N_("Shadow dice set aside for the Hunt: {count}."),
    "roll-actions": N_("{side}: rolled {faces}."),
    "use-die": N_("{side}: {face} die."),
    "skip": N_("{side}: {face} die, unused."),
    "pass": N_("{side}: pass."),
    "elven-ring": N_("{side}: an Elven Ring is spent."),
    "change-die": N_("{side}: {face} die turned to {to}."),
    "lose-die": N_("{side}: {face} die lost."),
    "draw": N_("{side}: drew {card}."),
    "discard": N_("{side}: discarded {card}."),
    "play": N_("{side}: played {card}."),
    "leave-table": N_("{card} leaves the table."),
    "ability": N_("{side}: used {source}."),
    "roll": N_("{side}: rolled {dice}, needing {needs} on a die. Successes: {hits}."),
    "roll-number": N_("{side}: rolled {value}."),
    "recruit": N_("Recruited in {region}: {figures}."),
    "move": N_("{origin} → {region}: {figures}."),
    "loss": N_("Lost in {region}: {figures}."),
    "disband": N_("Over the limit in {region}, and sent home: {figures}."),
    "exchange": N_("In {region}, {figures} becomes {to}."),
    "enter": N_("{character} enters play in {region}."),
    "capture": N_("{side}: {region} is taken."),
    "activate": N_("{nation}: the nation is now active."),
    "politics": N_("{nation}: steps from war: {steps_to_war}."),
    "round": N_("Round {round}."),
    "withdraw": N_("{side}: withdrawal into the Stronghold of {region}."),
    "retreat": N_("{side}: retreat to {region}."),
    "commit-card": N_("{side}: laid {card} face down."),
    "combat-card": N_("{side}: Combat card {combat} ({card})."),
    "cancel-card": N_("{side}: {combat} is cancelled."),
    "forfeit": N_("{side}: Leadership given up: {points}."),
    "silence": N_("{character} is powerless this round."),
    "combat-roll": N_("{side}: Combat roll {dice}, hitting on {needs}. Hits: {hits}."),
    "leader-reroll": N_("{side}: Leader re-roll {dice}, hitting on {needs}. Hits: {hits}."),
    "extra-attack": N_("{side}: extra attack {dice}, hitting on {needs}. Hits: {hits}."),
    "card-hits": N_("{side}: a card changes the hits by {change}."),
    "hits": N_("{side}: hits this round: {hits}."),
    "fellowship-move": N_("The Fellowship moves. Progress: {progress}."),
    "declare": N_("The Fellowship is declared in {region}."),
    "reveal": N_("The Fellowship is revealed in {region}."),
    "hide": N_("The Fellowship hides."),
    "drive": N_("The Fellowship is driven to {region}."),
    "guide": N_("{character} is the Guide."),
    "separate": N_("Leaving the Fellowship for {region}: {figures}."),
    "fall": N_("{character} falls."),
    "singled-out": N_("The lot falls on {character}."),
    "corruption": N_("Corruption {change}, now {corruption}."),
    "mordor": N_("The Ring-bearers are on step {step} of the Mordor Track."),
    "hunt-roll": N_("The Hunt rolls {dice}, needing {needs} on a die. Successes: {hits}."),
    "hunt-reroll": N_("The Hunt re-rolls {dice}, needing {needs} on a die. Successes: {hits}."),
    "tile": N_("Hunt tile: {tile}."),
    "hunt-damage": N_("Hunt damage: {damage}."),
    "tile-waits": N_("A special tile is in play for Mordor: {tile}."),
    "tile-returned": N_("A tile goes back into the pool: {tile}."),
    "tile-lost": N_("A tile leaves the game: {tile}."),
    "pool-refilled": N_("The standard tiles go back into the empty Hunt Pool."),
}

_WHEN_EMPTY: Final = {
    "draw": ("card", N_("{side}: drew a card ({deck}).")),
    "discard": ("card", N_("{side}: discarded a card ({deck}).")),
    "commit-card": ("card", N_("{side}: laid a card face down ({deck}).")),
    "politics": ("steps_to_war", N_("{nation}: at war!")),
    "fellowship-move": ("progress", N_("The Ring-bearers struggle on through Mordor.")),
    "reveal": ("region", N_("The Fellowship is revealed.")),
}
"""The line for an event whose field is secret, absent or zero."""

_BATTLES: Final = {
    FIELD: N_("Attack from {origin} on {region}: {attackers} against {defenders}."),
    SIEGE: N_("Assault on {region}: {attackers} against {defenders}."),
    SORTIE: N_("Sortie from {region}: {attackers} against {defenders}."),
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
    if kind == "battle":
        return t.fill(_BATTLES[data["battle"]], data)
    if kind == "battle-end":
        return t.fill(_OUTCOMES[data["outcome"]], data)
    if (empty := _WHEN_EMPTY.get(kind) or from_parts("when_empty").get(kind)) and not data[
        empty[0]
    ]:
        return t.fill(empty[1], data)
    worded = {}
    if kind in ("combat-card", "cancel-card"):
        worded["combat"] = t.combat(t.content.cards[data["card"]].combat_id)
    elif "to" in data:
        worded["to"] = t.face(data["to"]) if kind == "change-die" else t.figures(data["to"])
    return t.fill(_LINES.get(kind) or from_parts("lines")[kind], data, **worded)
