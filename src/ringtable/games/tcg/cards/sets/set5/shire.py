"""Battle of Helm's Deep: the Shire culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Declarations, Static

CARDS: Declarations = {
    # Sam
    "5U115": [
        Static(a.THIS, [be.TRIPLE], when.Both([when.Spot(a.FRODO), when.Spot(a.SMEAGOL)])),
        like.HEIR,
    ],
}
