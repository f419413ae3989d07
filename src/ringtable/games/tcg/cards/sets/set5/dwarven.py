"""Battle of Helm's Deep: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP

CARDS: Declarations = {
    # Baruk Khazâd
    "5R5": [Action(MANEUVER, [do.Wound(a.MINION), do.May([do.ActAgain()])], [do.Exert(a.DWARF)])],
    # Defending the Keep
    "5C6": [
        Action(
            FELLOWSHIP,
            [do.Either([do.Draw(), do.Play(a.DWARVEN & a.CONDITION & a.IN_DISCARD)])],
            [when.Spot(a.DWARF)],
        )
    ],
    # Gimli
    "5R7": [
        Trigger(on.WIN, [do.Wound(a.MINION & a.AssignedTo(a.UNBOUND & a.COMPANION))], may=True)
    ],
    # Horn of Helm
    "5U8": [
        Action(
            MANEUVER,
            [do.If(when.At(a.BATTLEGROUND), [do.Give(a.Each(a.MINION), [be.NO_DAMAGE], REGROUP)])],
            [do.Exert(a.DWARF & a.COMPANION)],
        )
    ],
    # More to My Liking
    "5U9": [
        Action(MANEUVER, [do.Stack(a.Top(1), a.THIS)], limit=1),
        Action(
            MANEUVER,
            [do.Take(a.FREE & a.StackedOn(a.THIS))],
            [when.Spot(a.DWARF), do.Discard(a.StackedOn(a.DWARVEN & a.CONDITION))],
        ),
    ],
}
