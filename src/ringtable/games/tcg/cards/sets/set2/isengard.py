"""Mines of Moria: the Isengard culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, SHADOW

_ARMOUR = (a.Class("armor") | a.Class("helm") | a.Class("shield")) & a.POSSESSION

CARDS: Declarations = {
    # Beyond the Height of Men
    "2R39": [
        Action(
            MANEUVER,
            [
                do.If(
                    when.Spot(a.COMPANION, 6),
                    [do.Discard(a.Each(a.FREE & _ARMOUR))],
                    [do.Discard(_ARMOUR)],
                )
            ],
            [do.Exert(a.URUK)],
        )
    ],
    # Demands of the Sackville-Bagginses
    "2C40": [
        like.spot(a.ISENGARD & a.MINION),
        Trigger(on.On(moment.EXERTED, a.SHIRE & a.ALLY), [do.AddTwilight(1)]),
    ],
    # Evil Afoot
    "2U41": [
        Action(
            SHADOW,
            [do.SpotX(n.BURDENS, [do.ToDeck(a.Some(n.X, a.MINION & a.IN_DISCARD), "deck")])],
            [do.Exert(a.URUK)],
        )
    ],
    # Goblin Man
    "2C42": [
        Whenever(when.At(a.UNDERGROUND), [like.DISCARD_THIS]),
        Action(
            SHADOW, [do.As("free", [do.Reveal(a.Each(a.IN_HAND), look=True)])], [like.EXERT_THIS]
        ),
    ],
    # Lurtz's Sword
    "2R43": [
        Bearer(a.Title("Lurtz")),
        Static(a.BEARER, [be.damage(1)]),
        Trigger(on.wins(a.BEARER), [like.mill(2)]),
    ],
    # No Business of Ours
    "2C44": [
        like.spot(a.ISENGARD & a.MINION),
        Ban("reveal", a.IN_HAND & a.OwnedBy("shadow"), player="free"),
    ],
    # Too Much Attention
    "2R45": [Response(on.On(moment.RING_WORN), [like.mill(5)], [when.Spot(a.ISENGARD & a.MINION)])],
    # Uruk Captain
    "2R46": [
        Action(SHADOW, [do.Play(a.URUK & a.IN_DISCARD)], [do.RemoveTwilight(1), like.EXERT_THIS])
    ],
    # Uruk Scout
    "2C47": [
        like.trackers_help(a.ISENGARD & a.MINION),
        Response(on.event(a.EVENT & a.Requiring(a.RANGER)), [do.Prevent()], [like.EXERT_THIS]),
    ],
    # Wizard Storm
    "2U48": [
        ToPlay([do.Exert(a.ISENGARD & a.MINION)]),
        Bearer(a.SITE & a.ON_PATH, one_each=True),
        Trigger(on.leaves(a.BEARER), [do.Exert(a.Each(a.COMPANION))]),
        like.UNTIL_TURN_ENDS,
    ],
}
