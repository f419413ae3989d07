"""The Fellowship of the Ring: the Gandalf culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Declarations, Response
from ringtable.games.tcg.terms import FELLOWSHIP

CARDS: Declarations = {
    # Barliman Butterbur
    "1U70": [
        Action(FELLOWSHIP, [do.Take(a.GANDALF_CULTURE & a.EVENT & a.IN_DISCARD)], [like.EXERT_THIS])
    ],
    # Intimidate
    "1C76": [like.shield(a.COMPANION, when.Spot(a.GANDALF))],
    # Mysterious Wizard
    "1C78": [like.boost(a.GANDALF, n.Or(2, 4, when.Under(n.BURDENS, 5)))],
    # Sleep, Caradhras
    "1C84": [Action(FELLOWSHIP, [do.Discard(a.Each(a.CONDITION))], [do.Exert(a.GANDALF)])],
    # Strength of Spirit
    "1C85": [
        Response(on.On(moment.ABOUT_TO_EXERT, a.COMPANION), [do.Prevent()], [when.Spot(a.GANDALF)])
    ],
    # Treachery Deeper Than You Know
    "1C86": [Action(FELLOWSHIP, [like.REVEAL_HAND], [when.Spot(a.GANDALF)])],
    # Gandalf
    "1P364": [
        Action(
            FELLOWSHIP,
            [do.Play(a.Signet("gandalf") & a.COMPANION & a.IN_HAND, discount=2)],
            [like.EXERT_THIS],
        )
    ],
}
