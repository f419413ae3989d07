"""Battle of Helm's Deep: the Raider culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SKIRMISH, TURN

CARDS: Declarations = {
    # Army of Haradrim
    "5R70": [
        Action(SKIRMISH, [do.Play(a.RAIDER & a.MOUNT & a.IN_DISCARD)], [do.RemoveTwilight(3)])
    ],
    # Company of Haradrim
    "5R71": [
        Action(
            REGROUP,
            [do.Declare([be.move_limit(-1)], TURN)],
            [when.Spot(like.SOUTHRON & ~a.THIS), do.RemoveTwilight(9)],
        )
    ],
    # Desert Stalker
    "5R72": [
        Action(
            MANEUVER,
            [do.Exert(a.Each(a.COMPANION))],
            [when.AtLeast(n.Cultures(a.FREE), 4), like.EXERT_THIS],
        )
    ],
    # Mûmak
    "5C73": [
        Bearer(like.SOUTHRON),
        Static(a.BEARER, [be.FIERCE]),
        Trigger(on.wins(a.BEARER), [do.AddTwilight(2)], may=True),
    ],
    # Southron Marcher
    "5C74": [Static(a.THIS, [be.cost(-2)], when.Spot(like.SOUTHRON))],
    # Southron Runner
    "5C75": [Static(a.THIS, [be.cost(-2)], when.Spot(like.SOUTHRON))],
    # Southron Traveler
    "5C76": [like.shield(like.SOUTHRON, do.RemoveTwilight(3))],
    # Strength in Numbers
    "5U77": [
        like.spot(like.SOUTHRON),
        Action(
            MANEUVER,
            [do.SpotX(n.Count(a.MAN & a.Keyword("ambush")), [do.AddTwilight(n.X)])],
            [like.DISCARD_THIS],
        ),
    ],
    # War Mûmak
    "5R78": [
        Bearer(like.SOUTHRON),
        Static(a.BEARER, [be.FIERCE]),
        Trigger(on.On(moment.OVERWHELMS, a.BEARER), [do.AddTwilight(5)], may=True),
    ],
}
