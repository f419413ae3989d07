"""The Fellowship of the Ring: the Elven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Borrow,
    Declarations,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH, TURN


def _home_guard(site: int) -> Action:
    joins = do.Give(a.IT, [be.strength(3), be.PARTICIPATES], REGROUP)
    return Action(MANEUVER, [joins], [do.Exert(a.ELF & a.ALLY & a.Home(site))])


_ARCHER_EXERTS = [when.Is(a.BEARER, a.ARCHER), do.Exert(a.BEARER)]


CARDS: Declarations = {
    # Ancient Enmity
    "1U29": [
        Action(
            SKIRMISH,
            [
                do.Give(a.ELF, [be.strength(1)]),
                do.Impose(
                    Trigger(
                        on.loses(a.MINION, a.IT, once_each=True),
                        [do.As("that-player", [do.Discard(a.AtRandom(2))])],
                    )
                ),
            ],
        )
    ],
    # Arwen
    "1R30": [like.fighting(a.THIS, a.NAZGUL, be.strength(3))],
    # Asfaloth
    "1U31": [
        Bearer(a.ELF),
        Static(a.THIS & a.BorneBy(a.Title("Arwen")), [be.cost(-2)]),
        Static(a.BEARER & a.At(a.PLAINS), [be.strength(2)]),
        Whenever(when.Is(a.BEARER, a.At(a.UNDERGROUND)), [like.DISCARD_THIS]),
    ],
    # Border Defenses
    "1C32": [like.boost(a.ELF, like.better(2, 4, a.Skirmishing(a.ARCHER)))],
    # Bow of the Galadhrim
    "1R33": [Bearer(a.LEGOLAS), Trigger(on.wins(a.LEGOLAS), [do.Wound(a.MINION)], may=True)],
    # Celeborn
    "1R34": [Action(FELLOWSHIP, [do.Heal(a.ELVEN & a.ALLY)], [like.EXERT_THIS])],
    # The Council of Elrond
    "1R35": [Action(FELLOWSHIP, [do.Play(a.TALE & a.IN_DECK)], [when.Spot(a.ELF)])],
    # Curse Their Foul Feet!
    "1R36": [
        Action(
            FELLOWSHIP,
            [
                do.As(
                    "opponent",
                    [
                        do.Reveal(a.Each(a.IN_HAND)),
                        do.Discard(a.Some(n.Count(a.ORC & a.SHOWN), a.IN_HAND)),
                    ],
                )
            ],
            [do.Exert(a.ELF)],
        )
    ],
    # Defiance
    "1C37": [like.boost(a.ELF, like.better(2, 4, a.Skirmishing(a.NAZGUL)))],
    # Double Shot
    "1R38": [
        Action(
            ARCHERY,
            [do.Declare([be.fellowship_archery(1)])],
            [when.Spot(a.ELF & a.ARCHER & a.COMPANION)],
        )
    ],
    # Elf-song
    "1C39": [Action(FELLOWSHIP, [do.RemoveBurdens()], [when.Spot(a.ELF)])],
    # Elrond
    "1R40": [
        like.spot(a.GANDALF | a.ELF),
        Trigger(on.TURN_START, [do.Heal(a.Each(a.ALLY & a.Home(3)))]),
        Action(FELLOWSHIP, [do.Draw()], [like.EXERT_THIS]),
    ],
    # Elven Bow
    "1C41": [Bearer(a.ELF), Static(a.BEARER, [be.ARCHER])],
    # Elven Cloak
    "1C42": [like.spot(a.ELF), Bearer(a.COMPANION), Static(None, [be.minion_archery(-1)])],
    # Far-seeing Eyes
    "1C43": [Trigger(on.played(a.ELF, player="you"), [do.As("opponent", [like.from_hand(1)])])],
    # Foul Creation
    "1U44": [
        Action(
            FELLOWSHIP,
            [like.REVEAL_HAND, do.May([do.Draw(2)], [do.Discard(a.ISENGARD & a.MINION & a.SHOWN)])],
            [do.Exert(a.ELF)],
        )
    ],
    # Galadriel
    "1R45": [
        Trigger(on.TURN_START, [do.Heal(a.Each(a.ALLY & a.Home(6)))]),
        Action(FELLOWSHIP, [do.Play(a.ELF & a.IN_HAND, free=True)], [like.EXERT_THIS]),
    ],
    # Gift of Boats
    "1U46": [
        ToPlay([do.Exert(a.ELF & a.ALLY)]),
        Trigger(on.leaves(a.RIVER, phase=FELLOWSHIP), [do.Declare([be.move_limit(1)], TURN)]),
    ],
    # Gwemegil
    "1R47": [
        Bearer(a.Title("Arwen")),
        Static(a.BEARER, [be.damage(1)]),
        like.boost(a.BEARER, 1, do.Either([do.Exert(a.BEARER), like.from_hand(2)])),
    ],
    # Haldir
    "1U48": [
        like.spot(a.ELF),
        Static(a.THIS, [be.strength(2)], when.At(a.Numbered(6, 8, "fellowship"))),
    ],
    # The Last Alliance of Elves and Men
    "1R49": [
        Bearer(a.GONDOR & a.MAN, one_each=True),
        Static(a.BEARER, [be.strength(n.Per(n.Count(a.ELF), limit=3))]),
    ],
    # Legolas
    "1R50": [
        Action(ARCHERY, [do.Wound(a.MINION), do.Give(a.THIS, [be.HOLDS_FIRE])], [like.EXERT_THIS])
    ],
    # Legolas
    "1U51": [like.fighting(a.THIS, a.NAZGUL, be.strength(3))],
    # Lightfootedness
    "1C52": [
        Action(ARCHERY, [do.Declare([be.minion_archery(-1)])], [when.Spot(a.ELF & a.COMPANION)])
    ],
    # Lórien Elf
    "1C53": [like.spot(a.ELF)],
    # Mallorn-trees
    "1U54": [Action(FELLOWSHIP, [do.ToDeck(a.IT)], [do.Reveal(a.ELVEN & a.IN_HAND)])],
    # The Mirror of Galadriel
    "1R55": [
        Static(a.ELF & a.ALLY & a.Home(6), [be.strength(1)]),
        Action(
            MANEUVER,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(2), look=True)], holding=7),
                do.Discard(a.SHOWN),
            ],
            [do.Exert(a.Title("Galadriel"))],
        ),
    ],
    # Orophin
    "1U56": [Action(ARCHERY, [do.Wound(a.URUK)], [like.EXERT_THIS])],
    # Rúmil
    "1U57": [Action(ARCHERY, [do.Wound(a.ORC)], [like.EXERT_THIS])],
    # The Seen and the Unseen
    "1C58": [Action(FELLOWSHIP, [do.Discard(a.CONDITION)], [do.Exert(a.Some(2, a.ELF))])],
    # Shoulder to Shoulder
    "1C59": [
        Action(MANEUVER, [do.Heal(a.ELF)], [do.AddTwilight(1), do.Exert(a.DWARF)]),
        Action(MANEUVER, [do.Heal(a.DWARF)], [do.AddTwilight(1), do.Exert(a.ELF)]),
    ],
    # Silinde
    "1U60": [Borrow(a.SITE & a.YOURS & a.Numbered(3, 3, "fellowship"))],
    # Songs of the Blessed Realm
    "1C61": [Trigger(on.played(a.ELVEN & a.TALE, player="you"), [do.RemoveBurdens()], may=True)],
    # The Splendor of Their Banners
    "1R62": [
        Bearer(a.ELF & a.COMPANION),
        Action(ARCHERY, [do.Declare([be.fellowship_archery(1)])], _ARCHER_EXERTS),
    ],
    # Stand Against Darkness
    "1U63": [
        Action(
            MANEUVER,
            [do.Discard(a.SAURON & (a.MINION | a.CONDITION | a.POSSESSION))],
            [do.Exert(a.ELF)],
        )
    ],
    # Support of the Last Homely House
    "1U64": [_home_guard(3)],
    # Swan-ship of the Galadhrim
    "1U65": [_home_guard(6)],
    # The Tale of Gil-galad
    "1R66": [Bearer(a.ELF), like.boost(a.BEARER, 2, like.DISCARD_THIS)],
    # Uruviel
    "1C67": [Borrow(a.SITE & a.YOURS & a.Numbered(6, 6, "fellowship"))],
    # The White Arrows of Lórien
    "1C68": [
        Bearer(a.ELF & a.COMPANION),
        Action(ARCHERY, [do.As("opponent", [do.Discard(a.AtRandom(2))])], _ARCHER_EXERTS),
    ],
}
