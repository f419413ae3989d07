"""The Two Towers: the Raider culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH

MAN, EASTERLING = a.RAIDER & a.MAN, a.Keyword("easterling")
HELD, LESSER = a.SITE & a.Controlled(), a.COMPANION & ~a.RING_BEARER
BOUND, FOE = a.RING_BOUND & a.COMPANION, a.COMPANION | a.ALLY


def burdens(least: int) -> when.AtLeast:
    return when.AtLeast(n.BURDENS, least)


def aftermath(twilight: int) -> Trigger:
    wound = do.As("free", [do.Wound(BOUND)])
    return Trigger(on.loses(FOE, like.SOUTHRON), [wound], [do.RemoveTwilight(twilight)], may=True)


AIMED_SHOT = Action(
    ARCHERY, [do.Exert(LESSER), do.Give(a.THIS, [be.HOLDS_FIRE])], [like.EXERT_THIS]
)
OCCUPY = (like.spot(MAN), Action(REGROUP, [do.TakeControl()], [do.Exert(a.THIS, 2)]))
DAUNT = Trigger(
    on.assigned(a.THIS, a.UNBOUND & a.COMPANION), [do.AddBurdens()], [like.EXERT_THIS], may=True
)
ZEAL = Static(a.THIS, [be.FIERCE, be.damage(1)], burdens(3))
LAST_PUSH = like.boost(MAN, 2, like.DISCARD_THIS)

CARDS: Declarations = {
    # Arrow From the South
    "4U216": [
        Trigger(on.loses(FOE, MAN), [do.AddTokens(a.THIS)], may=True),
        Action(
            ARCHERY,
            [
                do.Repeat(n.Total("tokens", a.THIS), [do.Heal(a.RAIDER & a.ARCHER)]),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Desert Lancers
    "4U217": [*OCCUPY],
    # Desert Legion
    "4R218": [
        Static(a.THIS, [be.strength(5)], burdens(4)),
        Static(a.THIS, [be.FIERCE], burdens(5)),
        Static(a.THIS, [be.damage(1)], burdens(6)),
    ],
    # Desert Lord
    "4R219": [AIMED_SHOT],
    # Desert Soldier
    "4U220": [like.FIRST_STRIKE],
    # Desert Spearman
    "4C221": [like.FIRST_STRIKE],
    # Desert Warrior
    "4C222": [like.FIRST_STRIKE],
    # Discovered
    "4R223": [
        Action(
            MANEUVER,
            [
                do.IfSpotted(
                    [burdens(3)],
                    [do.Discard(a.Some(2, a.FREE & a.CONDITION))],
                    [do.Discard(a.FREE & a.CONDITION)],
                )
            ],
            [do.Exert(MAN)],
        )
    ],
    # Easterling Axeman
    "4C224": [Static(a.THIS, [be.strength(3), be.FIERCE], burdens(2))],
    # Easterling Captain
    "4R225": [
        like.boost(EASTERLING, bonus, burdens(least), do.RemoveTwilight(2))
        for least, bonus in ((2, 2), (4, 3), (6, 4))
    ],
    # Easterling Guard
    "4C226": [DAUNT],
    # Easterling Infantry
    "4C227": [ZEAL],
    # Easterling Lieutenant
    "4C228": [DAUNT],
    # Easterling Skirmisher
    "4R229": [
        like.on_entering(
            [do.AddTwilight(n.Per(n.BURDENS, limit=4))], when.Spot(EASTERLING & ~a.THIS)
        )
    ],
    # Easterling Trooper
    "4U230": [ZEAL],
    # Eastern Emyn Muil
    "4R231": [
        Trigger(on.leaves(a.Numbered(2, 2, "towers")), [do.Exert(a.Each(BOUND), 2, in_full=False)]),
        Action(MANEUVER, [do.Exert(BOUND)], [like.DISCARD_THIS, do.Exert(MAN)]),
    ],
    # Elite Archer
    "4U232": [AIMED_SHOT],
    # Fearless
    "4U233": [
        Action(
            SKIRMISH,
            [
                do.Either(
                    [
                        *like.boost_by_spotting(like.SOUTHRON, n.Per(n.BURDENS, limit=5)).does,
                        do.Give(MAN, [be.strength(2)]),
                    ]
                )
            ],
        )
    ],
    # Flanking Attack
    "4U234": [Action([MANEUVER, SKIRMISH], [do.AddTwilight(3)], [do.Exert(like.SOUTHRON)])],
    # Gathering to the Summons
    "4C235": [Action(SKIRMISH, [do.AddBurdens()], [when.Spot(MAN & a.Skirmishing(BOUND))])],
    # Howl of Harad
    "4U236": [aftermath(4)],
    # Ithilien Wilderness
    "4R237": [
        Trigger(
            on.end(),
            [do.AddTwilight(8)],
            [
                when.AtLeast(
                    n.Happened(moment.ARRIVES, a.SITE & a.Numbered(7, 9, "towers"), "phase"), 1
                ),
                when.Under(n.TWILIGHT, 7),
            ],
            may=True,
        ),
        LAST_PUSH,
    ],
    # Men of Harad
    "4R238": [
        Action(
            SHADOW,
            [do.Draw()],
            [when.Spot(HELD), when.Spot(like.SOUTHRON, 3), do.RemoveTwilight(2)],
        )
    ],
    # Men of Rhûn
    "4C239": [like.boost_if_spotted(MAN, 3, 4, burdens(4))],
    # New Fear
    "4R240": [
        Action(
            REGROUP,
            [
                do.Unless(
                    [do.AddBurdens(n.Per(n.Count(a.COMPANION), over=4))],
                    "free",
                    [do.Discard(a.Some(2, LESSER))],
                )
            ],
            [do.Exert(MAN)],
        )
    ],
    # On the March
    "4C241": [like.boost_if_spotted(a.RAIDER & a.MAN, 3, 5, when.Spot(a.COMPANION, 6))],
    # Raiders From the East
    "4U242": [
        Action(SHADOW, [do.AddTokens(a.THIS)], [do.RemoveTwilight(3), do.Exert(MAN)]),
        Action(MANEUVER, [do.AddTwilight(1)], [do.RemoveTokens(a.THIS)]),
    ],
    # Rapid Fire
    "4R243": [
        Action(
            ARCHERY,
            [do.Declare([be.minion_archery(n.Per(n.BURDENS, limit=5))])],
            [do.Exert(a.RAIDER & a.ARCHER)],
        )
    ],
    # Regiment of Haradrim
    "4R244": [*OCCUPY],
    # Southron Archer
    "4R245": [Static(None, [be.minion_archery(n.Count(HELD))], when.Spot(like.SOUTHRON & ~a.THIS))],
    # Southron Assassin
    "4R246": [aftermath(1)],
    # Southron Bow
    "4R247": [
        Bearer(MAN),
        Static(a.BEARER, [be.ARCHER]),
        Static(None, [be.minion_archery(1)], when.Spot(MAN & ~a.BEARER)),
    ],
    # Southron Bowman
    "4C248": [AIMED_SHOT],
    # Southron Commander
    "4U249": [
        Action(
            ASSIGNMENT,
            [do.Assign(a.THIS, a.RING_BEARER, unless=[do.Discard(a.UNBOUND & a.COMPANION)])],
            [when.Spot(a.COMPANION, 6)],
        )
    ],
    # Southron Explorer
    "4U250": [Action(REGROUP, [do.TakeControl()], [like.EXERT_THIS, do.RemoveTwilight(5)])],
    # Southron Fighter
    "4R251": [
        Action(
            MANEUVER,
            [do.As("free", [do.Exert(a.COMPANION)])],
            [when.Spot(a.COMPANION, 5), like.EXERT_THIS],
        )
    ],
    # Southron Scout
    "4C252": [],
    # Southron Sentry
    "4U253": [Action(MANEUVER, [do.AddTwilight(n.Per(n.Count(HELD), 2))], [like.EXERT_THIS])],
    # Southron Soldier
    "4C254": [],
    # Southron Spear
    "4C255": [
        Bearer(like.SOUTHRON),
        Action(
            SKIRMISH,
            [do.Wound(FOE & a.Skirmishing(a.BEARER))],
            [do.RemoveTwilight(4), do.Exert(a.BEARER)],
        ),
    ],
    # Southron Troop
    "4R256": [
        like.spot(like.SOUTHRON),
        Action(
            ASSIGNMENT,
            [do.Assign(a.THIS, a.RING_BEARER, unless=[do.As("controller", [do.Discard(LESSER)])])],
            [when.Spot(a.COMPANION, 7)],
        ),
    ],
    # Southron Veterans
    "4R257": [
        Action(
            MANEUVER,
            [do.As("free", [do.Exert(a.Some(2, a.COMPANION))])],
            [when.Spot(a.COMPANION, 6), like.EXERT_THIS],
        )
    ],
    # Southron Wanderer
    "4C258": [
        Action(
            ASSIGNMENT,
            [do.Assign(a.THIS, a.RING_BEARER, unless=[do.AddTwilight(4)])],
            [when.Spot(a.COMPANION, 5), like.EXERT_THIS],
        )
    ],
    # Vision From Afar
    "4R259": [Action(ASSIGNMENT, [do.Assign(EASTERLING, a.RING_BEARER, unless=[do.AddBurdens()])])],
    # Whirling Strike
    "4C260": [
        Action(SKIRMISH, [do.Wound((a.COMPANION | a.ALLY) & a.Skirmishing(a.RAIDER & a.MAN))])
    ],
    # Wrath of Harad
    "4R261": [
        Trigger(
            on.event(a.FREE & a.EVENT & a.Requiring(a.RANGER)),
            [do.As("free", [do.Wound(a.COMPANION)])],
            [when.Spot(MAN)],
        ),
        LAST_PUSH,
    ],
}
