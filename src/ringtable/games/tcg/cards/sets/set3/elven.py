"""Realms of the Elf-lords: the Elven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Arwen
    "3U7": [like.shield(a.RING_BEARER, like.from_hand(3))],
    # Arwen
    "3R8": [
        Static(
            a.MINION & a.Skirmishing(a.THIS),
            [be.strength(-3)],
            when.Spot(a.ELVEN & a.ALLY & a.Home(3), 3),
        )
    ],
    # Beren and Lúthien
    "3U9": [
        Action(
            SKIRMISH,
            [
                do.Discard(a.Top(1, bottom=True)),
                do.If(
                    when.Is(a.IT, a.ELVEN),
                    [do.Give(a.MINION & a.Skirmishing(a.ELF), [be.strength(-1)])],
                ),
            ],
            [do.Exert(a.ELVEN & a.ALLY)],
        )
    ],
    # Calaglin
    "3U10": [Action(REGROUP, [do.Wound(a.MINION)], [like.EXERT_THIS])],
    # Cast It Into the Fire!
    "3C11": [
        Action(
            MANEUVER,
            [do.As("each-opponent", [like.from_hand(1)]), do.Draw(n.DONE)],
            [when.Spot(a.ELF)],
        )
    ],
    # Dínendal
    "3U12": [Action(REGROUP, [do.RemoveTwilight(2)], [like.EXERT_THIS])],
    # Elrond
    "3R13": [
        Trigger(on.TURN_START, [do.Heal(a.ALLY & a.Home(3)), do.May([do.Heal(a.IT)])], may=True),
        Action(REGROUP, [do.Heal(a.COMPANION)], [do.Exert(a.THIS, 2)]),
    ],
    # Erestor
    "3C14": [
        like.spot(a.ELF),
        Response(
            on.wound(a.ELF, killer=a.SAURON & (a.MINION | a.EVENT)),
            [do.Prevent()],
            [like.EXERT_THIS],
        ),
    ],
    # Forests of Lothlórien
    "3R15": [Trigger(on.moves(), [do.Wound(a.MINION)], [when.Spot(a.ELVEN & a.ALLY, 3)], may=True)],
    # Friends of Old
    "3C16": [
        Action(
            FELLOWSHIP,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.Heal(a.Some(n.Total("cost", a.SHOWN), a.ELVEN & a.ALLY)),
            ],
        )
    ],
    # Galadriel
    "3R17": [
        Trigger(on.TURN_START, [do.Heal(a.ELF)], may=True),
        Action(FELLOWSHIP, [do.PlaySite(only=a.FOREST)], [like.EXERT_THIS]),
    ],
    # Galdor
    "3U18": [
        like.spot(a.ELF),
        Action(REGROUP, [do.Take(a.MINION)], [when.Spot(a.MINION), like.EXERT_THIS]),
    ],
    # Gift of the Evenstar
    "3R19": [
        like.spot(a.Title("Arwen")),
        Bearer(a.ARAGORN),
        like.boost(
            a.MINION & a.Skirmishing(a.BEARER),
            -1,
            do.Either([do.Exert(a.BEARER), like.from_hand(2)]),
        ),
    ],
    # Golradir
    "3U20": [like.spot(a.ELF), like.boost(a.ORC, -1, like.EXERT_THIS)],
    # Long-knives of Legolas
    "3R21": [Bearer(a.LEGOLAS), like.fighting(a.ORC | a.URUK, a.BEARER, be.strength(-2))],
    # Master of Healing
    "3C22": [
        Action(
            [FELLOWSHIP, REGROUP],
            [do.Heal(a.COMPANION | a.ALLY)],
            [when.Either([when.Spot(a.Title("Elrond")), when.Spot(a.ELVEN & a.ALLY, 2)])],
        )
    ],
    # Nenya
    "3R23": [
        Bearer(a.Title("Galadriel")),
        Trigger(
            on.start(phase=REGROUP), [do.Discard(a.UpTo(2, a.IN_HAND)), do.Draw(n.DONE)], may=True
        ),
    ],
    # Phial of Galadriel
    "3U24": [
        ToPlay([do.Exert(a.ELF)]),
        Bearer(a.RING_BEARER),
        Static(a.BEARER, [be.resistance(2)]),
    ],
    # Saelbeth
    "3U25": [like.spot(a.ELF), like.boost(a.URUK, -1, like.EXERT_THIS)],
    # Something Draws Near
    "3U26": [
        Action(
            [FELLOWSHIP, MANEUVER],
            [do.Discard(a.ISENGARD & (a.POSSESSION | a.ARTIFACT))],
            [do.Exert(a.ELF)],
        )
    ],
    # Vilya
    "3R27": [
        Bearer(a.Title("Elrond")),
        Action(
            MANEUVER,
            [do.Take(a.SHADOW & a.CONDITION)],
            [when.Spot(a.SHADOW & a.CONDITION), do.Exert(a.BEARER, 2)],
        ),
    ],
    # Voice of Nimrodel
    "3C28": [
        Action(SKIRMISH, [do.CancelSkirmish(a.IT)], [do.Exert(a.ELF & a.At(a.RIVER | a.FOREST))])
    ],
    # Legolas
    "3P121": [Static(None, [be.fellowship_archery(1)], when.At(a.RIVER | a.FOREST))],
}
