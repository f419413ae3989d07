"""The questions, options and log lines that Warriors of Middle-earth adds."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.wotr.words import Words

PROMPTS: Final = {
    "faction-recruit": N_("{faction}: where do you recruit?"),
    "faction-extra": N_("{faction}: where does the next added figure start ({left} more)?"),
    "faction-group": N_("{faction}: choose a group to move, or finish."),
    "faction-move": N_("{faction}: where do they go from {origin}? Figures: {count}."),
    "spend": N_("{faction}: give up one figure?"),
    "join-the-dead": N_("Who joins the Army of the Dead? No one can join it later."),
    "summon-the-dead": N_("Take the Paths of the Dead?"),
    "leave-the-dead": N_(
        "The Shadow acts next. Do the Companions leave the Dead for your Army in {region}?"
    ),
    "dead-march": N_("The Dead in {origin} ({count}): march on, attack, or finish."),
    "dead-attack": N_("Dead Men left: {count}. Attack {region} again?"),
    "dead-advance": N_("Do the Dead advance into {region}?"),
    "entwood": N_("Which Entwood?"),
    "second-entwood": N_("Does an Ent found a second Entwood?"),
    "ent-march": N_("Ents in the Entwood: {count}. Lengthen the chain, attack, or finish."),
    "circling": N_("{source}: recruit an Eagle from the card, or move all Eagles?"),
    "purge": N_("Where do you destroy the Shadow's factions?"),
    "fleet": N_("Choose an Army to ship ({number} of at most {most})."),
    "voyage": N_("Where do they sail from {origin}? A Corsair carries two units."),
    "ships-follow": N_("How many Corsairs follow the Army to {region}?"),
}
CARD_PROMPTS: Final = {
    "pass-card": N_("You may hand one faction card to your partner."),
    "pay-card": N_("Discard a card."),
    "which-deck": N_("From which deck do you draw?"),
    "free-faction-card": N_("You may play another faction card."),
    "trade": N_("Discard a card of the Dead Men, Eagles or Ents."),
    "reclaim": N_("What do you take?"),
    "keep": N_("Which card do you keep?"),
    "put-back": N_("Where do the others go, and which lies uppermost?"),
}
HUNT_PROMPTS: Final = {
    "spare-reveal": N_("The tile shows: {tile}. Discard {source} to stay hidden?"),
    "banish-tile": N_("Which tile leaves the game?"),
    "dodge": N_("Hunt damage: {damage}. Reveal the Fellowship to escape it?"),
}
BATTLE_PROMPTS: Final = {
    "overawe": N_("Discard {source}, so that the Shadow plays no card in this battle?"),
    "shield": N_("{faction}: how many fall, each for one hit? Hits against you: {hits}."),
    "fly-in": N_("Which Eagles fly to {region}?"),
    "stoop": N_("Eagles in the battle: {count}. Do they strike?"),
    "give-ground": N_("Cancel a hit? Your Army must then break off."),
}
WHOLE_KEYS: Final = {
    "leave-the-dead": N_("Leave the Army of the Dead, which ends it"),
    "at-home": N_("One in each Dunland Settlement"),
    "fewer": N_("Leave one behind"),
    "reveal": N_("Reveal the Fellowship"),
    "suffer": N_("Bear the damage"),
    "all": N_("All of them"),
    "roll": N_("Roll for them"),
    "give-ground": N_("Cancel a hit and break off"),
}
VERBS: Final = {
    "summon": (N_("Bring into play: {name}"), Words.faction),
    "reinforce": (N_("Recruit: {name}"), Words.faction),
    "move-all": (N_("Move: {name}"), Words.faction),
    "release": (N_("Recruit a figure from {name}"), Words.card),
    "patrol-recruit": (N_("{name}: recruit a Corsair"), Words.card),
    "patrol-move": (N_("{name}: move the Corsairs"), Words.card),
    "from": (N_("From {name}"), Words.region),
    "spend": (N_("Give up one in {name}"), Words.region),
    "keep": (N_("Keep {name}"), Words.card),
    "take": (N_("Take back {name}"), Words.card),
    "top": (N_("On top, {name} uppermost"), Words.card),
    "bottom": (N_("Underneath, {name} uppermost"), Words.card),
    "tile": ("{name}", Words.tile),
}
LINES: Final = {
    "roll-faction": N_("{side}: the faction die shows {face}."),
    "faction-enters": N_("The {faction} enter play."),
    "faction-falls": N_("The {faction} are out of the game."),
    "faction-recruit": N_("Recruited in {region}: {figures}."),
    "faction-move": N_("{origin} → {region}: {figures}."),
    "faction-loss": N_("Lost in {region}: {figures}."),
    "faction-gathers": N_("Added to the faction's set-up: {figures}."),
    "faction-waits": N_("Waiting on the card: {figures}."),
    "faction-attack": N_("The {faction} attack {region}."),
    "faction-roll": N_("{side}: the faction rolls {dice}."),
    "under-arms": N_("Fighting as Isengard Regulars: {figures}."),
    "second-entwood": N_("{region} is a second Entwood."),
    "end-battle": N_("{side}: a faction parts the Armies."),
    "reshuffle": N_("{side}: cards shuffled into the faction deck: {count}."),
    "look": N_("{side}: looked at {card}."),
    "keep": N_("{side}: kept {card}."),
    "take-card": N_("{side}: took back {card}."),
    "show-discard": N_("{side}: discarded {card}."),
}
WHEN_EMPTY: Final = {
    "look": ("card", N_("{side}: looked at a faction card.")),
    "keep": ("card", N_("{side}: kept one of the cards.")),
    "take-card": ("card", N_("{side}: took back a card discarded face down.")),
}
PUT_BACK: Final = {
    "top": N_("{side}: cards put on top of the faction deck: {count}."),
    "bottom": N_("{side}: cards put under the faction deck: {count}."),
}
