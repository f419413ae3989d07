"""Battle of Helm's Deep: the Isengard culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Foul Horde
    "5R50": [
        like.WARG_RIDER,
        Static(a.THIS & a.Has("vitality", 3), [be.ambush(1)]),
        Static(a.THIS & a.Has("vitality", 4), [be.damage(1)]),
    ],
    # Isengard Flanker
    "5C52": [like.WARG_RIDER],
    # Isengard Rider
    "5C53": [like.WARG_RIDER],
    # Isengard Scimitar
    "5U54": [
        Bearer(a.ISENGARD & a.ORC),
        like.on_entering([do.AddTwilight(n.Count(a.SITE & a.Controlled()))]),
    ],
    # Uruk-hai Berserker
    "5U63": [
        Static(
            a.THIS & a.IN_SKIRMISH, [be.strength(n.Total("wounds", a.IN_SKIRMISH & a.CHARACTER))]
        )
    ],
    # War-warg
    "5U64": like.WARG,
    # Warg
    "5C65": like.WARG,
    # Warg-master
    "5C66": [like.on_entering([do.Play(a.ISENGARD & a.MOUNT & a.IN_DISCARD)]), like.WARG_RIDER],
    # Warg-rider
    "5C67": [like.WARG_RIDER],
    # Wolf-voices
    "5C68": [
        Action(SKIRMISH, [do.Give(a.ISENGARD & a.ORC, [be.strength(2)]), do.Heal(a.IT & a.MOUNTED)])
    ],
}
