"""What the Event, Story and Fate cards do. Their names and icons are in `data/`."""

from collections.abc import Sequence
from typing import Final

from ringtable.games.five_armies import terms
from ringtable.games.five_armies.board import BROKEN_LANDS, DALE
from ringtable.games.five_armies.cards import conditions, lasting, places, story_effects, tactics
from ringtable.games.five_armies.cards.abilities import ANY, Ability
from ringtable.games.five_armies.cards.eagle_effects import AddEagles, EaglesDive
from ringtable.games.five_armies.cards.logic import Choose, Either, ForEachBat, ForEachHit, If
from ringtable.games.five_armies.cards.place_effects import (
    Add,
    Flip,
    Heal,
    Hurt,
    PlaceToken,
    Rally,
    RemoveLeaders,
    RemoveToken,
    Repair,
)
from ringtable.games.five_armies.cards.places import Armies, Region, Regions, Settlements
from ringtable.games.five_armies.cards.story_effects import Discard, DrawEvent, Gain, Hasten
from ringtable.games.five_armies.cards.war_effects import Archery, CombinedAttack, Move, Rampage
from ringtable.games.five_armies.content import Condition, Effect, Rule, Tactic
from ringtable.games.five_armies.terms import (
    BEORN,
    BILBO,
    EAGLE_LORD,
    GOBLINS,
    GREAT_ORCS,
    ORCS,
    THORIN,
)

LED: Final = Armies(led=True)
DWARVES: Final = Armies(having=[terms.REGULARS, terms.VETERANS])
IN_BROKEN_LANDS: Final = Armies(territory=BROKEN_LANDS)
MOVE_OR_ATTACK: Final = Move(attack="or")
REMOVE_A_TOKEN: Final = Choose(Regions(), [RemoveToken()])

COMBAT_EFFECTS: Final[dict[str, Sequence[Tactic]]] = {
    "captain-of-war": [tactics.Captain(2)],
    "fierce-defence": [tactics.EnemyTarget(6)],
    "no-quarter": [tactics.OwnDamage(1), tactics.Bonus(1, and_rerolls=True)],
    "determined-attack": [tactics.Repeat()],
    "stand-and-fight": [tactics.UnitStrength(2)],
    "dense-fog": [tactics.EndCombat()],
    "overmastered": [tactics.NoEnemyReroll()],
    "battle-fury": [tactics.Bonus(1)],
    "commanding-voice": [tactics.Leadership(2)],
    "great-confusion": [tactics.FewerEnemyDice(2)],
}

_EVENTS: Final[dict[str, Sequence[Effect]]] = {
    "blow-the-horns": [Choose(Armies(), [Rally(4)], up_to=2)],
    "call-to-arms": [Move(LED, up_to=2, regions=2)],
    "encirclement": [Move(Armies()), CombinedAttack()],
    "gather-and-marshall": [Choose(Armies(), [PlaceToken(flip=True)])],
    "marching-companies": [Move(Armies(), up_to=3)],
    "move-to-strike": [Move(LED, regions=2, attack="and")],
    "mustering-for-battle": [Choose(Regions(), [Flip()], up_to=3)],
    "sudden-assault": [Move(Armies(), attack="and", superiority=True)],
    "troop-leader": [Choose(LED, [Heal(2)])],
}

_FREE_STORY: Final[dict[str, Sequence[Effect]]] = {
    "the-skin-changer": [If(conditions.Waiting(BEORN), [Hasten(BEORN, enters=True)], [Rampage()])],
    "clad-in-hauberks-of-steel": [Choose(DWARVES, [Add(terms.VETERANS, leaders=1)])],
    "dismay": [
        Choose(Armies(enemy=True, facing_leaders=True), [RemoveLeaders(every=True)]),
        story_effects.DiscardDie(terms.CHARACTER),
    ],
    "elf-lords": [Choose(Region("ravenhill"), [Add(terms.SPEARMEN, 2, terms.ARCHERS, leaders=1)])],
    "elven-charge": [
        Move(Armies(having=[terms.ARCHERS, terms.SPEARMEN]), attack="and", leadership=5, pins=True)
    ],
    "flying-banners": [Choose(Settlements(), [PlaceToken(flip=True)], up_to=2)],
    "he-is-not-lost": [Choose(Armies(), [story_effects.Revive()])],
    "hope-rekindled": [
        Choose(
            Armies(),
            [If(conditions.PaidWithWill(), [Add(leaders=2)], [Add(leaders=1)]), Move(attack="and")],
        )
    ],
    "last-stand": [Choose(Armies(fortified=True), [Repair()])],
    "ring-of-invisibility": [
        Choose(
            LED,
            [
                story_effects.Send(BILBO),
                If(conditions.IsThere(terms.GANDALF), [story_effects.DrawFateCard()]),
            ],
        )
    ],
    "men-of-the-lake-with-long-swords": [Choose(LED, [Add(terms.LAKE_MEN, 2, leaders=1)])],
    "moria-dain-dain": [Move(DWARVES, regions=2, attack="and", superiority=True)],
    "on-the-march": [Move(Armies(), up_to=2, regions=2)],
    "redoubled-force": [Choose(Armies(), [Heal(3), Move(attack="and")])],
    "rescue": [Choose(Armies(), [PlaceToken(flip=True), Rally(4)])],
    "ringing-trumpets": [Choose(Settlements(), [Either([Flip(), PlaceToken()])], up_to=3)],
    "shower-of-arrows": [Archery(4), DrawEvent()],
    "the-arkenstone-of-thrain": [story_effects.AddTile("arkenstone")],
    "the-king-of-all-birds": [
        If(conditions.Waiting(EAGLE_LORD), [Hasten(EAGLE_LORD, enters=True)], [AddEagles(1)])
    ],
}

_SHADOW_STORY: Final[dict[str, Sequence[Effect]]] = {
    "great-dread": [ForEachHit(4, 4, [REMOVE_A_TOKEN])],
    "war-band": [Choose(IN_BROKEN_LANDS, [Add(ORCS, 2, leaders=2), MOVE_OR_ATTACK])],
    "chieftains-and-champions": [Choose(Armies(), [Add(leaders=1)], up_to=4)],
    "whirling-bats": [ForEachBat(2, [Choose(Armies(enemy=True), [RemoveLeaders()])])],
    "flying-arrows-and-wild-spears": [Choose(Armies(), [Add(ORCS)]), story_effects.Stock(ORCS, 6)],
    "troubled-mind": [story_effects.NameGeneral()],
    "orc-army": [
        Choose(places.MusteringRegions(), [Add(ORCS, 5)]),
        Move(IN_BROKEN_LANDS, regions=2),
    ],
    "black-tide": [Move(LED, up_to=0)],
    "great-goblin": [
        Choose(Armies(having=[GOBLINS]), [Add(GREAT_ORCS, leaders=1), MOVE_OR_ATTACK])
    ],
    "hurrying-multitude": [Move(Armies(), up_to=2, regions=2)],
    "ill-chance": [story_effects.DelayFate(), DrawEvent()],
    "returning-to-the-assault": [
        Choose(Regions(BROKEN_LANDS), [Flip()], up_to=5, repeat=True),
        Move(IN_BROKEN_LANDS),
    ],
    "orcs-from-gundabad": [Choose(Armies(), [Add(ORCS, 2), MOVE_OR_ATTACK])],
    "climbing-goblins": [
        Choose(Armies(on_the_mountain=True), [Add(GOBLINS, 2, leaders=1), MOVE_OR_ATTACK])
    ],
    "orcs-of-huge-size": [story_effects.Promote(GREAT_ORCS, Gain(terms.BOLG, 1, most=3))],
    "the-shadow-of-the-necromancer": [story_effects.AddTile("necromancer")],
    "the-swiftest-wolf-riders": [
        Choose(Region(DALE, or_adjacent=True), [Add(terms.WARGS, 3, leaders=1)])
    ],
    "like-a-sea-of-locusts": [ForEachBat(2, [REMOVE_A_TOKEN])],
    "victory-vanishes-from-hope": [
        Choose(Armies(enemy=True, undamaged=True), [Hurt(1)], up_to=3),
        DrawEvent(),
    ],
}

_FATE: Final[dict[str, Sequence[Effect]]] = {
    "giant-size": [Gain(BEORN, 2, most=terms.MOST_WRATH)],
    "redoubled-in-wrath": [Gain(BEORN, 4, most=terms.MOST_WRATH)],
    "roaring-voice": [Gain(BEORN, 2, most=terms.MOST_WRATH)],
    "the-eagles-are-coming": [AddEagles(2)],
    "where-are-the-eagles": [
        If(conditions.Waiting(EAGLE_LORD), [Hasten(EAGLE_LORD), AddEagles(1)], [AddEagles(2)])
    ],
}

EFFECTS: Final = _EVENTS | _FREE_STORY | _SHADOW_STORY | _FATE

NEEDS: Final[dict[str, Condition]] = {
    "lucky-number": conditions.InPlay(BILBO),
    "elf-lords": conditions.Controls("ravenhill"),
    "ring-of-invisibility": conditions.InPlay(BILBO, on_the_map=True),
    "great-dread": conditions.ControlsSettlements(2),
    "the-swiftest-wolf-riders": conditions.Controls(DALE),
}

ON_THE_TABLE: Final[dict[str, Sequence[Rule]]] = {
    "lucky-number": [lasting.RerollDie(), lasting.Until(BILBO)],
    "flying-arrows-and-wild-spears": [
        Ability("call-an-orc", ANY, [Choose(Armies(), [story_effects.Deploy(ORCS)])]),
        lasting.Reserve(ORCS),
    ],
    "troubled-mind": [
        lasting.Silence(),
        Ability("clear-mind", terms.WILL, [Discard()], for_enemy=True),
        Ability(
            "clear-mind-for-fate",
            ANY,
            [story_effects.DelayFate(), Discard()],
            needs=conditions.FateHasMoved(),
            for_enemy=True,
            without_will=True,
        ),
    ],
    "howling-orcs": [
        lasting.Hinder([terms.REGULARS, terms.VETERANS, terms.LAKE_MEN], against=GREAT_ORCS),
        lasting.Until(GREAT_ORCS),
    ],
    "giant-size": [lasting.BeornFights(5, 5)],
    "roaring-voice": [lasting.BeornFights(4, 4)],
    "eagles-are-not-kindly-birds": [Ability("dive", terms.MUSTER, [EaglesDive(4, 4)])],
    "fury-of-the-dwarves": [lasting.Inspire(THORIN, strength=2, leadership=2)],
    "mighty-strokes": [lasting.ManeuverOf(THORIN, "thorins-mighty-strokes")],
    "shining-armour": [lasting.Armour(THORIN, most=5)],
}
