"""How the expansion's characters enter play, and what holds for several of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.games.wotr.cards.abilities import ASK_ENTER_WHERE
from ringtable.games.wotr.cards.places import Where
from ringtable.games.wotr.content import Condition, Effect, Lasting
from ringtable.games.wotr.expansions.lords import terms, versions
from ringtable.games.wotr.expansions.lords.words import special_die
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import doors, points
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import MUSTER, SERVES_AS
from ringtable.games.wotr.text.reference import only_if
from ringtable.games.wotr.words import Words, sentences
from ringtable.kit.effects import carry_out


@dataclass(frozen=True)
class Mustered(points.ExtraAction):
    """`who` is a person or a version. In a team, only the player of `nation` may."""

    who: str
    at: Where
    needs: Condition | None = None
    then: Sequence[Effect] = ()
    nation: str | None = None

    def is_possible(self, state: State) -> bool:
        return (self.needs is None or self.needs.holds(state)) and bool(self.at.regions(state))

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        if side != CHARACTERS[source].side or MUSTER not in SERVES_AS[face]:
            return []
        alone = state.seating.current(side) == side
        own = alone or self.nation is None or state.seating.directs(side, self.nation)
        return [f"enter:{self.who}"] if own and self.is_possible(state) else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        regions = self.at.regions(game.state)
        region = yield from ASK_ENTER_WHERE.choose(side, "muster", regions, character=source)
        if self.who != source:
            versions.set_minion(game.state, self.who)
        doors.bring_in(game, source, region, None)
        yield from carry_out(game, self.then, side)

    def text(self, t: Words) -> str:
        entry = t("a Muster die brings this character into play {where}", where=self.at.text(t))
        parts = [
            sentences([entry]),
            only_if(t, self.needs),
            sentences([e.text(t) for e in self.then]),
        ]
        return " ".join(filter(None, parts)).removesuffix(".")


@dataclass(frozen=True)
class BringsDie(Lasting):
    """Only a text: `dice.py` holds the rule."""

    die: str

    def text(self, t: Words) -> str:
        die = special_die(t, self.die)
        if self.die == terms.NARYA:
            return t(
                "you roll the {die} in a turn that he begins as the Guide, if it is the first turn "
                "or you take back from the Hunt Box a die that moved the Fellowship",
                die=die,
            )
        if self.die in terms.RINGS:
            return t(
                "from the next turn on you roll the {die}. It is lost with its Keeper, or if you "
                "keep it on a marked face and Gandalf the White is in play as the next turn begins",
                die=die,
            )
        text = t(
            "from the next turn on you roll the {die}. It is lost with its Minion, or if you keep "
            "it on a marked face and the Witch-king is in play as the next turn begins",
            die=die,
        )
        if self.die == terms.GOTHMOG:
            return t("{die}. Under the Black Captain it is lost whatever it shows", die=text)
        return text


@dataclass(frozen=True)
class Described(Lasting):
    """Only a text, for a rule that the turn itself keeps."""

    message: str

    def text(self, t: Words) -> str:
        return t(self.message)
