"""The Fellowship of the Ring: the Dwarven culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP

CARDS: Declarations = {
    # Axe Strike
    "1C3": [like.boost(a.DWARF, like.better(2, 3, a.Bearing(a.DWARVEN & a.HAND_WEAPON)))],
    # Dwarf Guard
    "1C7": [like.spot(a.DWARF)],
    # Dwarven Armor
    "1C8": [Bearer(a.DWARF), Static(a.BEARER, [be.TRIPLE])],
    # Dwarven Axe
    "1C9": [
        Bearer(a.DWARF),
        Trigger(on.loses(a.MINION, a.BEARER), [do.As("that-player", [do.Discard(a.Top(1))])]),
    ],
    # Farin
    "1C11": [like.spot(a.DWARF), like.fighting(a.THIS, a.ORC, be.strength(2))],
    # Gimli
    "1U12": [
        Action(FELLOWSHIP, [do.ToDeck(a.IN_HAND)], [when.Under(n.TWILIGHT, 2), do.AddTwilight(2)])
    ],
    # Here Lies Balin, Son of Fundin
    "1C19": [
        Action(
            MANEUVER,
            [do.Either([do.Wound(a.Some(2, a.ORC)), do.Wound(a.ORC, 2)])],
            [do.Exert(a.DWARF)],
        )
    ],
    # Lord of Moria
    "1C21": [Static(a.DWARF, [be.damage(1)])],
    # Stairs of Khazad-dûm
    "1C24": [like.fighting(a.DWARF, a.MORIA & a.MINION, be.strength(1))],
    # Still Draws Breath
    "1C25": [Response(on.wins(a.DWARF), [do.Heal(a.SUBJECT)])],
    # Their Halls of Stone
    "1C26": [like.boost(a.DWARF, n.Or(2, 4, when.At(a.UNDERGROUND)))],
    # Thrarin
    "1U27": [Action(MANEUVER, [do.Give(a.THIS, [be.PARTICIPATES], REGROUP)], [like.EXERT_THIS])],
}
