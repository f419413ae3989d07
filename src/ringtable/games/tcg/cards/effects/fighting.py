"""Effects on skirmishes, and on the order of play."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg import events, terms
from ringtable.games.tcg.cards.clauses import price
from ringtable.games.tcg.cards.conditions import Is
from ringtable.games.tcg.cards.effects.base import OnCards
from ringtable.games.tcg.cards.effects.logic import ASK_PREVENT, Pay, offer, probe, voluntarily
from ringtable.games.tcg.cards.effects.other_players import way_out
from ringtable.games.tcg.cards.selectors import RING_BEARER
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.content import Condition, Effect, Thing, Use
from ringtable.games.tcg.rules import assignment, doors, piles, table
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.rules.resolution import pay
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words
from ringtable.kit.effects import Word

ASK_PAIR: Final = ACTING.question("pair", OfEffect, N_("{use}: {effect}"))


class Instant(Effect):
    """An effect that asks nothing."""

    @abstractmethod
    def apply(self, game: Game, use: Use) -> None: ...

    def run(self, game: Game, use: Use) -> Flow[bool]:
        possible = self.possible(game.state, use)
        if possible:
            self.apply(game, use)
        yield from ()
        return possible


@dataclass(frozen=True)
class Prevent(Instant):
    def possible(self, state: State, use: Use) -> bool:
        return use.happening is not None and not use.happening.prevented

    def apply(self, game: Game, use: Use) -> None:
        assert use.happening is not None
        use.happening.prevented = True
        game.emit(events.PREVENT, use.source.card.code, use.happening.kind)

    def text(self, t: Words) -> str:
        return t("prevent that")


@dataclass(frozen=True)
class Retrieve(Instant):
    """Answering the playing of an event."""

    def possible(self, state: State, use: Use) -> bool:
        return use.happening is not None and not use.happening.retrieved

    def apply(self, game: Game, use: Use) -> None:
        assert use.happening is not None
        use.happening.retrieved = True

    def text(self, t: Words) -> str:
        return t("once that event is done, put it back into your hand")


@dataclass(frozen=True)
class CancelSkirmish(Instant):
    involving: Filter

    def possible(self, state: State, use: Use) -> bool:
        fighting = any(table.in_skirmish(state, one) for one in self.involving.find(state, use))
        at_stake = state.skirmish == state.players[state.mover].ring_bearer
        return fighting and not at_stake and not state.cancelled

    def apply(self, game: Game, use: Use) -> None:
        game.state.cancelled = True
        game.emit(events.CANCEL)

    def text(self, t: Words) -> str:
        text = t("call off a skirmish involving {cards}", cards=self.involving.text(t))
        if Is(self.involving, ~RING_BEARER) in t.given:
            return text
        return t("{does} (never the Ring-bearer's skirmish)", does=text)


@dataclass(frozen=True)
class EndPhase(Instant):
    def apply(self, game: Game, use: Use) -> None:
        game.state.closing = True

    def matters(self, state: State, use: Use) -> bool:
        return False

    def text(self, t: Words) -> str:
        return t("end your phase")


@dataclass(frozen=True)
class ActAgain(Instant):
    def apply(self, game: Game, use: Use) -> None:
        game.state.again = True

    def text(self, t: Words) -> str:
        return t("take another action at once")


@dataclass(frozen=True)
class Assign(Effect):
    """The acting player picks both. Afterwards "it" is the Free Peoples character."""

    minion: Filter
    character: Filter
    unless: Sequence[Effect] = ()
    """What the Free Peoples player may pay to stop it, once the two are picked."""

    def pairs(self, state: State, use: Use) -> dict[str, tuple[Thing, Thing]]:
        minions, characters = [
            [one for one in filter.find(state, use) if assignment.is_idle(state, one)]
            for filter in (self.minion, self.character)
        ]
        return {
            f"assign:{minion.id}.{character.id}": (character, minion)
            for character in characters
            for minion in minions
            if character.card.side == terms.FREE and minion.card.kind == terms.MINION
            if assignment.may_meet(state, character, minion, use.player)
        }

    def run(self, game: Game, use: Use) -> Flow[bool]:
        pairs = self.pairs(game.state, use)
        if not pairs:
            return False
        pair = pairs[(yield from ASK_PAIR.ask(use.player, list(pairs), use=use, effect=self))]
        use.bind(pair[:1])
        if self.unless:
            theirs = probe(use, player=game.state.mover)
            willing = yield from offer(
                game, theirs, Pay(self.unless), ASK_PREVENT, Averting(self.unless, *pair)
            )
            if willing and (yield from voluntarily(theirs, pay(game, self.unless, theirs))):
                return False
        assignment.pair(game, *pair)
        yield from assignment.announce_pairs(game, use.player, [pair])
        return True

    def possible(self, state: State, use: Use) -> bool:
        return bool(self.pairs(state, use))

    def text(self, t: Words) -> str:
        parts = {"minion": self.minion.text(t), "character": self.character.text(t)}
        text = t("assign {character} to fight {minion}", **parts)
        return way_out(self.leaves(t), text, "free", self.unless) if self.unless else text

    def leaves(self, t: Words) -> Words:
        return t.about(self.character.referent(t)._replace(near=False))


@dataclass(frozen=True)
class Averting(Word):
    """What the question of an `Assign` with an `unless` is about."""

    cost: Sequence[Effect]
    character: Thing
    minion: Thing

    def text(self, t: Words) -> str:
        names = {"character": self.character.card.title, "minion": self.minion.card.title}
        paid = price(t, [one for one in self.cost if not isinstance(one, Condition)])
        return t("so that {character} need not fight {minion}: {cost}", cost=paid, **names)


@dataclass(frozen=True)
class CancelAssignments(Instant):
    """For the end of a skirmish: that one is over too, so its fighters can be assigned anew."""

    def apply(self, game: Game, use: Use) -> None:
        game.state.assignments, game.state.skirmish = {}, 0

    def text(self, t: Words) -> str:
        return t("call off all the skirmishes that are left")


@dataclass(frozen=True)
class SkipShadowPhase(Instant):
    def apply(self, game: Game, use: Use) -> None:
        piles.change(game.state, use.player, skips=True)
        game.emit(events.SKIP, use.player)

    def text(self, t: Words) -> str:
        return t("skip their next Shadow phase" if t.for_other else "skip your next Shadow phase")


@dataclass(frozen=True)
class Spare(Instant):
    """Answering `moment.ABOUT_TO_SWEEP`: those that fit stay in play."""

    imperative = False
    cards: Filter

    def apply(self, game: Game, use: Use) -> None:
        state, sweep = game.state, use.happening
        assert sweep is not None
        sweep.others = [one for one in sweep.others if not self.cards.matches(state, use, one)]
        sweep.prevented = not sweep.others
        game.emit(events.PREVENT, use.source.card.code, sweep.kind)

    def text(self, t: Words) -> str:
        return t("{cards} among them stays in play", cards=self.cards.each(t))


class Withdraw(OnCards):
    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.card.kind == terms.MINION and assignment.is_assigned(state, thing)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        doors.unassign(game.state, thing)
        yield from ()

    def text(self, t: Words) -> str:
        return t("pull {cards} out of its skirmish", cards=self.who.text(t))
