"""What the expansion adds to the state."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject, to_json
from ringtable.core.validation.shapes import Shape, each, fields, flag, map_of, one_of, some_of
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.lords import terms
from ringtable.games.wotr.expansions.lords.terms import DICE, RINGS, SECOND_VERSION
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import EYE, FREE, SERVES_AS, SIDE_OF_SEAT, SIDES
from ringtable.kit.names import Names

_FLAGS: Final = ("ready", "balrog_active", "black_captain_seen", "exchanged", "moved", "card_waits")
_OTHERS: Final = "versions hidden secret dice lost_dice rolled kept unspent rings seen"


class LordsState(Expansion):
    secret_verbs = ("version",)

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.council = bool(options.get("council"))
        self.ready = False
        """The versions and the first Guide have been picked."""
        self.versions: Names = ()
        """The persons whom both sides know to be in their second version."""
        self.hidden: Names = ()
        """The Companions whose version the Shadow has not seen."""
        self.secret: Names = ()
        """Those of them who are in their second version."""
        self.dice: Names = ()
        """The special dice of this turn."""
        self.lost_dice: Names = ()
        self.rolled: dict[str, str] = {}
        """By special die: its face, until the next recovery."""
        self.kept: dict[str, str] = {}
        """By side: its special die."""
        self.unspent: dict[str, str] = {}
        """By side: the result of that die, while it lies among the side's unused dice."""
        self.rings = dict.fromkeys(RINGS, FREE)
        self.balrog_active = False
        self.black_captain_seen = False
        self.exchanged = False
        """The Witch-king has changed his version."""
        self.moved = False
        """A die has been spent on moving the Fellowship this turn."""
        self.card_waits = True
        """We Shall Get It has not come to the table yet."""
        self.seen: dict[str, Names] = {}
        """By seat: the Character and Strategy cards that it saw stay in a Shadow hand."""
        self.looking: dict[str, str] = {}
        """Within a step, by seat: whose hand it is shown."""

    def is_second(self, person: str) -> bool:
        """In truth, which may be a secret."""
        return person in self.versions or person in self.secret

    def mark_unspent(self, side: str, face: str | None) -> None:
        """What the kept die shows. With None or an Eye it is not among the unused dice."""
        others = {other: shown for other, shown in self.unspent.items() if other != side}
        self.unspent = {**others, side: face} if face and face != EYE else others

    def cards(self) -> Sequence[tuple[str, str]]:
        return [("", terms.WE_SHALL_GET_IT)] * self.card_waits

    def known(self, seat: str | None) -> Sequence[str]:
        return self.seen.get(seat or "", ())

    def looks_at(self, seat: str | None) -> Sequence[str]:
        return [owner for looker, owner in self.looking.items() if looker == seat]

    def redeal(self, seat: str | None, chance: Chance) -> None:
        self.seen = {looker: cards for looker, cards in self.seen.items() if looker == seat}
        if self.hidden and SIDE_OF_SEAT.get(seat or "") != FREE:
            coins = chance.pick("", (0, 1), len(self.hidden))
            self.secret = tuple([name for name, c in zip(self.hidden, coins, strict=True) if c])

    def dump(self) -> JsonObject:
        return {name: to_json(getattr(self, name)) for name in (*_FLAGS, *_OTHERS.split())}

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        faces = {name: one_of(die.faces) for name, die in DICE.items()}
        own = {s: one_of([name for name, die in DICE.items() if die.side == s]) for s in SIDES}
        return fields(
            {
                **dict.fromkeys(_FLAGS, flag),
                "versions": some_of(SECOND_VERSION),
                **dict.fromkeys(("hidden", "secret"), some_of([terms.GANDALF, *terms.COUNCIL])),
                **dict.fromkeys(("dice", "lost_dice"), some_of(DICE)),
                "rolled": fields(faces, optional=DICE),
                "kept": fields(own, optional=SIDES),
                "unspent": map_of(one_of(SIDES), one_of(SERVES_AS)),
                "rings": each(RINGS, one_of(SIDES, [terms.GONE])),
                "seen": map_of(one_of(seats), some_of(content.cards)),
            }
        )


def of(state: State) -> LordsState:
    lords = state.expansions["lords"]
    assert isinstance(lords, LordsState)
    return lords


def leader(state: State, side: str) -> str:
    """The seat that decides for a team where the acting partner does not."""
    return state.seating.seats(side)[0]
