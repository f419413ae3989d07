"""The Fellowship of the Ring: the Moria culture."""

from ringtable.games.tcg import moment, stat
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
from ringtable.games.tcg.terms import ARCHERY, ASSIGNMENT, SHADOW, SKIRMISH

_ORC = a.MORIA & a.ORC
_MINION = a.MORIA & a.MINION
_TROLL = a.Title("Cave Troll of Moria")

CARDS: Declarations = {
    # Ancient Chieftain
    "1R163": [Static(a.THIS, [be.strength(n.Count(_ORC & ~a.THIS))])],
    # Bitter Hatred
    "1U164": [Action(ARCHERY, [do.Wound(a.ELF)], [when.Spot(a.MORIA & a.ARCHER)])],
    # Cave Troll of Moria
    "1R165": [like.spot(_ORC), Static(a.THIS, [be.cost(-3)], when.At(a.UNDERGROUND))],
    # Cave Troll's Hammer
    "1R166": [Bearer(_TROLL), Static(a.BEARER, [be.damage(1)])],
    # Denizens Enraged
    "1R167": [
        Action(
            SKIRMISH,
            [
                do.Choose(_ORC),
                do.SpotX(
                    n.Per(n.Count(_ORC & ~a.IT), limit=4), [do.Give(a.IT, [be.strength(n.X)])]
                ),
            ],
        )
    ],
    # Drums in the Deep
    "1C168": [like.boost(a.MORIA & a.ORC, like.better(2, 4, a.Skirmishing(a.DWARF)))],
    # The End Comes
    "1R169": [
        Action(
            ASSIGNMENT,
            [do.As("free", [do.Assign(a.MINION, a.RING_BEARER)])],
            [when.Spot(_MINION, 5)],
        )
    ],
    # Fool of a Took!
    "1R170": [
        Action(
            SHADOW,
            [do.Again([do.Reveal(a.Top(1)), do.Take(a.IT)], so_long_as=when.Is(a.IT, _MINION))],
            [when.Spot(a.HOBBIT & ~a.RING_BEARER)],
        )
    ],
    # Frenzy
    "1C171": [Action(ASSIGNMENT, [do.Assign(_ORC, a.EXHAUSTED & a.COMPANION & ~a.RING_BEARER)])],
    # Goblin Archer
    "1R172": [Static(None, [be.fellowship_archery(-6)], when.Spot(_ORC & ~a.THIS))],
    # Goblin Armory
    "1R173": [
        Trigger(on.played(a.MORIA & a.WEAPON, player="you"), [do.AddTwilight(1)]),
        like.shield(_ORC, like.DISCARD_THIS),
    ],
    # Goblin Backstabber
    "1C174": [
        Static(a.THIS & a.IN_SKIRMISH, [be.damage(2)], when.Is(_ORC & ~a.THIS, a.IN_SKIRMISH))
    ],
    # Goblin Domain
    "1R175": [
        like.spot(_MINION),
        Static(
            a.COMPANION, [be.Mod(stat.ENTERS_EXHAUSTED)], when.At(a.Numbered(4, 9, "fellowship"))
        ),
    ],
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
    # Goblin Swarms
    "1R183": [
        Response(on.wins(_ORC & a.YOURS), [do.Stack(a.SUBJECT, a.THIS)]),
        Action(SHADOW, [do.Play(a.ORC & a.StackedOn(a.THIS))]),
    ],
    # Goblin Wallcrawler
    "1C184": [
        Static(a.THIS, [be.strength(2)], when.At(a.UNDERGROUND)),
        Static(None, [be.fellowship_archery(-1)], when.Spot(_ORC & ~a.THIS)),
    ],
    # Goblin Warrior
    "1C185": [like.on_entering([do.Discard(a.DWARVEN & (a.ALLY | a.CONDITION))])],
    # Guard Commander
    "1R186": [like.boost(_ORC, 2, do.RemoveTwilight(3))],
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
    # Lost to the Goblins
    "1R189": [
        Response(
            [on.On(moment.EXERTED, a.RING_BEARER), on.On(moment.WOUNDED, a.RING_BEARER)],
            [
                do.SpotX(
                    n.Count(_MINION),
                    [
                        do.Discard(a.Top(n.X)),
                        do.AddBurdens(n.Per(n.Count(a.SHADOW & a.IT), limit=3)),
                    ],
                )
            ],
        )
    ],
    # Moria Axe
    "1R190": [
        Bearer(_ORC),
        Static(a.BEARER, [be.damage(1)]),
        like.boost(a.BEARER, 2, do.Exert(a.BEARER)),
    ],
    # Moria Scout
    "1C191": [Trigger(on.PLAYED, [do.AddTwilight(2)], [when.Spot(a.ELF)])],
    # Pinned Down
    "1C192": [Static(None, [be.fellowship_archery(-1)], when.Spot(a.MORIA & a.ARCHER))],
    # Plundered Armories
    "1C193": [
        Response(
            on.On(moment.DISCARDED, a.MORIA & a.WEAPON & a.YOURS), [do.Play(a.SUBJECT, discount=1)]
        )
    ],
    # Relentless
    "1U194": [
        Response(on.event(a.Keyword("stealth") & a.EVENT), [do.Prevent()], [when.Spot(_MINION, 3)])
    ],
    # Relics of Moria
    "1R195": [
        Action(SHADOW, [do.Play(a.MORIA & a.POSSESSION & a.IN_DISCARD)], [do.RemoveTwilight(2)])
    ],
    # They Are Coming
    "1C196": [Action(SHADOW, [do.Play(a.MORIA & a.ORC & a.IN_DISCARD)], [like.from_hand(3)])],
    # Threat of the Unknown
    "1C197": [Action(SHADOW, [do.Draw(2)], [do.Exert(_ORC & a.YOURS)])],
    # Through the Misty Mountains
    "1U198": [
        ToPlay([do.Exert(_MINION)]),
        Trigger(
            on.moves(a.Numbered(4, 6, "fellowship")),
            [do.As("free", [do.Discard(a.AtRandom(2))])],
            [when.Spot((a.DWARF | a.ELF) & a.COMPANION)],
        ),
    ],
    # Troll's Keyward
    "1R199": [Static(_TROLL, [be.cost(-2)])],
    # The Underdeeps of Moria
    "1R200": [
        Action(
            SHADOW,
            [
                do.Reveal(a.Top(1, bottom=True)),
                do.If(when.Is(a.IT, _ORC), [do.Take(a.IT)], [do.Discard(a.IT)]),
            ],
            [do.RemoveTwilight(3)],
        )
    ],
    # Unfamiliar Territory
    "1C201": [like.boost(_ORC, like.better(2, 4, a.Skirmishing(a.ARCHER)))],
    # What Is This New Devilry?
    "1U202": [
        ToPlay([do.Exert(_ORC)]),
        Static(a.COMPANION, [be.cost(2)], when.At(a.Numbered(5, 9, "fellowship"))),
    ],
}
