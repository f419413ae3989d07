"""The questions, options and log lines that Warriors of Middle-earth adds."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.expansions.warriors import attacks, reference, terms, voyages, warnings
from ringtable.games.wotr.expansions.warriors.card import faction_of
from ringtable.games.wotr.expansions.warriors.cards import card_effects
from ringtable.games.wotr.expansions.warriors.deck import in_hand
from ringtable.games.wotr.expansions.warriors.terms import CALLS
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.rules import combat
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SHADOW, SIDE_OF_SEAT
from ringtable.games.wotr.text import hints
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Choice

PUT_BACK: Final = {
    "top": N_("{who} <puts|put> cards on top of the faction deck: {count}."),
    "bottom": N_("{who} <puts|put> cards under the faction deck: {count}."),
}


class FactionText(TextPart):
    choices: ClassVar = {
        "warriors": Choice(
            N_("Warriors of Middle-earth"),
            N_("The expansion: six factions, with their own dice and cards."),
        )
    }
    keys: ClassVar = {
        "leave-the-dead": N_("Leave the Army of the Dead, which ends it"),
        "at-home": N_("One in each Dunland Settlement"),
        "fewer": N_("Leave one behind"),
        "reveal": N_("Reveal the Fellowship"),
        "suffer": N_("Bear the damage"),
        "all": N_("All of them"),
        "roll": N_("Roll for them"),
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
        "roll-faction": N_("{who} <rolls|roll> the faction die, which shows {face}."),
        "faction-enters": N_("The {faction} enter play."),
        "faction-falls": N_("The {faction} are out of the game."),
        "faction-recruit": N_("The faction recruits {figures} in {region}."),
        "faction-move": N_("The faction moves {figures} from {origin} to {region}."),
        "faction-loss": N_("The faction loses {figures} in {region}."),
        "faction-gathers": N_("The faction adds {figures} to its set-up."),
        "faction-waits": N_("The faction puts {figures} on the card, to wait."),
        "faction-attack": N_("The {faction} attack {region}."),
        "faction-roll": N_("{who} <rolls|roll> {dice} for the faction."),
        "under-arms": N_("Isengard counts {figures} among its Regulars."),
        "second-entwood": N_("{region} is a second Entwood."),
        "end-battle": N_("{who} <has|have> a faction part the Armies."),
        "reshuffle": N_("{who} <shuffles|shuffle> cards into the faction deck: {count}."),
        "look": N_("{who} <looks|look> at {card}."),
        "keep": N_("{who} <keeps|keep> {card}."),
        "take-card": N_("{who} <takes|take> back {card}."),
        "show-discard": N_("{who} <discards|discard> {card}."),
    }
    when_empty: ClassVar = {
        "look": ("card", N_("{who} <looks|look> at a faction card.")),
        "keep": ("card", N_("{who} <keeps|keep> one of the cards.")),
        "take-card": ("card", N_("{who} <takes|take> back a card discarded face down.")),
    }

    def line(self, t: Words, kind: str, data: JsonObject) -> str:
        if kind == "put-back":
            return t.tell(PUT_BACK[data["end"]], data)
        if kind == "combat-card" and t.content.cards[data["card"]].deck == CALLS:
            return t.tell(N_("{who} <plays|play> the call to battle {card}."), data)
        if kind in self.lines and "faction" in data and "count" in data:
            return t.tell(self.lines[kind], data, figures=t.figure(data["faction"], data["count"]))
        return ""

    def label(self, t: Words, state: State, decision: Decision, key: str) -> str:
        verb, _, name = key.partition(":")
        if verb == "card" and state.content.cards[name].deck == CALLS:
            return t("Call to battle: {name}", name=t.card(name))
        if verb == "to" and voyages.ASK_VOYAGE.asks(decision) and name == decision.about["origin"]:
            return t("Attack from here")
        if verb == "to" and attacks.ASK_DEAD_ADVANCE.asks(decision):
            return t("Advance into {name}", name=t.region(name))
        return ""

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str:
        if card_effects.ASK_FREE_FACTION_CARD.asks(decision) and key != "decline":
            card = state.content.cards[target(key)]
            return hints.card_warning(t, state, card.side, card, None) or ""
        return warnings.warning(t, state, decision, key)

    def refusal(self, t: Words, state: State, decision: Decision, key: str) -> str:
        army = state.at(SHADOW, target(key)).units if key.startswith("army:") else 0
        asked = army and voyages.ASK_FLEET.asks(decision)
        return (asked and hints.army_barred(t, state, SHADOW, target(key))) or ""

    def why_not(self, t: Words, state: State, decision: Decision) -> dict[str, str]:
        cards = (
            in_hand(state, SIDE_OF_SEAT[decision.seat])
            if combat.ASK_COMBAT_CARD.asks(decision)
            else ()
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
