"""The questions, options and log lines that three and four players add."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.board import NATIONS, SETTLEMENTS
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.expansions.teams.seats import TEAMS_OF, seat_of
from ringtable.games.wotr.figures import ONE, Force
from ringtable.games.wotr.rules import actions, movement, muster
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SHADOW, SIDE_OF_SEAT
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import is_any
from ringtable.kit.wording import Choice


class TeamText(TextPart):
    choices: ClassVar = {"players": Choice(N_("Players"), N_("Three or four play in teams."))}
    keys: ClassVar = {
        "exchange": N_("Swap a card"),
        "unite": N_("One Army, under one commander"),
        "keep-apart": N_("Keep them apart"),
    }
    verbs: ClassVar = {
        "give": (N_("Give {name}"), Words.card),
        "unite": (N_("Offer to unite the Armies in {name}"), Words.region),
    }
    lines: ClassVar = {
        "leads": N_("{who} <leads|lead> the team this turn."),
        "give": N_("{who} <gives|give> {card} to the partner."),
        "receive": N_("{who} <receives|receive> {card}."),
        "unite": N_("The partners' units in {region} are one Army."),
        "keep-apart": N_("The partners' Armies in {region} stay apart."),
    }
    when_empty: ClassVar = {
        "give": ("card", N_("{who} <gives|give> the partner a card of the {deck}.")),
        "receive": ("card", N_("{who} <receives|receive> a card of the {deck}.")),
    }

    def refusal(self, t: Words, state: State, decision: Decision, key: str) -> str:
        """A region may be offered for its Army and not its Settlement, or the other way round."""
        side, (verb, _, name) = SIDE_OF_SEAT[decision.seat], key.partition(":")
        if verb in ("enter", "ability", "leave") and name in state.seating.barred(SHADOW):
            return t("This Minion is your partner's.")
        if verb == "army" and is_any(decision, actions.ASK_USE, movement.ASK_ARMY):
            return self.bars_army(t, state, side, name, None) if state.at(side, name).units else ""
        if verb == "muster" and is_any(decision, actions.ASK_USE, muster.ASK_SECOND_MUSTER):
            for nation in NATIONS[side]:
                if name in SETTLEMENTS[nation]:
                    return self.bars_nation(t, state, side, nation)
        if (
            verb == "leave"
            and movement.ASK_MARCH.asks(decision)
            and name in decision.about["figures"]
        ):
            rest = decision.about["figures"] - ONE[name]
            if rest.units:
                return _not_permitted(t, state, side, decision.about["origin"], rest, attack=False)
        return ""

    def bars_card(self, t: Words, state: State, card: Card) -> str:
        if state.seating.may_play(card):
            return ""
        why = t("Its event is your partner's to play. You may use it in battle, or swap it.")
        return _resting(t, state, card.side) or why

    def bars_nation(self, t: Words, state: State, side: str, nation: str) -> str:
        if nation in state.seating.nations(side):
            return ""
        why = t("This nation is your partner's: {nation}.", nation=t.nation(nation))
        return _resting(t, state, side) or why

    def bars_army(
        self, t: Words, state: State, side: str, origin: str, attackers: Force | None
    ) -> str:
        part = attackers or state.seating.ready(state, side, origin)
        return _not_permitted(t, state, side, origin, part, attack=bool(attackers))

    def amend_reference(self, t: Words, options: Mapping[str, Any], shown: JsonObject) -> None:
        """The events that only one partner of a team may play."""
        teams = TEAMS_OF.get(options.get("players", 2), {})
        cards = [card for card in t.content.cards.values() if len(teams.get(card.side, ())) > 1]
        shown["card_seats"] = {card.id: seat for card in cards if (seat := seat_of(card))}


def _resting(t: Words, state: State, side: str) -> str:
    """What bars a player who has no partner."""
    if state.seating.current(side) != side:
        return ""
    return t("With three players, you may not use one nation or mixed Army twice in a row.")


def _not_permitted(
    t: Words, state: State, side: str, origin: str, part: Force, attack: bool
) -> str:
    if part.units and state.seating.permits(state, side, origin, part, attack):
        return ""
    return _resting(t, state, side) or t("Your partner commands this Army.")
