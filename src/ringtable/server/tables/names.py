"""What the people and bots at a table are called."""

from collections.abc import Mapping

from ringtable.core.language import Language
from ringtable.server.store.rows import HUMAN, Setup

Players = Mapping[str, str | None]
"""By seat: a person's name, None for a bot, or empty for the only person if nameless."""


def players_of(setup: Setup) -> Players:
    """Several nameless people are left out, and go by their seats."""
    alone = len(setup.humans) == 1
    return {
        name: (seat.sitter or seat.nickname or "") if seat.player == HUMAN else None
        for name, seat in setup.seats.items()
        if seat.sitter or seat.nickname or alone or seat.player != HUMAN
    }


def naming(t: Language, players: Players) -> Language:
    """Those with one name are numbered."""
    names = {
        seat: t("Bot") if name is None else name or t("Player") for seat, name in players.items()
    }
    given = [*names.values()]
    return t.naming(
        {
            seat: f"{name} {given[:n].count(name)}" if given.count(name) > 1 else name
            for n, (seat, name) in enumerate(names.items(), 1)
        }
    )
