"""What a run of games says of a bot's strength."""

from math import log10, sqrt
from typing import Final

from ringtable.core.data import JsonObject

_Z: Final = 1.96


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of wins."""
    if not games:
        return 0, 1
    centre = score + _Z**2 / 2
    reach = _Z * sqrt(score * (games - score) / games + _Z**2 / 4)
    low, high = [(centre + sign * reach) / (games + _Z**2) for sign in (-1, 1)]
    return (low if score else 0), (high if score < games else 1)


def elo(share: float, rivals: int) -> int | None:
    """The lead over an average rival. None where it has no bound."""
    return round(400 * log10(rivals * share / (1 - share))) if 0 < share < 1 else None


def rating(score: float, games: int, rivals: int) -> JsonObject:
    """Half a win and half a loss are added for `elo`, so that a clean sweep has one too."""
    bounds = interval(score, games)
    return {
        "share": round(score / games, 4) if games else None,
        "share_interval": [round(bound, 4) for bound in bounds],
        "elo": elo((score + 0.5) / (games + 1), rivals),
        "elo_interval": [elo(bound, rivals) for bound in bounds],
    }
