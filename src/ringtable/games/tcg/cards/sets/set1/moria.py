"""The Fellowship of the Ring: the Moria culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Trigger
from ringtable.games.tcg.terms import SHADOW, SKIRMISH

CARDS: Declarations = {
    # Drums in the Deep
    "1C168": [like.boost(a.MORIA & a.ORC, like.better(2, 4, a.Skirmishing(a.DWARF)))],
    # Goblin Marksman
    "1C176": [],
    # Goblin Patrol Troop
    "1C177": [],
    # Goblin Runner
    "1U178": [like.on_entering([do.AddTwilight(2)])],
    # Goblin Scavengers
    "1C179": [like.on_entering([do.Play(a.WEAPON & a.IN_DISCARD, onto=a.MORIA & a.ORC & a.YOURS)])],
    # Goblin Scimitar
    "1C180": [Bearer(a.MORIA & a.ORC), like.on_entering([do.Draw()])],
    # Goblin Sneak
    "1U181": [like.on_entering([do.ToDeck(a.MORIA & a.ORC & a.IN_DISCARD)])],
    # Goblin Spear
    "1C182": [
        Bearer(a.MORIA & a.MINION),
        Trigger(
            on.kills(a.BEARER, a.COMPANION, SKIRMISH),
            [do.AddBurdens(n.Or(1, 2, when.Is(a.SUBJECT, a.HOBBIT)))],
        ),
    ],
    # Host of Thousands
    "1C187": [Action(SHADOW, [do.Play(a.MORIA & a.ORC & a.IN_DISCARD)])],
    # The Long Dark
    "1U188": [
        Trigger(
            on.moves(a.Numbered(4, 5, "fellowship")),
            [do.AddTwilight(n.Per(n.Count(a.DWARF & a.COMPANION), 2))],
        ),
        like.boost(a.MORIA & a.ORC & a.YOURS, 2, like.DISCARD_THIS),
    ],
    # Moria Scout
    "1C191": [Trigger(on.PLAYED, [do.AddTwilight(2)], [when.Spot(a.ELF)])],
    # They Are Coming
    "1C196": [
        Action(
            SHADOW,
            [do.Play(a.MORIA & a.ORC & a.IN_DISCARD, supplied=a.MORIA & a.ORC & a.IN_HAND)],
            [like.from_hand(3)],
        )
    ],
}
