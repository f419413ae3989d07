"""The Two Towers: the Shire culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Ban, Bearer, Declarations, Response, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP, SKIRMISH

BOUND, BOUND_HOBBIT = a.RING_BOUND & a.COMPANION, a.RING_BOUND & a.HOBBIT
EARLY = when.At(a.Numbered(1, 4, "towers"))


def decoy(minion: a.Filter) -> Action:
    lured = do.Withdraw(minion & a.Skirmishing(a.UNBOUND & a.COMPANION))
    return Action(SKIRMISH, [lured], [when.Is(a.THIS, ~a.ASSIGNED), like.DISCARD_THIS])


CARDS: Declarations = {
    # Brace of Coneys
    "4C298": [Bearer(BOUND_HOBBIT), Action(FELLOWSHIP, [do.RemoveBurdens()], [like.DISCARD_THIS])],
    # Cliffs of Emyn Muil
    "4R299": [
        Trigger(on.leaves(a.Numbered(1, 1, "towers")), [do.RemoveBurdens(2, up_to=True)]),
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.HOBBIT & a.COMPANION))],
            [like.DISCARD_THIS],
        ),
    ],
    # Escape
    "4R300": [
        Bearer(a.UNBOUND & a.HOBBIT, one_each=True),
        Action(
            SKIRMISH,
            [do.Unless([do.CancelSkirmish(a.BEARER)], "each-shadow", [do.RemoveTwilight(1)])],
            [do.Exert(a.BEARER, 2)],
        ),
    ],
    # Frodo
    "4R301": [
        Ban(
            "discard",
            a.YOURS & a.In(("hand", "top")),
            a.SHADOW,
            when.Spot(a.UNBOUND & a.COMPANION, 3),
        )
    ],
    # Frodo
    "4C302": [
        Action(FELLOWSHIP, [do.RemoveBurdens()], [do.Play(a.RING_BOUND & a.COMPANION & a.IN_HAND)])
    ],
    # Frodo's Cloak
    "4R303": [
        Bearer(a.FRODO),
        Action(
            SKIRMISH,
            [do.CancelSkirmish(a.FRODO)],
            [EARLY, when.Is(a.FRODO, ~a.RING_BEARER), do.AddBurdens(), like.DISCARD_THIS],
        ),
        Action(
            SKIRMISH, [do.RemoveBurdens(), do.Heal(a.FRODO)], [when.No(EARLY), like.DISCARD_THIS]
        ),
    ],
    # Get On and Get Away
    "4R304": [Action(FELLOWSHIP, [do.PlaySite(), do.PlaySite(ahead=2)], [do.AddBurdens(2)])],
    # Good Work
    "4U305": [
        Trigger(on.wins(a.HOBBIT), [do.AddTokens(a.THIS)], may=True),
        Action(
            FELLOWSHIP,
            [do.RemoveBurdens(n.Per(n.Total("tokens", a.THIS), limit=3)), like.DISCARD_THIS],
        ),
    ],
    # Impatient and Angry
    "4R307": [
        Action(
            SKIRMISH,
            [
                do.Give(a.SAM, [be.strength(3)]),
                do.Impose(Trigger(on.wins(a.SAM), [do.RemoveBurdens()], may=True)),
            ],
            [do.Exert(a.SAM)],
        )
    ],
    # Knocked on the Head
    "4C308": [Action(REGROUP, [do.Play(a.UNBOUND & a.HOBBIT & a.IN_DISCARD)])],
    # Light Shining Faintly
    "4U309": [Action(FELLOWSHIP, [do.Heal(BOUND, 2)], [do.AddBurdens()])],
    # Merry
    "4C310": [
        Action(
            SKIRMISH,
            [do.Unless([like.DISCARD_THIS], "each-shadow", [do.RemoveTwilight(2)])],
            [do.Exert(a.RING_BEARER)],
        )
    ],
    # Merry
    "4R311": [decoy(a.SAURON & a.ORC)],
    # Mind Your Own Affairs
    "4U312": [
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.COMPANION & a.Signet("frodo")))],
            [when.Spot(a.FRODO), do.AddBurdens()],
        )
    ],
    # Pippin
    "4R313": [decoy(a.URUK)],
    # Pippin
    "4C314": [
        Action(
            SKIRMISH,
            [do.Unless([like.DISCARD_THIS], "each-shadow", [do.RemoveTwilight(2)])],
            [do.AddBurdens()],
        )
    ],
    # Sam
    "4R315": [Action(FELLOWSHIP, [do.Play(a.Title("Sam's Pack") & a.IN_DECK)]), like.HEIR],
    # Sam
    "4C316": [
        Response(
            on.On(moment.ABOUT_TO_ADD_BURDENS, source=a.SHADOW),
            [do.Prevent()],
            [when.Spot(a.FRODO), like.EXERT_THIS],
        ),
        like.HEIR,
    ],
    # Sam's Pack
    "4R317": [
        Bearer(BOUND_HOBBIT),
        Trigger(on.TURN_START, [do.Heal(BOUND)], [do.AddTwilight(2)], may=True),
    ],
    # Seven We Had
    "4U318": [
        Action(FELLOWSHIP, [do.Discard(a.CONDITION & a.BorneBy(a.HOBBIT))], [do.AddBurdens()])
    ],
    # Severed His Bonds
    "4C319": [like.hide(a.Numbered(1, 4, "towers"), be.TRIPLE)],
    # Store-room
    "4U320": [
        Action(
            REGROUP,
            [
                do.IfSpotted(
                    [when.Spot(a.GANDALF)],
                    [do.Heal(a.UNBOUND & a.HOBBIT, 2)],
                    [do.Heal(a.UNBOUND & a.HOBBIT)],
                )
            ],
        )
    ],
    # Swiftly and Softly
    "4C321": [like.hide(a.Numbered(1, 5, "towers"), be.ONE_WOUND)],
    # Warmed Up a Bit
    "4C322": [Action(SKIRMISH, [do.Discard(a.UNBOUND & a.HOBBIT)])],
}
