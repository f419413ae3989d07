"""Dealing afresh what a seat cannot know: the other seats' piles, all but their sizes."""

from collections.abc import Mapping

from ringtable.core.chance import Chance
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import ELIMINATED, OTHERWISE, PILES


def redeal(state: State, seat: str | None, chance: Chance) -> None:
    rename(state, shuffle(state, seat, chance))


def disguise(start: State, now: State, seat: str | None, chance: Chance) -> dict[str, str]:
    names = shuffle(now, seat, chance)
    rename(start, names)
    return names


def shuffle(state: State, seat: str | None, chance: Chance) -> dict[str, str]:
    """A new name for each card that the seat cannot tell from the others."""
    names: dict[str, str] = {}
    for player in state.setting.players:
        if state.setting.seat[player] == seat:
            continue
        lost = [card for card in state.piles[ELIMINATED][player] if card not in state.seen]
        rest = [c for pile in PILES if pile != ELIMINATED for c in state.piles[pile][player]]
        rest = [card for card in rest if card not in state.seen]
        rest += [state.top[player]] if player in state.top else []
        pool = sorted(lost + rest)
        dealt = chance.deal([card for card in pool if not _never_lost(state, card)], len(lost))
        dealt += chance.deal([card for card in pool if card not in dealt], len(rest))
        names.update(zip(lost + rest, dealt, strict=True))
    return names


def _never_lost(state: State, card: str) -> bool:
    """It would have been shown and cycled."""
    return any(rule.spares(OTHERWISE) for rule in points.own(state.cards[card], points.Spares))


def rename(state: State, names: Mapping[str, str]) -> None:
    for piles in state.piles.values():
        for player, pile in piles.items():
            piles[player] = tuple(sorted([names.get(card, card) for card in pile]))
    state.top = {player: names.get(card, card) for player, card in state.top.items()}
    state.seen = frozenset([names.get(card, card) for card in state.seen])
