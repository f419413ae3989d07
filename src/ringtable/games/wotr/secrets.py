"""Dealing afresh what a seat cannot know: the other side's cards, all but their backs."""

from ringtable.core.chance import Chance
from ringtable.games.wotr.rules import combat
from ringtable.games.wotr.state import Names, State, deck_id
from ringtable.games.wotr.terms import DECKS, SIDES


def redeal(state: State, seat: str | None, chance: Chance) -> None:
    for side in SIDES:
        if side != seat:
            for deck in DECKS:
                _redeal_deck(state, side, deck, chance)


def disguise(start: State, now: State, seat: str | None, chance: Chance) -> dict[str, str]:
    cards = now.content.cards
    seen = {*now.table, *now.played, *now.resolving}
    if now.battle:
        seen |= {one.card for one in now.battle.fighters.values() if one.card and one.card_shown}
    names: dict[str, str] = {}
    for side in SIDES:
        for deck in DECKS if side != seat else ():
            unseen = sorted(
                c.id
                for c in cards.values()
                if (c.side, c.deck) == (side, deck) and c.id not in seen
            )
            names.update(zip(unseen, chance.deal(unseen, len(unseen)), strict=True))
    for piles in (start.decks, start.hands, start.discards):
        for owner, pile in piles.items():
            piles[owner] = tuple(sorted([names.get(card, card) for card in pile]))
    return names


def _redeal_deck(state: State, side: str, deck: str, chance: Chance) -> None:
    cards = state.content.cards
    held = [card for card in state.hands[side] if cards[card].deck == deck]
    discarded = [card for card in state.discards[side] if cards[card].deck == deck]
    unseen = sorted([*state.decks[deck_id(side, deck)], *held, *discarded])
    fighter = state.battle.fighters[side] if state.battle else None
    if fighter and fighter.card and not fighter.card_shown and cards[fighter.card].deck == deck:
        unseen = sorted([*unseen, fighter.card])
        [fighter.card] = chance.deal([c for c in unseen if combat.fits(state, cards[c])], 1)
        unseen.remove(fighter.card)
    dealt = chance.deal(unseen, len(held) + len(discarded))
    state.hands[side] = _swap(state.hands[side], held, dealt[: len(held)])
    state.discards[side] = _swap(state.discards[side], discarded, dealt[len(held) :])
    state.decks[deck_id(side, deck)] = tuple([card for card in unseen if card not in dealt])


def _swap(pile: Names, old: list[str], new: list[str]) -> Names:
    return tuple(sorted([card for card in pile if card not in old] + new))
