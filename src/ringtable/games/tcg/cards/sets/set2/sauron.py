"""Mines of Moria: the Sauron culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SHADOW

CARDS: Declarations = {
    # The Eye of Sauron
    "2U87": [
        Action(
            SHADOW,
            [do.SpotX(n.Per(n.BURDENS, limit=5), [do.Draw(n.X)])],
            [do.Exert(a.SAURON & a.ORC)],
        )
    ],
    # Memory of Many Things
    "2C88": [
        Action(
            MANEUVER,
            [do.Either([do.Discard(a.ALLY), do.Discard(a.Some(2, a.ELVEN & a.ALLY))])],
            [do.Exert(a.SAURON & a.ORC)],
        )
    ],
    # Orc Scout
    "2C89": [
        like.trackers_help(a.SAURON & a.MINION),
        Response(
            on.event(a.EVENT & a.Requiring(a.RANGER)),
            [do.Prevent()],
            [do.Either([like.EXERT_THIS, like.DISCARD_THIS])],
        ),
    ],
    # Orc Taskmaster
    "2C90": [Action(SHADOW, [do.AddTwilight(1)], [like.EXERT_THIS])],
    # Southern Spies
    "2C91": [
        Response(
            on.On(moment.RING_WORN),
            [do.As("free", [do.Discard(a.Each(a.IN_HAND))])],
            [when.Spot(a.SAURON & a.MINION)],
        )
    ],
    # Spies of Mordor
    "2U92": [
        like.spot(a.SAURON & a.ORC),
        Trigger(
            on.moves(phase=REGROUP),
            [do.Draw(n.Or(1, 2, when.Spot(a.SAURON & a.TRACKER)))],
            may=True,
        ),
    ],
    # Tower Assassin
    "2R93": [Action(MANEUVER, [do.Wound(a.ALLY)], [like.EXERT_THIS])],
    # Verily I Come
    "2R94": [
        ToPlay([do.Exert(a.SAURON & a.ORC)]),
        Bearer(a.RING_BEARER),
        Trigger(on.On(moment.TAKEN, player="free", phase=FELLOWSHIP), [do.AddBurdens()]),
    ],
    # Vile Blade
    "2C95": [Bearer(a.SAURON & a.ORC), like.fighting(a.BEARER, a.MAN | a.ELF, be.strength(2))],
}
