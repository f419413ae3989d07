"""Dealing afresh what a seat cannot know: the other seats' cards, all but their backs."""

from collections.abc import Collection, Mapping

from ringtable.core.chance import Chance
from ringtable.core.decision import target
from ringtable.core.play import ANY, CHANCE, CHOICE, Entry, renamed
from ringtable.games.wotr.rules import combat, hand
from ringtable.games.wotr.state import Fighter, Game, State, deck_id
from ringtable.games.wotr.terms import SIDES
from ringtable.kit.names import added, removed


def redeal(state: State, seat: str | None, chance: Chance) -> None:
    for side in SIDES:
        fighter = _face_down(state, side, seat)
        if fighter and (bluffs := _bluffs(state, side, fighter)):
            _redeal_with_bluff(state, side, seat, fighter, bluffs, chance)
        else:
            _rename(state, _shuffle(state, side, seat, chance, _shown(state, seat)))
    for expansion in state.expansions.values():
        expansion.redeal(seat, chance)


def disguise_step(start: State, game: Game, seat: str | None, chance: Chance) -> list[Entry]:
    """The hidden cards get new names, and each choice of one is left open to be made anew."""
    now, others = game.state, [other for other in start.hands if other != seat]
    hidden = {*_held(now, others), *_placed(now, others)}
    # What the seat saw go into hiding in this step keeps its name.
    lay_open = {*start.played, *start.table}
    kept = lay_open | _shown(now, seat) | (_known(start, seat) ^ _known(now, seat))
    names = {k: v for side in SIDES for k, v in _new_names(now, side, seat, kept, chance).items()}
    _rename(start, names)
    for expansion in start.expansions.values():
        expansion.redeal(seat, chance)
    # Which cards the others have passed on is their secret, and no rule asks.
    start.seating.forget([card for other in others for card in start.seating.known(other)])
    verbs = [verb for one in now.expansions.values() for verb in one.secret_verbs]
    entries = [
        (CHOICE, entry[1], f"{entry[2].partition(':')[0]}:{ANY}")
        if entry[0] == CHOICE
        and entry[1] != seat
        and (target(entry[2]) in hidden | {*names} or entry[2].partition(":")[0] in verbs)
        else renamed(entry, names)
        for entry in game.entries
    ]
    for side in SIDES:
        if fighter := _face_down(now, side, seat):
            laid = [
                n for n, entry in enumerate(game.entries) if entry[-1] == f"card:{fighter.card}"
            ]
            entries[laid[-1]] = (*entries[laid[-1]][:2], f"card:{ANY}")
    # A kept name would show whether its card was drawn, so the draws from its deck fall anew.
    out_of_sight = hidden.union(*now.decks.values()) - _known(now, seat)
    cards = [now.content.cards[name] for name in lay_open & out_of_sight]
    shuffled = {deck_id(card.side, card.deck) for card in cards}
    unseen = [e[0] == CHANCE and e[1] in shuffled and hidden >= {*e[2:]} for e in game.entries]
    return [entry for entry, drawn in zip(entries, unseen, strict=True) if not drawn]


def unseen(state: State, seat: str | None) -> set[str]:
    """The cards that, for all the seat knows, may be in a deck."""
    others = [other for other in state.hands if other != seat]
    laid = [one.card for side in SIDES if (one := _face_down(state, side, seat)) and one.card]
    hidden = {*_held(state, others), *_placed(state, others), *laid}
    return hidden.union(*state.decks.values()) - _known(state, seat) - _shown(state, seat)


def _held(state: State, seats: Collection[str]) -> list[str]:
    piles = (state.hands, state.discards, state.aside)
    return [card for seat in seats for by_seat in piles for card in by_seat.get(seat, ())]


def _known(state: State, seat: str | None) -> set[str]:
    """The cards that the seat saw go into another's hand."""
    return {card for one in state.expansions.values() for card in one.known(seat)}


def _shown(state: State, seat: str | None) -> set[str]:
    """The cards in another's hand that the seat is looking at."""
    owners = [owner for one in state.expansions.values() for owner in one.looks_at(seat)]
    return {card for owner in owners for card in state.hands[owner]}


def _placed(state: State, seats: Collection[str]) -> list[str]:
    """The cards that these seats have put in some order."""
    return [c for one in state.expansions.values() for by, c in one.cards() if by in seats]


def _new_names(
    now: State, side: str, seat: str | None, kept: set[str], chance: Chance
) -> dict[str, str]:
    """A card face down counts as one in the hand, so that its being there tells nothing."""
    state = now.copy()
    if fighter := _face_down(state, side, seat):
        card, fighter.card = state.content.cards[fighter.card or ""], None
        if card.back is None:
            hand.add(state, side, card.id)
    return _shuffle(state, side, seat, chance, kept, whole_deck=True)


def _face_down(state: State, side: str, seat: str | None) -> Fighter | None:
    """The side's fighter, if its card is one that the seat has not seen."""
    fighter = state.battle.fighters[side] if state.battle else None
    hidden = fighter and fighter.card and not fighter.card_shown
    return fighter if hidden and state.seating.current(side) != seat else None


def _bluffs(state: State, side: str, fighter: Fighter) -> list[str]:
    """The cards from outside the decks that would look the same face down."""
    back = state.content.cards[fighter.card or ""].shown_back
    return [card.id for card in combat.spare_cards(state, side) if card.shown_back == back]


def _redeal_with_bluff(
    state: State, side: str, seat: str | None, fighter: Fighter, bluffs: list[str], chance: Chance
) -> None:
    """That the card came from the hand at all is a secret too."""
    player, card = state.seating.current(side), state.content.cards[fighter.card or ""]
    fighter.card = None
    if card.id not in bluffs:
        state.hands[player] = added(state.hands[player], card.id)
    _rename(state, _shuffle(state, side, seat, chance))
    held = [c for c in hand.held(state, side) if c.deck == card.shown_back]
    [fighter.card] = chance.deal(bluffs + [c.id for c in held if combat.fits(state, c)], 1)
    if fighter.card not in bluffs:
        state.hands[player] = removed(state.hands[player], fighter.card)


def _shuffle(
    state: State,
    side: str,
    seat: str | None,
    chance: Chance,
    kept: Collection[str] = (),
    whole_deck: bool = False,
) -> dict[str, str]:
    """A new name for each of the side's cards that the seat cannot tell apart."""
    cards, fighter = state.content.cards, _face_down(state, side, seat)
    others = sorted(other for other in state.seating.seats(side) if other != seat)
    held = [card for card in _held(state, others) if card not in kept]
    placed = [card for card in _placed(state, others) if card not in kept]
    names: dict[str, str] = {}
    for deck in state.content.decks if others else ():
        slots = [card for card in held if cards[card].deck == deck]
        unplaced = [card for card in placed if cards[card].deck == deck]
        stock = [card for card in state.decks[deck_id(side, deck)] if card not in kept]
        laid = (
            [fighter.card] if fighter and fighter.card and cards[fighter.card].deck == deck else []
        )
        pool = sorted([*slots, *unplaced, *stock, *laid])
        known = sorted(_known(state, seat).intersection(pool))
        for card in laid:
            # With no room for them all elsewhere, it is one of the cards that the seat passed on.
            likely = known if len(known) > len(slots) else pool
            [names[card]] = chance.deal([c for c in likely if combat.fits(state, cards[c])], 1)
            pool.remove(names[card])
        known = [card for card in known if card in pool]
        taken = chance.deal(slots, len(known))
        names.update(zip(taken, known, strict=True))
        pool = [card for card in pool if card not in known]
        rest = [card for card in slots if card not in taken] + unplaced + stock
        dealt = chance.deal(pool, len(rest) if whole_deck else len(rest) - len(stock))
        names.update(zip(rest, dealt + [card for card in pool if card not in dealt], strict=True))
    return names


def _rename(state: State, names: Mapping[str, str]) -> None:
    if not names:
        return
    for piles in (state.decks, state.hands, state.discards, state.aside):
        for owner, pile in piles.items():
            piles[owner] = tuple(sorted([names.get(card, card) for card in pile]))
    for expansion in state.expansions.values():
        expansion.rename(names)
    for fighter in state.battle.fighters.values() if state.battle else ():
        fighter.card = fighter.card and names.get(fighter.card, fighter.card)
