"""Realms of the Elf-lords: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP

CARDS: Declarations = {
    # Book of Mazarbul
    "3R1": [
        Bearer(a.DWARF),
        Trigger(
            on.start(phase=FELLOWSHIP),
            [do.Draw(n.Count(a.DWARF & a.COMPANION))],
            [when.At(a.Numbered(4, 9, "fellowship"))],
            may=True,
        ),
    ],
    # Gimli's Pipe
    "3U2": [Bearer(a.GIMLI), Action(FELLOWSHIP, [do.Declare([be.pipes(1)])], [do.Exert(a.BEARER)])],
    # Mines of Khazad-Dûm
    "3R3": [
        Trigger(
            on.played(a.DWARVEN & a.TALE, player="you"), [do.Heal(a.DWARF & a.COMPANION)], may=True
        )
    ],
    # A Royal Welcome
    "3U4": [Action(REGROUP, [do.Heal(a.DWARF & a.COMPANION)], [do.Exert(a.DWARF & a.ALLY)])],
    # Song of Durin
    "3U5": [
        ToPlay([do.Exert(a.DWARF)]),
        Static(a.MORIA & a.WEAPON, [be.cost(2)]),
        Action(FELLOWSHIP, [do.Discard(a.UpTo(2, a.MORIA & a.CONDITION))], [like.DISCARD_THIS]),
    ],
    # Storm of Argument
    "3C6": [
        Action(
            FELLOWSHIP,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.ToDeck(a.UpTo(n.Total("cost", a.SHOWN), a.DWARVEN & a.IN_DISCARD), "deck"),
            ],
        )
    ],
}
