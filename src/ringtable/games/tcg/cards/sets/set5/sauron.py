"""Battle of Helm's Deep: the Sauron culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SHADOW, SKIRMISH

ORC, SCHEME = a.SAURON & a.ORC, a.SAURON & a.CONDITION
AT_FOUR = when.At(a.Numbered(4, 4, "towers"))
GUIDE = Static(ORC, [be.site_number(-3)])

CARDS: Declarations = {
    # Dead Marshes
    "5R95": [
        Static(a.RING_BOUND & a.COMPANION & a.Skirmishing(ORC), [be.strength(-1)], AT_FOUR),
        Action(
            MANEUVER,
            [do.Play(a.UpTo(2, SCHEME & a.IN_DISCARD)), like.DISCARD_THIS],
            [when.Spot(ORC, 2)],
        ),
    ],
    # Eye of Barad-Dûr
    "5R96": [
        like.boost(
            (a.COMPANION | a.ALLY) & a.Skirmishing(ORC),
            n.Per(n.Count(a.RING_BOUND & a.COMPANION), -1),
        ),
        Response(on.On(moment.REVEALED, a.THIS, player="free"), [do.AddBurdens(2)]),
    ],
    # Gate Soldier
    "5C97": [
        Trigger(
            on.played(SCHEME, player="you"),
            [do.Draw()],
            [like.EXERT_THIS, do.RemoveTwilight(2)],
            may=True,
        )
    ],
    # Gate Trooper
    "5C98": [like.on_entering([do.Draw()], when.AtLeast(n.BURDENS, 5), like.EXERT_THIS)],
    # Gate Veteran
    "5C99": [like.on_entering([do.Draw()], when.Spot(a.COMPANION, 6), like.EXERT_THIS)],
    # Grishnákh
    "5R100": [
        GUIDE,
        Action(
            SHADOW,
            [do.Unless([do.Draw(3)], "free", [do.AddBurdens(2)])],
            [when.Spot(ORC & ~a.THIS), do.Exert(a.THIS, 2)],
        ),
    ],
    # I'd Make You Squeak
    "5U101": [
        ToPlay([do.Exert(a.Some(2, ORC))]),
        Static(a.SITE, [be.shadow_number(n.Per(n.Total("wounds", a.HOBBIT), limit=3))]),
    ],
    # Morannon
    "5R102": [
        Static(
            ORC,
            [be.cost(-3)],
            when.Both([AT_FOUR, when.Under(n.Happened(moment.PLAYED, ORC, "site"), 1)]),
        ),
        Action(SHADOW, [do.Draw(3), like.DISCARD_THIS], [when.Spot(ORC, 2), like.from_hand(4)]),
    ],
    # Orc Captain
    "5R103": [
        like.on_entering(
            [do.Draw(n.Per(n.Count(a.SITE & a.Controlled()), limit=3))], when.Spot(SCHEME)
        )
    ],
    # Orc Cutthroat
    "5U104": [
        Static(a.SAURON & a.ORC, [be.site_number(-3)]),
        Action(
            SKIRMISH,
            [do.Wound(a.COMPANION & a.Skirmishing(a.THIS))],
            [do.Discard(a.SAURON & a.ORC & ~a.THIS), like.EXERT_THIS],
        ),
    ],
    # Orc Fighter
    "5U105": [Action(REGROUP, [do.TakeControl()], [when.Spot(SCHEME), like.EXERT_THIS])],
    # Orc Infantry
    "5C106": [Action(REGROUP, [do.TakeControl()], [when.Spot(SCHEME), like.DISCARD_THIS])],
    # Orc Patrol
    "5U107": [
        GUIDE,
        Action(
            MANEUVER, [do.Discard(a.CONDITION)], [when.Spot(ORC & ~a.THIS), do.Exert(a.THIS, 2)]
        ),
    ],
    # Orc Pursuer
    "5C108": [
        Static(a.SAURON & a.ORC, [be.site_number(-1)]),
        like.on_entering([do.Draw()], like.EXERT_THIS, do.RemoveTwilight(2)),
    ],
    # Orc Runner
    "5C109": [
        Static(a.SAURON & a.ORC, [be.site_number(-1)]),
        like.on_entering([do.Draw()], like.EXERT_THIS, like.from_hand(2)),
    ],
    # Teeth of Mordor
    "5U110": [
        Action(REGROUP, [do.Stack(ORC, a.THIS)], [when.Spot(ORC), do.RemoveTwilight(3)]),
        Action(SHADOW, [do.Play(ORC & a.StackedOn(a.THIS))]),
    ],
}
