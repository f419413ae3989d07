"""Ents of Fangorn: the sites."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.cards.sets import a, do, like, on, when
from ringtable.games.tcg.terms import FELLOWSHIP

CARDS: Declarations = {
    # Rocks of Emyn Muil
    "6U115": [
        Action(
            FELLOWSHIP, [do.RemoveBurdens()], [do.Play(a.COMPANION & a.Signet("frodo") & a.IN_HAND)]
        )
    ],
    # Westfold
    "6U116": [
        Action(
            FELLOWSHIP,
            [do.Play(a.COMPANION & a.Signet("aragorn") & a.IN_DECK)],
            [do.Exert(a.ARAGORN, 2)],
        )
    ],
    # Meduseld
    "6U117": [
        Action(
            FELLOWSHIP,
            [do.Play(a.UNBOUND & a.COMPANION & a.IN_DEAD_PILE)],
            [do.Exert(a.Some(3, a.COMPANION & a.Signet("gandalf")))],
        )
    ],
    # Hornburg Hall
    "6U118": [
        Action(
            FELLOWSHIP,
            [do.Discard(a.Each(a.IN_HAND)), do.Draw(4)],
            [when.Spot(a.COMPANION & a.Signet("theoden"), 3)],
        )
    ],
    # Valley of Saruman
    "6U119": [Trigger(on.ARRIVAL, [do.Discard(a.Each(a.ALLY))])],
    # Saruman's Laboratory
    "6U120": [like.shield(a.MINION & a.YOURS, like.from_hand(2))],
}
