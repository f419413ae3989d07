"""Battle of Helm's Deep: the Raider culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Army of Haradrim
    "5R70": [
        Action(SKIRMISH, [do.Play(a.RAIDER & a.MOUNT & a.IN_DISCARD)], [do.RemoveTwilight(3)])
    ],
    # Mûmak
    "5C73": [
        Bearer(like.SOUTHRON),
        Static(a.BEARER, [be.FIERCE]),
        Trigger(on.wins(a.BEARER), [do.AddTwilight(2)], may=True),
    ],
    # Southron Marcher
    "5C74": [Static(a.THIS, [be.cost(-2)], when.Spot(like.SOUTHRON))],
    # Southron Runner
    "5C75": [Static(a.THIS, [be.cost(-2)], when.Spot(like.SOUTHRON))],
    # Southron Traveler
    "5C76": [like.shield(like.SOUTHRON, do.RemoveTwilight(3))],
}
