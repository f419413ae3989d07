"""Battle of Helm's Deep: the Elven culture."""

from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import ARCHERY, REGROUP

CARDS: Declarations = {
    # Balglin
    "5U10": [like.spot(a.ELF), like.fighting(a.THIS, a.WOUNDED & a.MINION, be.ONE_WOUND)],
    # Break the Charge
    "5R11": [
        Action(
            ARCHERY,
            [do.Declare([be.fellowship_archery(2)])],
            [do.Exert(a.Some(3, a.ELF & a.COMPANION))],
        )
    ],
    # Legolas' Sword
    "5U12": [
        Bearer(a.LEGOLAS),
        Trigger(on.moves(), [do.Heal(a.LEGOLAS)], [when.Spot(a.WOUNDED & a.MINION)], may=True),
    ],
    # Taurnil
    "5U13": [
        like.spot(a.ELF),
        Static(a.SHADOW & a.POSSESSION, [be.cost(2)], when.Is(a.THIS, a.Bearing(a.RANGED_WEAPON))),
        Static(a.THIS & a.Bearing(a.RANGED_WEAPON), [be.HOLDS_FIRE]),
    ],
    # That Is No Orc Horn
    "5C14": [
        Action(REGROUP, [do.Heal(a.COMPANION), do.Liberate()], [when.Spot(a.ELF & a.COMPANION, 3)])
    ],
    # Legolas
    "5P121": [Trigger(on.WIN, [do.Heal((a.DWARF | a.ELF) & a.COMPANION & ~a.THIS)], may=True)],
}
