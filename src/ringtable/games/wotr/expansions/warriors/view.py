"""What the expansion adds to a view (docs/wotr/view.md)."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.wotr.expansions.warriors import deck, figures, recruiting, terms
from ringtable.games.wotr.expansions.warriors.conditions import AtSea
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.rules import combat
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDES


def amend(state: State, seat: str | None, view: JsonObject) -> None:
    warriors = of(state)
    calls = {side: _calls(state, side) for side in SIDES}
    for side in SIDES:
        view["sides"][side]["decks"][terms.FACTION_DECK] = deck.size(state, side)
        if calls[side]:
            _count_laid_card(state, side, view)
    view["warriors"] = to_json(
        {
            "factions": {name: _faction(state, name) for name in warriors.factions},
            "entwoods": recruiting.entwoods(state),
            "with_the_dead": warriors.with_the_dead,
            "at_sea": AtSea().holds(state),
            "faction_die": {side: side in warriors.dice for side in SIDES},
            "calls": calls,
            "deck_top": [card if by == seat else None for by, card in warriors.top],
            "deck_bottom": [card if by == seat else None for by, card in warriors.bottom],
            "looking_at": state.aside.get(seat, ()) if seat and state.resolving else None,
        }
    )


def _faction(state: State, name: str) -> JsonObject:
    faction = of(state).factions[name]
    return {
        "status": faction.status,
        "may_enter": recruiting.may_enter(state, name),
        "figures": figures.positions(state, name),
        "stock": figures.stock(state, name),
        "extra": faction.extra,
        "on_card": faction.on_card,
        "lost": faction.lost,
    }


def _calls(state: State, side: str) -> list[str]:
    if state.battle is None or combat.cards_banned(state, state.battle, side):
        return []
    return [card.id for card in combat.spare_cards(state, side)]


def _count_laid_card(state: State, side: str, view: JsonObject) -> None:
    """A face-down card counts as still in the hand, or the hand's size would betray a call."""
    fighter = state.battle.fighters[side] if state.battle else None
    if fighter and fighter.card and not fighter.card_shown:
        card = state.content.cards[fighter.card]
        seats = [view["team"]["seats"][state.seating.current(side)]] if "team" in view else []
        for holder in [view["sides"][side], *seats] if card.back is None else []:
            holder["hand_backs"][card.deck] += 1
