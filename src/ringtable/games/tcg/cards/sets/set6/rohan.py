"""Ents of Fangorn: the Rohan culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP, SKIRMISH, TURN

MAN = a.ROHAN & a.MAN
RIDER, FOE = a.MOUNTED & MAN, a.MINION & a.Skirmishing(a.THIS)

CARDS: Declarations = {
    # Banner of the Mark
    "6U90": [
        Bearer(a.ROHAN & a.COMPANION),
        Trigger(on.wins(a.BEARER), [do.Exert(a.MINION)], may=True),
        Response(on.wins(a.BEARER), [do.Liberate()], [like.DISCARD_THIS]),
    ],
    # Blood Has Been Spilled
    "6U91": [
        Action(
            SKIRMISH,
            [do.Give(a.EARLIER, [be.TRIPLE])],
            [do.Choose(RIDER), do.Discard(a.MOUNT & a.BorneBy(a.IT))],
        )
    ],
    # Éomer
    "6R92": [
        Static(a.THIS, [be.cost(-1)], when.Spot(MAN)),
        like.boost(
            MAN, n.Per(n.Total("wounds", a.MINION & a.Skirmishing(a.IT)), 2), like.from_hand(3)
        ),
    ],
    # Ever the Hope of Men
    "6U93": [
        Action(REGROUP, [do.Discard(a.UpTo(2, a.WOUNDED & a.MINION))], [do.Exert(a.Some(2, RIDER))])
    ],
    # Háma
    "6R94": [
        like.spot(MAN),
        Action(SKIRMISH, [do.Discard(a.POSSESSION & a.BorneBy(FOE))], [like.EXERT_THIS]),
    ],
    # Hrethel
    "6C95": [
        like.spot(MAN),
        Action(SKIRMISH, [do.SetX(3, cap=3), do.Give(a.THIS, [be.strength(n.X)])], [do.Heal(FOE)]),
    ],
    # News From the Mark
    "6R96": [
        Action(
            FELLOWSHIP,
            [do.Declare([be.move_limit(2)], TURN), do.As("each-shadow", [do.May([do.Draw(6)])])],
            [when.Spot(RIDER, 3)],
        )
    ],
    # We Left None Alive
    "6C97": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(MAN)),
        like.boost(MAN & a.Skirmishing(a.EXHAUSTED & a.MINION), 2, like.SPEND),
    ],
}
