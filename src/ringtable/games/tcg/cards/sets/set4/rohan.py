"""The Two Towers: the Rohan culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH, TURN

MAN, VILLAGER, EOMER = a.ROHAN & a.MAN, a.Keyword("villager"), a.Title("Éomer")

CARDS: Declarations = {
    # Aldor
    "4R262": [
        Action(
            ARCHERY,
            [do.Declare([be.fellowship_archery(1)])],
            [when.Spot(VILLAGER), like.EXERT_THIS],
        )
    ],
    # Brego
    "4U263": [
        like.spot(a.ROHAN & a.MAN),
        Bearer(a.MAN | a.ELF | a.WIZARD),
        like.on_entering([do.Heal(a.BEARER)]),
        like.CHARGE,
    ],
    # Ceorl
    "4U264": [
        Response(
            on.On(moment.ABOUT_TO_CONTROL, a.SITE, player="opponent"),
            [do.Prevent()],
            [like.EXERT_THIS, do.Exert(VILLAGER)],
        )
    ],
    # Elite Rider
    "4C265": [like.CHEAPER_AT_START, like.fighting(a.THIS, a.WOUNDED & a.MINION, be.strength(2))],
    # Éomer
    "4C266": [
        Static(a.THIS, [be.cost(-1)], when.Spot(a.ROHAN & a.MAN)),
        Trigger(on.TURN_START, [do.Heal(a.ROHAN & a.ALLY)], may=True),
    ],
    # Éomer
    "4R267": [
        Static(a.THIS, [be.cost(-1)], when.Spot(MAN)),
        Static(
            a.THIS, [be.strength(n.Per(n.Total("wounds", a.MINION & a.Skirmishing(a.THIS)), 2))]
        ),
    ],
    # Éomer's Spear
    "4U268": [Bearer(MAN), Static(a.BEARER & EOMER & a.MOUNTED, [be.damage(2)])],
    # Éothain
    "4R269": [Trigger(on.moves(a.PLAINS), [do.Exert(a.Each(a.MINION))])],
    # Éowyn
    "4C270": [like.shield(a.UNBOUND & a.COMPANION, like.EXERT_THIS, do.AddTwilight(1))],
    # Éowyn
    "4R271": [
        Response(
            on.wound(a.THIS & a.EXHAUSTED, phase=SKIRMISH), [do.Prevent()], [like.from_hand(2)]
        )
    ],
    # Éowyn's Sword
    "4R272": [Bearer(a.Title("Éowyn")), Static(a.BEARER, [be.damage(1)], when.Spot(VILLAGER))],
    # Fight for the Villagers
    "4C273": [like.boost_if_spotted(MAN, 2, 3, when.Spot(VILLAGER))],
    # Firefoot
    "4R274": [Bearer(MAN), Static(a.BEARER & EOMER, [be.defender(1)]), like.CHARGE],
    # Forth Eorlingas!
    "4U275": [
        Action(
            MANEUVER,
            [do.Give(a.COMPANION & a.Signet("theoden"), [be.defender(1)], REGROUP)],
            [do.Exert(a.THEODEN)],
        )
    ],
    # Fortress Never Fallen
    "4U276": [
        Trigger(on.wins(MAN), [do.AddTokens(a.THIS)], may=True),
        Action(
            REGROUP,
            [
                do.Discard(a.Some(n.Total("tokens", a.THIS), a.SHADOW & a.CONDITION)),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Guma
    "4C277": [like.HOMELESS, Action(FELLOWSHIP, [do.Heal(a.ROHAN & a.MAN)], [like.EXERT_THIS])],
    # Heavy Chain
    "4C278": [Bearer(a.MAN), Static(a.BEARER, [be.TRIPLE])],
    # Helm! Helm!
    "4R279": [
        Action(REGROUP, [do.Either([do.Liberate(), do.Draw(3)])], [when.Spot(a.MOUNTED & MAN, 2)])
    ],
    # Herugrim
    "4U280": [Bearer(a.THEODEN), Static(a.BEARER, [be.damage(1)])],
    # Hlafwine
    "4C281": [like.HOMELESS, like.boost(MAN, 2, like.EXERT_THIS)],
    # An Honorable Charge
    "4U282": [
        like.boost_by_spotting(a.UNBOUND & a.COMPANION, n.Per(n.Count(a.ROHAN & a.MAN), limit=3))
    ],
    # Horse of Rohan
    "4C283": [like.spot(a.ROHAN & a.MAN), Bearer(a.MAN | a.ELF | a.WIZARD), like.CHARGE],
    # King's Mail
    "4R284": [
        Bearer(MAN),
        Static(a.BEARER, [be.ONE_WOUND]),
        Static(a.BEARER & a.THEODEN & ~a.IN_SKIRMISH, [be.NO_WOUNDS]),
    ],
    # Léod
    "4U285": [like.HOMELESS, like.boost(a.MOUNTED & a.COMPANION, 2, like.EXERT_THIS)],
    # Rider of Rohan
    "4C286": [
        Action(
            SKIRMISH,
            [do.Exert(a.MINION & a.Skirmishing(a.UNBOUND & a.COMPANION))],
            [when.Is(a.THIS, a.MOUNTED), like.EXERT_THIS],
        )
    ],
    # Rider's Mount
    "4C287": [Bearer(a.ROHAN & a.MAN), like.CHARGE],
    # Rider's Spear
    "4C288": [Bearer(a.ROHAN & a.MAN), Static(a.BEARER & a.MOUNTED, [be.damage(1)])],
    # Simbelmynë
    "4R289": [
        Action(
            FELLOWSHIP,
            [do.Play(a.ROHAN & (a.CHARACTER | a.POSSESSION) & a.IN_DECK)],
            [when.Either([when.Spot(MAN, 2), when.Spot(a.Keyword("valiant") & MAN)])],
        )
    ],
    # Supplies of the Mark
    "4R290": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.ROHAN & a.ALLY)],
            [do.AddTwilight(2), do.ToDeck(VILLAGER & a.IN_HAND)],
        )
    ],
    # Sword of Rohan
    "4C291": [Bearer(MAN), like.fighting(a.BEARER, a.URUK, be.damage(1))],
    # Théoden
    "4C292": [Action(REGROUP, [do.Liberate()], [when.Spot(a.ROHAN & a.ALLY), like.EXERT_THIS])],
    # Valleys of the Mark
    "4R293": [
        Trigger(
            on.played(a.ROAMING & a.MINION), [do.Exert(a.SUBJECT)], [when.Spot(VILLAGER)], may=True
        )
    ],
    # Weapon Store
    "4R294": [Action(FELLOWSHIP, [do.Play(a.HAND_WEAPON & a.IN_DISCARD)], [do.Exert(MAN)])],
    # Weland
    "4U295": [
        like.HOMELESS,
        Action(FELLOWSHIP, [do.Heal(a.MOUNTED & a.COMPANION)], [like.EXERT_THIS]),
    ],
    # Well Stored
    "4U296": [Trigger(on.start(phase=FELLOWSHIP), [do.Heal(a.Keyword("villager"))], may=True)],
    # Work for the Sword
    "4C297": [like.boost_with_damage(a.ROHAN & a.MAN, 2, like.better(0, 2, a.MOUNTED))],
    # Théoden
    "4P365": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.COMPANION & a.Bearing(a.IT))],
            [do.Play(a.ROHAN & a.POSSESSION & a.IN_HAND, onto=a.ROHAN & a.COMPANION)],
            limit=1,
            per=TURN,
        )
    ],
}
