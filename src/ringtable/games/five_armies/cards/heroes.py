"""What the characters, the Eagles, the Bats and the units do."""

from collections.abc import Sequence
from typing import Final

from ringtable.games.five_armies import terms
from ringtable.games.five_armies.board import BROKEN_LANDS, DALE, FRONT_GATE, VALLEY
from ringtable.games.five_armies.cards import conditions, lasting, places, tactics
from ringtable.games.five_armies.cards.abilities import Ability, Entry, General
from ringtable.games.five_armies.cards.eagle_effects import AddEagles, EaglesFly, EaglesStrike
from ringtable.games.five_armies.cards.logic import Choose, Either, If, InEachMusteringRegion
from ringtable.games.five_armies.cards.place_effects import Add, Flip, PlaceToken
from ringtable.games.five_armies.cards.places import Armies, Regions, Settlements
from ringtable.games.five_armies.cards.story_effects import Gain, Send
from ringtable.games.five_armies.cards.war_effects import (
    Archery,
    CloudOfBats,
    MagicBlast,
    Move,
    Rampage,
)
from ringtable.games.five_armies.content import Rule, Tactic
from ringtable.games.five_armies.terms import BEORN, BILBO, BOLG, CHARACTER, MUSTER, THORIN

ABILITIES: Final[dict[str, Sequence[Rule]]] = {
    terms.BARD: [General([Choose(Settlements(), [PlaceToken(terms.DWARVES_AND_MEN)], up_to=2)])],
    terms.DAIN: [General([Move(Armies(having=[terms.DAIN]), attack="or")])],
    terms.THRANDUIL: [
        General([Either([Archery(5), Choose(Settlements(), [PlaceToken(terms.ELVES)], up_to=2)])])
    ],
    terms.GANDALF: [General([Either([MagicBlast(2, 5, 4), Gain(terms.GANDALF, 1, most=1)])])],
    THORIN: [
        Entry(CHARACTER, places.Region(FRONT_GATE), [Add(terms.VETERANS)]),
        lasting.ExtraDie(),
        Ability("to-me", MUSTER, [Move(Armies(), up_to=2, toward=THORIN)]),
    ],
    BILBO: [
        Entry(CHARACTER, places.InCompany(), [Gain(BILBO, 5)]),
        lasting.Vanish(2),
        Ability("slip-away", CHARACTER, [Choose(Regions(), [Send(BILBO)])], cost=1, first=True),
    ],
    terms.EAGLE_LORD: [
        Entry(CHARACTER, None, [AddEagles(1)]),
        General([Either([AddEagles(1), EaglesFly()])]),
    ],
    terms.EAGLES: [Ability("strong-and-noble", MUSTER, [EaglesStrike(3, 4)])],
    BEORN: [
        Entry(CHARACTER, places.SouthernEdge(), [Gain(BEORN, 8, most=terms.MOST_WRATH)]),
        lasting.ExtraDie(),
        Ability("fury", terms.WILL, [Rampage()]),
        Ability("fury-for-wrath", CHARACTER, [Rampage()], cost=1, without_will=True),
        lasting.BeornFights(4, 5),
    ],
    BOLG: [
        Entry(
            MUSTER,
            places.MusteringRegions(),
            [
                Add(terms.GREAT_ORCS),
                If(conditions.Controls(DALE), [Gain(BOLG, 3)], [Gain(BOLG, 1)]),
                InEachMusteringRegion([Flip()]),
            ],
            needs=conditions.ThereIs(Armies(territory=VALLEY)),
        ),
        Ability(
            "renewed-strength",
            MUSTER,
            [Choose(Regions(BROKEN_LANDS), [PlaceToken()], up_to=4)],
            needs=conditions.ControlsSettlements(2, or_fortifications=True),
        ),
        lasting.Bodyguard(),
    ],
    terms.BATS: [
        Ability("cloud-of-bats", MUSTER, [CloudOfBats()]),
        lasting.ManeuverOfBats("vampire-like"),
    ],
}

MANEUVERS: Final[dict[str, Sequence[Tactic]]] = {
    terms.SPEARMEN: [tactics.Cancel(1)],
    terms.ARCHERS: [tactics.Deal(1)],
    terms.LAKE_MEN: [tactics.Deal(1)],
    terms.VETERANS: [tactics.Deal(1), tactics.SlayLeader()],
    terms.REGULARS: [tactics.Redoubt(terms.REGULARS, 3)],
    terms.ORCS: [tactics.GainLeader()],
    terms.GOBLINS: [tactics.Charge(1)],
    terms.WARGS: [tactics.Harry(1)],
    terms.GREAT_ORCS: [tactics.Terror(2)],
    "vampire-like": [tactics.BatBite(1)],
    "thorins-mighty-strokes": [tactics.Bonus(1, and_rerolls=True)],
}
