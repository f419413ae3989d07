"""The Two Towers: the Isengard culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.terms import SHADOW, SKIRMISH

CARDS: Declarations = {
    # Broad-bladed Sword
    "4C142": [Bearer(a.URUK), Static(a.BEARER, [be.NO_WOUNDS], when.No(when.During(SKIRMISH)))],
    # Ferocity
    "4C151": [like.boost(a.URUK, n.Or(2, 3, when.At(a.BATTLEGROUND)))],
    # Orthanc Warrior
    "4C165": [],
    # Still They Came
    "4C175": [like.boost(a.URUK & ~a.IT, 3, do.Exert(a.URUK & ~a.ASSIGNED))],
    # Uruk Defender
    "4C184": [like.boost(a.URUK & ~a.THIS, 2, when.At(a.BATTLEGROUND), like.EXERT_THIS)],
    # Uruk Fanatic
    "4C185": [Static(a.THIS, [be.FIERCE], when.Spot(a.IN_DEAD_PILE, 3))],
    # Uruk Rear Guard
    "4C191": [like.boost(a.URUK & ~a.THIS, 1, when.At(a.BATTLEGROUND), like.EXERT_THIS)],
    # Uruk Regular
    "4C192": [
        Action(
            SHADOW,
            [do.Play(a.URUK & a.IN_HAND, discount=n.Count(a.URUK & ~a.THIS))],
            [like.EXERT_THIS],
        )
    ],
    # Uruk Stalker
    "4C197": [like.ALLY_HAS_FALLEN],
}
