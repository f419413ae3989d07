"""Ents of Fangorn: the Dunland culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Response, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import REGROUP, SHADOW, SKIRMISH

MAN, TWO_SITES = a.DUNLAND & a.MAN, when.Spot(a.SITE & a.Controlled(), 2)
RESERVE = Static(a.THIS, [be.cost(-2)], when.During(SKIRMISH))

CARDS: Declarations = {
    # Bound By Rage
    "6C1": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(MAN, 2)),
        like.shield(MAN, like.SPEND),
    ],
    # Dunlending Elder
    "6C2": [Static(a.THIS, [be.strength(5), be.damage(1), be.FIERCE], TWO_SITES)],
    # Dunlending Footmen
    "6C3": [RESERVE],
    # Dunlending Headman
    "6C4": [
        like.on_entering(
            [do.Unless([do.TakeControl()], "free", [like.from_hand(2)])],
            when.Spot(MAN & ~a.THIS, 2),
        )
    ],
    # Dunlending Reserve
    "6C5": [RESERVE],
    # Hill Clan
    "6R6": [
        Trigger(
            on.WIN,
            [do.Play(MAN & a.IN_HAND), do.Give(a.IT, [be.FIERCE, be.damage(2)], REGROUP)],
            may=True,
        )
    ],
    # Ready to Fall
    "6R7": [Action(SHADOW, [do.Play(MAN & a.IN_DISCARD)], [TWO_SITES, do.RemoveTwilight(2)])],
    # Too Long Have These Peasants Stood
    "6U8": [Response(on.wins(MAN), [do.Discard(a.Each(a.CONDITION))])],
}
