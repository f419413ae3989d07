"""Battle of Helm's Deep: the sites."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, when
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Hornburg Wall
    "5U118": [
        Action(
            REGROUP,
            [do.Declare([be.MUST_MOVE])],
            [when.Spot(a.MINION & a.YOURS), do.RemoveTwilight(9)],
        )
    ],
    # Nan Curunír
    "5U119": [like.shield(a.MOUNTED & a.MINION & a.YOURS, do.RemoveTwilight(2))],
    # Caverns of Isengard
    "5U120": [Static(None, [be.LATE_VICTORY])],
}
