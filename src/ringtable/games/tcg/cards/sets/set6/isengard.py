"""Ents of Fangorn: the Isengard culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.terms import REGROUP, SHADOW

CARDS: Declarations = {
    # Gnawing, Biting, Hacking, Burning
    "6U63": [
        Trigger(
            on.On(moment.DISCARDED, a.ISENGARD & a.ORC, phase=REGROUP, by_action=True),
            [do.Stack(a.SUBJECT, a.THIS)],
            may=True,
        ),
        Action(
            SHADOW,
            [
                do.Play(
                    a.ISENGARD & a.ORC & a.IN_DISCARD,
                    supplied=a.ISENGARD & a.ORC & a.StackedOn(a.THIS),
                )
            ],
            [do.RemoveTwilight(1), do.Discard(a.Some(2, a.StackedOn(a.THIS)))],
        ),
    ],
    # Isengard Artisan
    "6C65": [like.SABOTAGE],
    # Isengard Builder
    "6U66": [
        Action(
            REGROUP,
            [do.AddTwilight(2)],
            [when.Is(a.THIS, a.StackedOn(a.ISENGARD)), like.DISCARD_THIS],
            stacked=True,
        )
    ],
    # Isengard Journeyman
    "6C67": [like.SABOTAGE],
    # Isengard Mechanics
    "6R68": [
        Action(
            REGROUP,
            [
                do.IfSpotted(
                    [when.Spot(a.COMPANION, 6)],
                    [do.As("free", [do.Wound(a.Some(2, a.COMPANION))])],
                    [do.As("free", [do.Wound(a.COMPANION)])],
                )
            ],
            [do.Discard(a.ISENGARD & a.ORC)],
        ),
        Action(
            REGROUP,
            [do.AddTwilight(3)],
            [
                when.Is(a.THIS, a.StackedOn(a.ISENGARD)),
                when.Spot(a.ISENGARD & a.ORC),
                like.DISCARD_THIS,
            ],
            stacked=True,
        ),
    ],
    # Isengard Plodder
    "6C69": [like.SABOTAGE],
    # Isengard Tinker
    "6C71": [like.SABOTAGE],
}
