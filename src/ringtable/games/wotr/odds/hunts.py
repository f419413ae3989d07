"""What the Fellowship's next move may bring, before the Free Peoples do anything about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ringtable.core.odds import mean
from ringtable.core.play import D6
from ringtable.games.wotr.content import Tile


@dataclass(frozen=True, slots=True)
class HuntOdds:
    succeeds: float
    reveals: float
    stops: float
    mean_damage: float
    damage: tuple[float, ...]
    """The chances of 0, 1, 2 and so on."""


def numbers(tile: Tile, eye: int) -> Sequence[int]:
    """What the tile may be worth, each as likely."""
    return D6 if tile.die else (eye if tile.value is None else tile.value,)


def hunt_odds(
    eyes: Sequence[float], pool: Sequence[Tile], reveals: Callable[[Tile], bool], sure: bool = False
) -> HuntOdds:
    """`eyes` are the chances of what an Eye is worth. At 0 a tile is drawn only if `sure`."""
    drawn = [(eye, chance) for eye, chance in enumerate(eyes) if pool and chance and (eye or sure)]
    succeeds = sum([chance for _, chance in drawn], 0.0)
    damage = [1 - succeeds]
    for eye, chance in drawn:
        for tile in pool:
            for number in (worths := numbers(tile, eye)):
                damage += [0.0] * (number + 1 - len(damage))
                damage[max(number, 0)] += chance / len(pool) / len(worths)
    each = succeeds / max(len(pool), 1)
    revealed, stopped = sum(map(reveals, pool)), sum([tile.stop for tile in pool])
    return HuntOdds(succeeds, each * revealed, each * stopped, mean(damage), tuple(damage))
