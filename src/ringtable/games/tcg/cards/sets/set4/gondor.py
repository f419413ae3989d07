"""The Two Towers: the Gondor culture."""

from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

MAN, BOUND_MAN = a.GONDOR & a.MAN, a.RING_BOUND & a.MAN
FARAMIR, ROAMER = a.Title("Faramir"), a.ROAMING & a.MINION
AT_FIVE, AT_SIX, AT_SEVEN = [when.At(a.Numbered(site, site, "towers")) for site in (5, 6, 7)]

CARDS: Declarations = {
    # Aragorn
    "4C109": [],
    # Arrows Thick in the Air
    "4U110": [
        Action([ARCHERY, SKIRMISH], [do.Wound(a.Each(ROAMER))], [do.Exert(a.Some(2, BOUND_MAN))])
    ],
    # Boromir, My Brother
    "4R111": [Bearer(FARAMIR), like.boost(BOUND_MAN, 1, do.Discard(a.GONDOR & a.IN_HAND))],
    # Boromir's Gauntlets
    "4C112": [
        Bearer(MAN),
        Action(
            SKIRMISH,
            [do.Unless([do.CancelSkirmish(a.BEARER)], "each-shadow", [do.RemoveTwilight(1)])],
            [do.Exert(a.BEARER)],
        ),
    ],
    # Curse Them
    "4C113": [Action(SKIRMISH, [do.CancelSkirmish(ROAMER)], [do.Exert(BOUND_MAN)])],
    # Damrod
    "4U114": [
        like.spot(BOUND_MAN),
        Action(SKIRMISH, [do.Exhaust(a.MAN & a.Skirmishing(a.THIS))], [like.EXERT_THIS]),
    ],
    # Defend It and Hope
    "4C115": [Action(MANEUVER, [do.Wound(a.MINION, like.better(1, 2, a.URUK))], [do.Exert(MAN)])],
    # Faramir
    "4R116": [
        Static(MAN & ~a.THIS, [be.cost(-1)], when.STARTING),
        like.fighting(a.THIS, ROAMER, be.strength(2)),
    ],
    # Faramir
    "4C117": [*like.silence("shadow", SKIRMISH, when.Is(a.THIS, a.IN_SKIRMISH))],
    # Faramir's Bow
    "4R118": [
        Bearer(FARAMIR),
        Static(a.BEARER, [be.ARCHER]),
        Action(
            SKIRMISH,
            [do.Wound((a.MAN | ROAMER) & a.Skirmishing(a.BEARER))],
            [when.Is(a.BEARER, a.Skirmishing(a.MAN | ROAMER)), do.Exert(a.BEARER)],
        ),
    ],
    # Faramir's Cloak
    "4R119": [Bearer(FARAMIR), like.fighting(ROAMER, BOUND_MAN, be.strength(-1))],
    # Forbidden Pool
    "4R120": [
        Static(BOUND_MAN, [be.ONE_WOUND], AT_SIX),
        Action(FELLOWSHIP, [do.Heal(BOUND_MAN)], [do.AddTwilight(2), like.DISCARD_THIS]),
    ],
    # Forests of Ithilien
    "4R121": [
        Static(a.MAN & a.MINION & a.IN_SKIRMISH, [be.site_number(2)], AT_FIVE),
        Action(REGROUP, [do.Liberate()], [like.DISCARD_THIS, do.Exert(BOUND_MAN)]),
    ],
    # Gondorian Ranger
    "4C122": [Static(a.MINION & a.AssignedTo(BOUND_MAN), [be.site_number(2)])],
    # Hard Choice
    "4U123": [
        Action(FELLOWSHIP, [do.Heal(a.COMPANION & a.Signet("aragorn"), 2)], [when.Spot(a.ARAGORN)])
    ],
    # Help in Doubt and Need
    "4R124": [
        like.boost(a.ROHAN & a.COMPANION, 2, do.Exert(a.UNBOUND & MAN)),
        like.boost(a.UNBOUND & MAN, 2, do.Exert(a.ROHAN & a.COMPANION)),
    ],
    # Henneth Annûn
    "4R125": [
        Static(ROAMER & a.Skirmishing(a.RING_BOUND & a.COMPANION), [be.strength(-2)], AT_SIX),
        Action(SKIRMISH, [do.Wound(ROAMER)], [when.Spot(MAN), like.DISCARD_THIS]),
    ],
    # Ithilien Trap
    "4U126": [
        Trigger(on.wins(MAN), [do.AddTokens(a.THIS)], may=True),
        Action(
            MANEUVER,
            [
                do.Repeat(n.Per(n.Total("tokens", a.THIS), limit=3), [do.Exert(a.MINION)]),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Mablung
    "4U127": [
        like.spot(BOUND_MAN),
        Action(SKIRMISH, [do.Exhaust(ROAMER & a.Skirmishing(a.THIS))], [like.EXERT_THIS]),
    ],
    # New Errand
    "4C128": [
        Action(
            SKIRMISH,
            [
                do.Give(a.MINION, [be.site_number(2)]),
                do.Impose(Trigger(on.loses(a.IT), [do.Wound(a.MINION)], may=True)),
            ],
            [when.Spot(BOUND_MAN)],
        )
    ],
    # Ranger of Ithilien
    "4C130": [like.CHEAPER_AT_START, like.fighting(a.THIS, a.ROAMING & a.MINION, be.strength(2))],
    # Ranger's Bow
    "4C131": [
        Bearer(a.RING_BOUND & a.MAN),
        Action(
            SKIRMISH,
            [do.Wound((a.MAN | a.ROAMING & a.MINION) & a.Skirmishing(a.BEARER))],
            [when.Is(a.BEARER, a.Skirmishing(a.MAN | a.ROAMING & a.MINION)), do.Exert(a.BEARER)],
        ),
    ],
    # Ranger's Sword
    "4U132": [Bearer(a.ARAGORN), like.fighting(a.BEARER, a.URUK, be.strength(2))],
    # Ruins of Osgiliath
    "4R133": [
        Static(BOUND_MAN, [be.defender(1)], AT_SEVEN),
        Action(SKIRMISH, [do.Wound(a.MAN & a.MINION)], [when.Spot(BOUND_MAN), like.DISCARD_THIS]),
    ],
    # Sword of Gondor
    "4C134": [
        Bearer(a.GONDOR & a.MAN),
        like.fighting(a.BEARER, a.MAN | a.ROAMING & a.MINION, be.damage(1)),
    ],
    # War and Valor
    "4C135": [
        Action(
            SKIRMISH,
            [
                do.Choose(a.GONDOR & a.MAN),
                do.If(
                    when.Is(a.IT, a.Skirmishing(a.ROAMING & a.MINION)),
                    [do.Give(a.IT, [be.strength(3), be.damage(1)])],
                    [do.Give(a.IT, [be.strength(2)])],
                ),
            ],
        )
    ],
    # Aragorn
    "4P364": [
        Trigger(
            on.moves(),
            [
                do.Wound(a.MINION),
                do.Repeat(
                    n.Per(n.Count(a.UNBOUND & a.HOBBIT), over=1), [do.Wound(a.UpTo(1, a.MINION))]
                ),
            ],
            [when.Spot(a.UNBOUND & a.HOBBIT)],
            may=True,
        )
    ],
}
