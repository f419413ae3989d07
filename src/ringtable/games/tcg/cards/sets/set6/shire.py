"""Ents of Fangorn: the Shire culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Trigger
from ringtable.games.tcg.cards.sets import a, do, like, n, on, when
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Held
    "6R109": [
        Bearer(a.FRODO),
        Trigger(on.On(moment.ABOUT_TO_SLAY, a.FRODO), [do.Instead([do.AddBurdens()])]),
        Trigger(on.moves(a.Numbered(9, 9)), [do.Corrupt()]),
        Action(REGROUP, [like.DISCARD_THIS], [when.No(when.Spot(a.MINION))]),
    ],
    # It Burns Us
    "6U110": [
        Action(
            REGROUP,
            [like.REVEAL_HAND, do.Wound(a.MINION, n.Cultures(a.SHOWN))],
            [when.Spot(a.SAM), when.Spot(a.SMEAGOL | a.GOLLUM)],
        )
    ],
    # Kept Safe
    "6C111": [
        Trigger(on.PLAYED, [do.AddTokens(a.THIS, 2)]),
        like.shield(a.UNBOUND & a.HOBBIT, like.SPEND),
    ],
    # Long Slow Wrath
    "6C112": [
        like.boost_with_damage(
            a.IT,
            n.Count(a.GANDALF_CULTURE & a.COMPANION),
            n.Count(a.GANDALF_CULTURE & a.COMPANION),
            do.Exert(a.UNBOUND & a.HOBBIT),
        )
    ],
    # Merry
    "6R113": [Action(REGROUP, [do.Heal(a.GANDALF_CULTURE & a.COMPANION)], [like.DISCARD_THIS])],
    # Pippin
    "6R114": [
        Action(REGROUP, [do.As("shadow", [do.Wound(a.MINION & a.YOURS)])], [like.DISCARD_THIS])
    ],
}
