"""The expansion's state as the base game sees it: its view, its invariants and its positions."""

from collections.abc import Iterator

from ringtable.core.data import JsonObject, to_json
from ringtable.core.decision import Decision
from ringtable.games.wotr.rules import combat
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SHADOW, SIDES
from ringtable.games.wotr.warriors import (
    deck,
    extension,
    figures,
    points,
    recruiting,
    terms,
    warnings,
)
from ringtable.games.wotr.warriors.cards.conditions import AtSea
from ringtable.games.wotr.warriors.state import Factions
from ringtable.games.wotr.words import Words


class Warriors(Factions):
    def amend_view(self, state: State, seat: str | None, view: JsonObject) -> None:
        calls = {side: _calls(state, side) for side in SIDES}
        for side in SIDES:
            view["sides"][side]["decks"][terms.FACTION_DECK] = deck.size(state, side)
            if calls[side]:
                _count_laid_card(state, side, view)
        view["warriors"] = to_json(
            {
                "factions": {name: self._faction(state, name) for name in self.factions},
                "entwoods": recruiting.entwoods(state),
                "with_the_dead": self.with_the_dead,
                "at_sea": AtSea().holds(state),
                "faction_die": {side: side in self.dice for side in SIDES},
                "calls": calls,
                "deck_top": [card if by == seat else None for by, card in self.top],
                "deck_bottom": [card if by == seat else None for by, card in self.bottom],
                "looking_at": state.aside.get(seat, ()) if seat and state.resolving else None,
            }
        )

    def _faction(self, state: State, name: str) -> JsonObject:
        faction = self.factions[name]
        return {
            "status": faction.status,
            "may_enter": recruiting.may_enter(state, name),
            "figures": figures.positions(state, name),
            "stock": figures.stock(state, name),
            "extra": faction.extra,
            "on_card": faction.on_card,
            "lost": faction.lost,
        }

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str | None:
        return warnings.warning(t, state, decision, key)

    def faults(self, state: State, between_steps: bool) -> Iterator[str]:
        for name in self.factions:
            if figures.stock(state, name) < 0:
                yield f"there are not so many {name}"
            if between_steps:
                yield from self._limits(state, name)
        for region in figures.positions(state, terms.CORSAIRS).keys() - terms.WATERS:
            yield f"Corsairs are inland, in {region}"
        for side in SIDES:
            if len([face for face in state.dice[side] if face in terms.ALLOWS]) > 1:
                yield f"{side} has more than one faction die"
        if between_steps:
            yield from self._the_dead(state)

    def _limits(self, state: State, name: str) -> Iterator[str]:
        faction, regions = self.factions[name], figures.positions(state, name)
        if faction.status != terms.IN_PLAY and regions:
            yield f"the {name} are on the map and not in play"
        if faction.status == terms.IN_PLAY and not figures.endures(state, name):
            yield f"the {name} should have been eliminated"
        if faction.extra and faction.status != terms.WAITING:
            yield f"the {name} have figures left over from their set-up"
        if faction.on_card and name not in points.factions_at(state, points.HoldsFigures):
            yield f"{name} wait on a card that is not on the table"
        bulky = name in points.factions_at(state, points.TakesRoom)
        for region in regions:
            if figures.room(state, name, region) < 0:
                yield f"there are too many {name} in {region}"
            if bulky and extension.excess(state, name, region) > 0:
                yield f"{SHADOW} has too many units and {name} in {region}"

    def _the_dead(self, state: State) -> Iterator[str]:
        regions = set(figures.positions(state, terms.DEAD_MEN))
        if len(regions) > 1 or regions != {state.places[who] for who in self.with_the_dead}:
            yield "the Army of the Dead is not together with its Companions"
        if regions and not {"strider", "aragorn"} & set(self.with_the_dead):
            yield "the Army of the Dead needs Strider or Aragorn"

    def arrange(self, state: State, given: JsonObject) -> None:
        from ringtable.games.wotr.warriors.position import arrange

        arrange(state, given)


def _calls(state: State, side: str) -> list[str]:
    if state.battle is None or combat.cards_banned(state, state.battle, side):
        return []
    return [card.id for card in combat.spare_cards(state, side)]


def _count_laid_card(state: State, side: str, view: JsonObject) -> None:
    """A face-down card counts as still in the hand, or the hand's size would betray a call."""
    fighter = state.battle.fighters[side] if state.battle else None
    if fighter and fighter.card and not fighter.card_shown:
        card = state.content.cards[fighter.card]
        seats = [view["team"]["seats"][state.seating.speaker(side)]] if "team" in view else []
        for holder in [view["sides"][side], *seats] if card.back is None else []:
            holder["hand_backs"][card.deck] += 1
