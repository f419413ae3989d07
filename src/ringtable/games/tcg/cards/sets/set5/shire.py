"""Battle of Helm's Deep: the Shire culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Response, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP, SKIRMISH

BANISH = do.Discard(a.SMEAGOL | a.GOLLUM)

CARDS: Declarations = {
    # Frodo
    "5U111": [Action(FELLOWSHIP, [do.Play(a.SMEAGOL & a.IN_DISCARD)], [do.AddBurdens()])],
    # No Help for It
    "5R112": [Action(REGROUP, [do.RemoveBurdens(3)], [when.Spot(a.SAM), BANISH])],
    # No Use That Way
    "5R113": [
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.COMPANION & a.Signet("frodo")), 2)],
            [do.AddBurdens(3)],
        )
    ],
    # Rare Good Ballast
    "5U114": [
        Bearer(a.SAM),
        Response(on.On(moment.ABILITY_BEGINS, phase=REGROUP), [do.Prevent()], [BANISH]),
    ],
    # Sam
    "5U115": [
        Static(a.THIS, [be.TRIPLE], when.Both([when.Spot(a.FRODO), when.Spot(a.SMEAGOL)])),
        like.HEIR,
    ],
    # Sting
    "5R116": [
        Bearer(a.FRODO),
        Action(
            SKIRMISH,
            [
                do.Either(
                    [do.Give(a.SMEAGOL, [be.strength(2)]), do.Give(a.GOLLUM, [be.strength(-2)])]
                )
            ],
            [do.Exert(a.FRODO)],
        ),
    ],
    # You Must Help Us
    "5C117": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.Each(a.RING_BOUND & a.HOBBIT), 2)],
            [do.Play(a.SMEAGOL & a.IN_DISCARD)],
        )
    ],
}
