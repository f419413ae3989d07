"""The state of a game: plain data. Tuples and forces are replaced, never changed."""

from copy import copy
from dataclasses import dataclass, field
from typing import TypeAlias

from ringtable.core.data import JsonObject, to_json
from ringtable.core.game import Result
from ringtable.core.play import Play
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.figures import CHARACTERS, NOBODY, ROOTED, Character, Force
from ringtable.games.wotr.seating import TWO_PLAYERS, Seating, seating_among
from ringtable.games.wotr.terms import ENEMY, FREE, MOST_DICE, SHADOW
from ringtable.kit.names import Names


@dataclass(frozen=True, slots=True)
class BattleTerms:
    """How a card changes a whole battle."""

    siege_rounds: int = 1
    surprise: bool = False
    """In round 1 the defender plays no Combat card unless a Companion fights."""
    garrison_helps: bool = False
    """Each besieged unit takes a die from the besieger's Combat roll."""
    landing: bool = False
    """The attacker cannot stop, and all who are left advance."""
    marks: Names = ()
    """For an expansion's rules to read."""


@dataclass(slots=True)
class Fighter:
    """One side in one round of a battle."""

    card: str | None = None
    card_shown: bool = False
    cancelled: bool = False
    roll_bonus: int = 0
    reroll_bonus: int = 0
    fewer_dice: int = 0
    most_dice: int = MOST_DICE
    no_reroll: bool = False
    ones_backfire: bool = False
    forfeited: int = 0
    """Points of Nazgûl Leadership."""
    leaderless: Names = ()
    """Characters, other than Nazgûl, whose Leadership is forfeited or cancelled."""
    unled: bool = False
    """The Army has given up all its Leadership."""
    silenced: Names = ()
    """Companions whose abilities are cancelled."""
    joined: Names = ()
    """Followers that add to Combat Strength."""
    rescue_due: bool = False
    """Help comes after the losses, so no one falls with the Army before it."""
    breaks_off: bool = False
    free_round: bool = False
    """A siege goes on with no Elite reduced."""
    roll: tuple[int, ...] = ()
    reroll: tuple[int, ...] = ()
    misses: int = 0
    """Dice of the Combat roll that the Leader re-roll may take up."""
    early_hits: int = 0
    reroll_hits: int = 0
    hits: int = 0


@dataclass(slots=True)
class Battle:
    attacker: str
    origin: str
    region: str
    kind: str
    rearguard: Force
    terms: BattleTerms
    round: int = 1
    awed_by: str | None = None
    """The character who gave up his Leadership to cancel that of the Nazgûl."""
    withdrawn: bool = False
    retreated: bool = False
    ended: bool = False
    """By a card."""
    between_rounds: bool = False
    extended_by: Names = ()
    """The characters who have given a siege a further round."""
    fighters: dict[str, Fighter] = field(
        default_factory=lambda: {FREE: Fighter(), SHADOW: Fighter()}
    )

    @property
    def defender(self) -> str:
        return ENEMY[self.attacker]

    def place(self, side: str) -> str:
        return self.origin if side == self.attacker else self.region

    def held_back(self, side: str) -> Force:
        return self.rearguard if side == self.attacker else NOBODY

    def copy(self) -> "Battle":
        twin = copy(self)
        twin.fighters = {side: copy(fighter) for side, fighter in self.fighters.items()}
        return twin


@dataclass(slots=True)
class Hunt:
    """Damage that is being dealt with: a tile's, or a card's."""

    tile: str | None
    damage: int
    may_reveal: bool = True
    betrayed: bool = False
    """The Guide has given the Fellowship away, whatever the tile shows."""
    refuge: str | None = None
    """Where the Guides go who must leave as one group."""


@dataclass(slots=True)
class Roll:
    """What the dice in `State` do not tell of an Action roll."""

    counts: dict[str, int]
    """By side: the dice rolled, of any kind."""
    eyes: int
    """The Shadow's ordinary dice that were rolled and show an Eye."""


@dataclass(slots=True)
class Fellowship:
    region: str
    companions: Names
    guide: str
    progress: int = 0
    hidden: bool = True
    corruption: int = 0
    mordor: int | None = None
    """The step of the Mordor Track. There the Fellowship is in no region."""
    stirred: bool = False
    """It has tried to move, or has hidden, this turn."""

    @property
    def place(self) -> str | None:
        """None in Mordor, or on a way that a card has opened."""
        return self.region if self.mordor is None and self.region in REGIONS else None

    def to_json(self) -> JsonObject:
        return {name: to_json(getattr(self, name)) for name in self.__dataclass_fields__}

    def copy(self) -> "Fellowship":
        return Fellowship(
            self.region,
            self.companions,
            self.guide,
            self.progress,
            self.hidden,
            self.corruption,
            self.mordor,
            self.stirred,
        )


@dataclass(slots=True)
class State:
    """Dicts are by side unless they say otherwise. Nothing may depend on their order."""

    content: Content
    turn: int
    phase: str
    to_act: str
    forces: dict[str, dict[str, Force]]
    """By side, then region. A region in which both sides have units is under siege."""
    reinforcements: Force
    casualties: Force
    places: dict[str, str]
    """By character: a region, or one of `OFF_MAP`."""
    captured: Names
    steps_to_war: dict[str, int]
    """By nation."""
    passive: Names
    dice: dict[str, Names]
    used_dice: dict[str, Names]
    hunt_box: dict[str, int]
    rings: dict[str, int]
    spent: Names
    """What may be used once a turn and has been: a side for its Elven Ring, a character, or one
    of `MARKS`."""
    fellowship: Fellowship
    pool: Names
    drawn_tiles: Names
    waiting_tiles: Names
    lost_tiles: Names
    decks: dict[str, Names]
    """By `deck_id`."""
    hands: dict[str, Names]
    """By seat, as are the face-down `discards` and `aside`."""
    discards: dict[str, Names]
    table: Names
    played: Names
    """Cards that both players have seen go."""
    resolving: Names = ()
    battle: Battle | None = None
    hunt: Hunt | None = None
    result: Result | None = None
    aside: dict[str, Names] = field(default_factory=dict)
    """Cards that a seat is looking at or passing on, within a step."""
    expansions: dict[str, Expansion] = field(default_factory=dict)
    """Those in play, by id."""
    seating: Seating = TWO_PLAYERS

    def copy(self) -> "State":
        expansions, seating = self.expansions, self.seating
        if expansions:
            expansions = {name: one.copy() for name, one in expansions.items()}
            seating = seating_among(expansions)
        return State(
            self.content,
            self.turn,
            self.phase,
            self.to_act,
            {FREE: self.forces[FREE].copy(), SHADOW: self.forces[SHADOW].copy()},
            self.reinforcements,
            self.casualties,
            self.places.copy(),
            self.captured,
            self.steps_to_war.copy(),
            self.passive,
            self.dice.copy(),
            self.used_dice.copy(),
            self.hunt_box.copy(),
            self.rings.copy(),
            self.spent,
            self.fellowship.copy(),
            self.pool,
            self.drawn_tiles,
            self.waiting_tiles,
            self.lost_tiles,
            self.decks.copy(),
            self.hands.copy(),
            self.discards.copy(),
            self.table,
            self.played,
            self.resolving,
            self.battle and self.battle.copy(),
            self.hunt and copy(self.hunt),
            self.result,
            self.aside.copy(),
            expansions,
            seating,
        )

    def character(self, name: str) -> Character:
        """In the version that both sides know him in."""
        for expansion in self.expansions.values():
            if changed := expansion.character(self, name):
                return changed
        return CHARACTERS[name]

    def rooted(self) -> Names:
        """The characters who cannot leave their region."""
        names = ROOTED
        for expansion in self.expansions.values():
            names += expansion.rooted()
        return names

    def at(self, side: str, region: str | None) -> Force:
        return self.forces[side].get(region or "", NOBODY)


def deck_id(side: str, deck: str) -> str:
    return f"{side}-{deck}"


Game: TypeAlias = Play[State]
