"""The Two Towers: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

HOARD = a.DWARVEN & a.CONDITION
STOW = do.Stack(a.FREE & a.IN_HAND, a.THIS)

CARDS: Declarations = {
    # Axe of Erebor
    "4R41": [
        Bearer(a.GIMLI),
        Static(a.BEARER, [be.damage(1)]),
        like.boost(a.GIMLI, 1, do.Either([do.Discard(HOARD), do.Discard(a.StackedOn(HOARD))])),
    ],
    # Best Company
    "4C42": [like.boost(a.DWARF, like.better(2, 4, a.At(a.BATTLEGROUND)))],
    # Come Here Lad
    "4U43": [Action(FELLOWSHIP, [do.Choose(HOARD & a.Holding(a.CARD)), do.Stack(a.Top(2), a.IT)])],
    # Courtesy of My Hall
    "4C44": [
        Trigger(on.PLAYED, [do.Stack(a.IN_DISCARD, a.THIS)]),
        Action(FELLOWSHIP, [do.Heal(a.DWARF)], [do.Discard(a.FREE & a.StackedOn(a.THIS))]),
    ],
    # Dwarven Foresight
    "4R45": [Action(FELLOWSHIP, [do.Take(a.FREE & a.StackedOn(HOARD))], [when.Spot(a.DWARF)])],
    # Ever My Heart Rises
    "4R46": [
        Trigger(on.PLAYED, [do.Reveal(a.Top(6)), do.Stack(a.Each(a.SHOWN), a.THIS)]),
        Action(
            FELLOWSHIP,
            [do.Take(a.FREE & a.StackedOn(a.THIS))],
            [when.Spot(a.DWARF), do.Discard(a.Top(1))],
        ),
    ],
    # From the Armory
    "4U47": [Action(SKIRMISH, [do.Give(a.IT, [be.WOUNDS_PREVENTED])], [STOW, do.Exert(a.DWARF)])],
    # Gimli
    "4R48": [Static(a.THIS, [be.strength(n.Count(a.UNBOUND & a.HOBBIT & a.COMPANION))])],
    # Gimli
    "4C49": [like.boost(a.UNBOUND & a.COMPANION, like.better(1, 2, a.LEGOLAS), like.EXERT_THIS)],
    # Here Is Good Rock
    "4C50": [Action(SKIRMISH, [do.Give(a.DWARF, [be.damage(1)])], [STOW])],
    # Khazâd Ai-mênu
    "4C51": [
        Action(
            SKIRMISH,
            [
                do.IfSpotted(
                    [when.Spot(a.LEGOLAS)],
                    [do.Give(a.DWARF, [be.strength(3), be.damage(1)])],
                    [do.Give(a.DWARF, [be.strength(2)])],
                )
            ],
        )
    ],
    # My Axe Is Notched
    "4R52": [
        Trigger(on.wins(a.GIMLI), [do.AddTokens(a.THIS)]),
        Static(
            a.GIMLI,
            [
                be.strength(
                    n.Per(
                        n.Least(
                            [n.Total("tokens", a.THIS), n.Total("tokens", a.Title("Final Count"))]
                        ),
                        limit=3,
                    )
                )
            ],
        ),
    ],
    # Quick As May Be
    "4U53": [
        Action(
            MANEUVER,
            [do.Wound(a.MINION)],
            [when.Spot(a.DWARF & a.COMPANION), when.Spot(a.ELF & a.COMPANION)],
        )
    ],
    # Rest by Blind Night
    "4R54": [Action(REGROUP, [do.ToDeck(a.UpTo(0, HOARD), "deck", with_stacked=True)])],
    # Restless Axe
    "4R55": [
        Action(
            REGROUP,
            [do.ToDeck(HOARD, "deck", with_stacked=True), do.Repeat(n.DONE, [do.Exert(a.MINION)])],
            [do.Exert(a.DWARF)],
        )
    ],
    # Search Far and Wide
    "4C56": [Action(FELLOWSHIP, [do.Draw(2)], [when.Spot(a.DWARF), do.Discard(a.Top(1))])],
    # Stout and Strong
    "4U57": [
        Trigger(on.wins(a.DWARF), [do.AddTokens(a.THIS)], may=True),
        Action(
            SKIRMISH,
            [
                do.Give(
                    a.UNBOUND & a.COMPANION,
                    [be.strength(n.Per(n.Total("tokens", a.THIS), limit=3))],
                ),
                like.DISCARD_THIS,
            ],
        ),
    ],
}
