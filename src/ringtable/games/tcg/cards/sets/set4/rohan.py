"""The Two Towers: the Rohan culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.terms import FELLOWSHIP, SKIRMISH, TURN

CARDS: Declarations = {
    # Brego
    "4U263": [
        like.spot(a.ROHAN & a.MAN),
        Bearer(a.MAN | a.ELF | a.WIZARD),
        like.on_entering([do.Heal(a.BEARER)]),
        like.CHARGE,
    ],
    # Elite Rider
    "4C265": [like.CHEAPER_AT_START, like.fighting(a.THIS, a.WOUNDED & a.MINION, be.strength(2))],
    # Éomer
    "4C266": [
        Static(a.THIS, [be.cost(-1)], when.Spot(a.ROHAN & a.MAN)),
        Trigger(on.TURN_START, [do.Heal(a.ROHAN & a.ALLY)], may=True),
    ],
    # Éowyn
    "4C270": [like.shield(a.UNBOUND & a.COMPANION, like.EXERT_THIS, do.AddTwilight(1))],
    # Guma
    "4C277": [like.HOMELESS, Action(FELLOWSHIP, [do.Heal(a.ROHAN & a.MAN)], [like.EXERT_THIS])],
    # Heavy Chain
    "4C278": [Bearer(a.MAN), Static(a.BEARER, [be.TRIPLE])],
    # Herugrim
    "4U280": [Bearer(a.THEODEN), Static(a.BEARER, [be.damage(1)])],
    # An Honorable Charge
    "4U282": [
        like.boost_by_spotting(a.UNBOUND & a.COMPANION, n.Per(n.Count(a.ROHAN & a.MAN), limit=3))
    ],
    # Horse of Rohan
    "4C283": [like.spot(a.ROHAN & a.MAN), Bearer(a.MAN | a.ELF | a.WIZARD), like.CHARGE],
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
    # Weland
    "4U295": [
        like.HOMELESS,
        Action(FELLOWSHIP, [do.Heal(a.MOUNTED & a.COMPANION)], [like.EXERT_THIS]),
    ],
    # Well Stored
    "4U296": [Trigger(on.start(phase=FELLOWSHIP), [do.Heal(a.Keyword("villager"))], may=True)],
    # Work for the Sword
    "4C297": [
        Action(
            SKIRMISH,
            [do.Give(a.ROHAN & a.MAN, [be.strength(2), be.damage(like.better(0, 2, a.MOUNTED))])],
        )
    ],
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
