"""Cycling from the hand, and forsaking."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.rules import piles, table
from ringtable.games.cardgame.rules.asking import CARDS, FromPile
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import DECK, HAND
from ringtable.kit.questions import Left, Question

ASK_CYCLE: Final = CARDS.question(
    "cycle", FromPile, N_("Choose a card to cycle. Still to cycle: {left}.")
)
ASK_FORSAKE: Final = CARDS.question(
    "forsake",
    Left,
    N_("Forsake from your hand, your reserve or your deck. Still to forsake: {left}."),
)


def can_forsake(state: State, player: str) -> bool:
    return bool(
        state.piles[HAND][player] or piles.can_draw(state, player) or table.reserve(state, player)
    )


def cycle_from_hand(
    game: Game,
    player: str,
    count: int,
    question: Question[..., FromPile] = ASK_CYCLE,
    keep: str | None = None,
) -> Flow[None]:
    """An empty hand forsakes instead, though not the card to `keep`."""
    for left in range(count, 0, -1):
        if game.state.piles[HAND][player]:
            card = yield from piles.pick_from(game, player, HAND, question, "cycle", left)
            piles.cycle(game, player, HAND, card)
        else:
            yield from forsake(game, player, 1, keep)


def forsake(game: Game, player: str, count: int, keep: str | None = None) -> Flow[None]:
    state = game.state

    def keys() -> list[str]:
        cards = [*state.piles[HAND][player], *table.reserve(state, player)]
        keys = [f"forsake:{card}" for card in cards if card != keep]
        return [*keys, "forsake-top"] if piles.can_draw(state, player) else keys

    for left in range(count, 0, -1):
        # How many ways there are is public, though which cards they name is not.
        ways = keys()
        if not ways:
            return
        key = ways[0] if len(ways) == 1 else (yield ASK_FORSAKE.secretly(player, keys, left=left))
        card = target(key)
        if card in state.in_play:
            table.eliminate(game, card, terms.FORSAKEN_FROM_RESERVE)
        elif card:
            piles.eliminate(game, player, HAND, card)
        elif top := piles.next_card(game, player):
            piles.lose(game, player, DECK, top, terms.FORSAKEN_FROM_DECK)
            piles.restock(game, player)
