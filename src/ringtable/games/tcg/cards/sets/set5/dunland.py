"""Battle of Helm's Deep: the Dunland culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import SHADOW, SKIRMISH


def bought_off(cards: int) -> Trigger:
    return Trigger(
        on.PLAYED, [do.As("free", [do.May([like.DISCARD_THIS], [like.from_hand(cards)])])]
    )


CARDS: Declarations = {
    # Dunlending Rampager
    "5U1": [bought_off(2)],
    # Dunlending Renegade
    "5U2": [bought_off(2)],
    # Leaping Blaze
    "5R3": [
        Action(
            SHADOW,
            [
                do.Unless(
                    [do.ToDeck(a.Each(a.IN_HAND), "deck"), do.Draw(8)], "free", [like.from_hand(3)]
                )
            ],
            [when.Spot(a.DUNLAND & a.MINION, 3)],
        )
    ],
    # Wild Men of the Hills
    "5R4": [Static(a.THIS, [be.cost(-2)], when.During(SKIRMISH)), bought_off(4)],
}
