"""The questions, options and log lines that Warriors of Middle-earth adds."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.expansions.warriors import reference, terms, warnings
from ringtable.games.wotr.expansions.warriors.card import faction_of
from ringtable.games.wotr.expansions.warriors.deck import in_hand
from ringtable.games.wotr.expansions.warriors.terms import CALLS
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT
from ringtable.games.wotr.text import hints
from ringtable.games.wotr.text.fields import fill
from ringtable.games.wotr.text.part import TextPart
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
PUT_BACK: Final = {
    "top": N_("{side}: cards put on top of the faction deck: {count}."),
    "bottom": N_("{side}: cards put under the faction deck: {count}."),
}


class FactionText(TextPart):
    prompts = (
        (PROMPTS, N_("{side}: deciding about a faction…")),
        (CARD_PROMPTS, N_("{side}: deciding about a card…")),
        (HUNT_PROMPTS, N_("{side}: deciding about the Hunt…")),
        (BATTLE_PROMPTS, N_("{side}: giving orders in battle…")),
    )
    keys: ClassVar = {
        "leave-the-dead": N_("Leave the Army of the Dead, which ends it"),
        "at-home": N_("One in each Dunland Settlement"),
        "fewer": N_("Leave one behind"),
        "reveal": N_("Reveal the Fellowship"),
        "suffer": N_("Bear the damage"),
        "all": N_("All of them"),
        "roll": N_("Roll for them"),
        "give-ground": N_("Cancel a hit and break off"),
    }
    verbs: ClassVar = {
        "summon": (N_("Bring into play: {name}"), faction_name),
        "reinforce": (N_("Recruit: {name}"), faction_name),
        "move-all": (N_("Move: {name}"), faction_name),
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
    lines: ClassVar = {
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
    when_empty: ClassVar = {
        "look": ("card", N_("{side}: looked at a faction card.")),
        "keep": ("card", N_("{side}: kept one of the cards.")),
        "take-card": ("card", N_("{side}: took back a card discarded face down.")),
    }
    fields: ClassVar = {"faction": faction_name}

    def line(self, t: Words, kind: str, data: JsonObject) -> str:
        if kind == "put-back":
            return fill(t, PUT_BACK[data["end"]], data)
        if kind == "combat-card" and t.content.cards[data["card"]].deck == CALLS:
            return fill(t, N_("{side}: call to battle, {card}."), data)
        if kind in self.lines and "faction" in data and "count" in data:
            return fill(t, self.lines[kind], data, figures=t.figure(data["faction"], data["count"]))
        return ""

    def label(self, t: Words, state: State, decision: Decision, key: str) -> str:
        verb, _, name = key.partition(":")
        if verb == "card" and state.content.cards[name].deck == CALLS:
            return t("Call to battle: {name}", name=t.card(name))
        if verb == "to" and decision.kind == "voyage" and name == decision.about["origin"]:
            return t("Attack from here")
        if verb == "to" and decision.kind == "dead-advance":
            return t("Advance into {name}", name=t.region(name))
        return ""

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str:
        if decision.kind == "free-faction-card" and key != "decline":
            card = state.content.cards[target(key)]
            return hints.card_warning(t, state, card.side, card, None) or ""
        return warnings.warning(t, state, decision, key) or ""

    def why_not(self, t: Words, state: State, decision: Decision) -> dict[str, str]:
        cards = (
            in_hand(state, SIDE_OF_SEAT[decision.seat]) if decision.kind == "combat-card" else ()
        )
        return {f"card:{card}": t("A faction card has no Combat effect.") for card in cards}

    def card_fields(self, card: Card) -> JsonObject:
        return {"faction": faction_of(card)}

    def amend_reference(self, t: Words, options: Mapping[str, Any], shown: JsonObject) -> None:
        played = options.get("warriors")
        shown["factions"] = reference.factions(t) if played else {}
        shown["sea_ways"] = reference.sea_ways(t) if played else {}
        for side, faces in terms.FACES.items():
            shown["sides"][side]["faction_faces"] = list(faces) if played else []
