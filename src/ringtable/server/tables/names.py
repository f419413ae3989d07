"""What the people and bots at a table are called."""

from collections.abc import Mapping

from ringtable.core.language import Language
from ringtable.server.store.rows import HUMAN, Setup

Players = Mapping[str, str | None]
"""By seat: a person's name, or None for a bot. A person without a name is left out."""


def players_of(setup: Setup) -> Players:
    seats = setup.seats.items()
    return {name: seat.sitter for name, seat in seats if seat.sitter or seat.player != HUMAN}


def naming(t: Language, players: Players) -> Language:
    """Those with one name are numbered."""
    names = {seat: name or t("Bot") for seat, name in players.items()}
    given = [*names.values()]
    return t.naming(
        {
            seat: f"{name} {given[:n].count(name)}" if given.count(name) > 1 else name
            for n, (seat, name) in enumerate(names.items(), 1)
        }
    )
