"""Mines of Moria: the Gandalf culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import Action, Ban, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Erland
    "2C21": [like.spot(a.GANDALF), Ban("reveal", a.YOURS & a.IN_HAND, player="shadow")],
    # Gandalf's Staff
    "2R22": [
        Bearer(a.GANDALF),
        Static(a.GANDALF_CULTURE & a.Keyword("spell"), [be.cost(-1)]),
        Action(SKIRMISH, [do.CancelSkirmish(a.BEARER)], [do.Exert(a.BEARER, 2)]),
    ],
    # Gandalf's Wisdom
    "2C23": [
        Static(
            (a.POSSESSION | a.ARTIFACT) & a.BorneBy(a.GANDALF | a.CHARACTER & a.Signet("gandalf")),
            [be.cost(-1)],
        )
    ],
    # Hugin
    "2C24": [
        like.spot(a.GANDALF),
        Action(FELLOWSHIP, [do.Reveal(a.FREE & a.IN_DISCARD), do.ToDeck(a.IT)], [like.EXERT_THIS]),
    ],
    # Járnsmid
    "2R25": [
        like.spot(a.GANDALF),
        Static(
            (a.Class("shield") | a.Class("armor") | a.Class("helm") | a.HAND_WEAPON) & a.YOURS,
            [be.cost(-1)],
        ),
    ],
    # Speak "Friend" and Enter
    "2C26": [
        Action(
            [FELLOWSHIP, REGROUP],
            [do.PlaySite(), do.If(when.Is(a.IT, a.UNDERGROUND), [do.Draw()])],
            [when.Spot(a.GANDALF)],
        )
    ],
    # Staff Asunder
    "2R27": [
        Action(
            SKIRMISH,
            [do.Discard(a.MINION & a.Skirmishing(a.GANDALF))],
            [do.Discard(a.Class("staff") & a.BorneBy(a.GANDALF)), do.Exert(a.GANDALF, 2)],
        )
    ],
    # Wielder of the Flame
    "2U28": [
        Action(
            MANEUVER,
            [
                do.Choose(a.COMPANION),
                do.Unless(
                    [do.Give(a.IT, [be.defender(1)], REGROUP)],
                    "each-shadow",
                    [do.RemoveTwilight(3)],
                ),
            ],
            [when.Spot(a.GANDALF)],
        )
    ],
    # Wizard Staff
    "2C29": [Bearer(a.WIZARD), like.boost(a.MINION, -3, do.Exert(a.BEARER, 2))],
    # You Cannot Pass!
    "2U30": [
        Action(
            MANEUVER,
            [do.Give(a.MINION, [be.Mod(stat.NOT_FIERCE)], REGROUP)],
            [when.Spot(a.GANDALF & a.Bearing(a.Class("staff")))],
        )
    ],
    # Gandalf
    "2P122": [Trigger(on.TURN_START, [do.Draw()], may=True)],
}
