"""Rolling for hits."""

from ringtable.games.five_armies import events
from ringtable.games.five_armies.state import Game, Roll


def is_hit(die: int, bonus: int, target: int) -> bool:
    return die == 6 or (die != 1 and die + bonus >= target)


def roll(
    game: Game,
    side: str,
    purpose: str,
    place: str | None,
    count: int,
    target: int,
    rerolls: int = 0,
    black: int = 0,
    bonus: int = 0,
    reroll_bonus: int = 0,
) -> Roll:
    """Black misses are rolled again first: a black hit does all that a white one does."""
    source = f"{side}-roll"
    dice = game.d6(source, count)
    hit, again = [is_hit(die, bonus, target) for die in dice], [0] * count
    missed = [index for index in range(count) if not hit[index]][:rerolls]
    for index, die in zip(missed, game.d6(source, len(missed)), strict=True):
        hit[index], again[index] = is_hit(die, reroll_bonus, target), die
    rolled = Roll(dice, tuple(again), tuple(hit), black, target)
    game.emit(events.ROLL, side, purpose, place, *rolled)
    return rolled
