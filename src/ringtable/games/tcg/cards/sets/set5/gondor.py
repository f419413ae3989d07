"""Battle of Helm's Deep: the Gondor culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, when
from ringtable.games.tcg.content import Effect
from ringtable.games.tcg.terms import ASSIGNMENT, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

MAN, KNIGHT = a.GONDOR & a.MAN, a.Keyword("knight")
WALL = a.GONDOR & a.Keyword("fortification")
WALLED = a.MINION & a.Bearing(WALL)
ATTACKER = a.MINION & a.Skirmishing(MAN)


def fortify(cost: Effect) -> Action:
    needs = [when.Is(a.THIS, a.IN_SUPPORT), when.Spot(ATTACKER)]
    return Action(SKIRMISH, [do.Transfer(a.THIS, ATTACKER)], [*needs, cost])


MANNED = fortify(do.Either([do.Exert(MAN), when.Spot(KNIGHT, 3)]))

CARDS: Declarations = {
    # Alcarin
    "5R31": [
        Static(KNIGHT & ~a.THIS, [be.cost(-1)], when.STARTING),
        Action(ASSIGNMENT, [do.Heal(a.THIS)], [do.Assign(WALLED, a.THIS)]),
    ],
    # Citadel of the Stars
    "5C32": [MANNED],
    # City Wall
    "5C33": [MANNED],
    # Fall Back
    "5U34": [Action(SKIRMISH, [do.Choose(WALLED), do.Discard(a.Each(a.SHADOW & a.BorneBy(a.IT)))])],
    # Gondorian Knight
    "5C35": [],
    # Knight of Gondor
    "5C36": [Action(FELLOWSHIP, [do.Heal(a.THIS)], [do.Discard(a.GONDOR & a.CONDITION)])],
    # Men of Númenor
    "5C37": [Action(SKIRMISH, [do.Wound(WALLED)])],
    # Rally Point
    "5U38": [Action(REGROUP, [do.Transfer(WALL & a.BorneBy(a.MINION), None)], [do.Exert(KNIGHT)])],
    # Stone Tower
    "5R39": [fortify(do.Exert(a.Some(2, MAN)))],
    # Take Cover
    "5C40": [Action(FELLOWSHIP, [do.Play(WALL & a.IN_DISCARD)], [do.Exert(KNIGHT)])],
    # These Are My People
    "5R41": [
        Action(
            FELLOWSHIP,
            [
                do.Play(
                    a.UpTo(0, a.POSSESSION & a.IN_DISCARD), onto=a.COMPANION & a.Signet("aragorn")
                )
            ],
            [do.Exert(a.ARAGORN, 2)],
        )
    ],
    # Turgon
    "5U42": [like.spot(KNIGHT), Action(MANEUVER, [do.Wound(WALLED)], [like.EXERT_THIS])],
    # War Must Be
    "5C43": [like.boost(MAN, like.better(2, 4, a.Skirmishing(WALLED)))],
}
