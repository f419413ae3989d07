"""Effects that repeat others, or that name a number or cultures for those that follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, terms
from ringtable.games.tcg.cards.amounts import Per, Total
from ringtable.games.tcg.cards.effects.base import ASK_COUNT, repeated
from ringtable.games.tcg.cards.effects.characters import Heal, Wound
from ringtable.games.tcg.cards.effects.logic import ASK_MAY, May, Pay, offer, probe
from ringtable.games.tcg.cards.effects.zones import Discard
from ringtable.games.tcg.cards.selectors.pickers import Top, UpTo
from ringtable.games.tcg.content import Amount, Condition, Effect, Use, value_of
from ringtable.games.tcg.grammar import Figure, Referent
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.rules.resolution import any_matters, carry_out
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words
from ringtable.kit.questions import Left


class Naming(OfEffect, Left):
    pass


ASK_CULTURE: Final = ACTING.question(
    "culture", Naming, N_("{use}: name a culture. Still to name: {left}.")
)


@dataclass(frozen=True)
class Repeat(Effect):
    times: Amount
    does: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[bool]:
        whole = True
        for _ in range(value_of(self.times, game.state, use)):
            whole = (yield from carry_out(game, self.does, use)) and whole
        return whole

    def matters(self, state: State, use: Use) -> bool:
        return value_of(self.times, state, use) > 0 and any_matters(state, self.does, use)

    def text(self, t: Words) -> str:
        match self.does:
            case [Heal(UpTo(1, cards), 1)] if isinstance(self.times, int):
                does = t("{does} up to {n} times", does=Heal(cards).text(t), n=self.times)
                return t("{does} (the same one or another each time)", does=does)
            case [Wound(UpTo(1, cards), 1)] if not t.infinitive:
                return May([Repeat(self.times, [Wound(cards)])]).text(t)
        does, figure = t.steps(self.does), t.figure(self.times)
        if figure.unit and figure.number == 1:
            return f"{does} {figure.note}"
        return t("{does} (the same one or another each time)", does=repeated(t, does, self.times))


@dataclass(frozen=True)
class Again(Effect):
    """Once, and again while `so_long_as` holds, or with none while the player wishes.

    Afterwards `n.DONE` is how many times it was done in full, and "it" is as the last left it.
    """

    compound = True
    does: Sequence[Effect]
    most: int = 0
    so_long_as: Condition | None = None

    def run(self, game: Game, use: Use) -> Flow[bool]:
        rounds = 0
        while (yield from carry_out(game, self.does, use)):
            rounds += 1
            if rounds == self.most or not (yield from self._goes_on(game, use)):
                break
        use.done = rounds
        return True

    def _goes_on(self, game: Game, use: Use) -> Flow[bool]:
        if self.so_long_as:
            return self.so_long_as.holds(game.state, use) and self.matters(game.state, probe(use))
        return (yield from offer(game, use, Pay((), self.does), ASK_MAY, May(self.does)))

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, self.does[:1], use)

    def text(self, t: Words) -> str:
        does = t.steps(self.does)
        if self.so_long_as:
            condition = self.so_long_as.text(t.after(self.does))
            text = t.sentences(does, t("if {condition}, do all that again", condition=condition))
        elif self.most > 2 and [*self.does] == [Discard(Top(1))]:
            parts = {"n": self.most, "pile": t.pile(terms.DECK)}
            return t("discard 1–{n} cards off the top of {pile} (you may stop after any)", **parts)
        elif self.most == 2:
            return t("{does} once or twice", does=does)
        else:
            text = t("{does}, and repeat that as often as you wish", does=does)
        return t("{does} ({n} times in all at most)", does=text, n=self.most) if self.most else text

    def leaves(self, t: Words) -> Words:
        t = t.after(self.does)
        last = Referent(t.declinable("pronoun:last"), t.gender("pronoun:last"))
        yours = "it" in t.referents and t.referents["it"].yours
        return t.about(last._replace(yours=yours))


@dataclass(frozen=True)
class NameCultures(Effect):
    """Of the Free Peoples. Afterwards `a.NAMED` fits their cards."""

    count: int

    def run(self, game: Game, use: Use) -> Flow[bool]:
        cards = game.state.setting.cards.values()
        cultures = sorted({card.culture for card in cards if card.side == terms.FREE})
        use.named = ()
        for left in range(self.count, 0, -1):
            rest = [culture for culture in cultures if culture not in use.named]
            about = Naming(use=use, effect=self, left=left)
            named = yield from ASK_CULTURE.choose(use.player, "culture", rest, False, **about)
            game.emit(events.NAME, use.player, named)
            use.named += (named,)
        return True

    def text(self, t: Words) -> str:
        return t.in_mood(t.plural("name {n} culture", "name {n} cultures", self.count))


def _capped(use: Use) -> tuple[int, int, str]:
    """A key of `State.uses` that no ability has."""
    return use.source.id, -1, terms.PHASE


@dataclass(frozen=True)
class SetX(Effect):
    """With `choose`, the player names any number up to it."""

    amount: Amount
    choose: bool = False
    cap: int = 0
    """The most that all uses of the card in one phase may come to."""
    least: int = 0

    def _most(self, state: State, use: Use) -> int:
        amount = value_of(self.amount, state, use)
        return min(amount, self.cap - state.uses.get(_capped(use), 0)) if self.cap else amount

    def run(self, game: Game, use: Use) -> Flow[bool]:
        use.x = self._most(game.state, use)
        if self.choose:
            keys = [f"count:{n}" for n in range(self.least, use.x + 1)]
            use.x = int(target((yield from ASK_COUNT.ask(use.player, keys, use=use, effect=self))))
        if self.cap and use.source.id:
            game.state.uses[_capped(use)] = game.state.uses.get(_capped(use), 0) + use.x
        return True

    def possible(self, state: State, use: Use) -> bool:
        use.x = self.least if self.choose else self._most(state, use)
        return True

    def matters(self, state: State, use: Use) -> bool:
        use.x = self._most(state, use)
        return False

    @property
    def _of_exertions(self) -> bool:
        """The exertions that it is for set the same bound, and name it."""
        match self.amount:
            case Per(Total("vitality"), over=1):
                return self.choose
        return False

    def text(self, t: Words) -> str:
        """An X that is not chosen is not named: what it stands for is said where it is used."""
        if not self.choose or self._of_exertions:
            return ""
        meaning = self.amount if isinstance(self.amount, int) else self.amount.text(t)
        if self.cap:
            meaning = f"{meaning} ({t('{limit} at most in a phase', limit=self.cap)})"
        if self.least:
            return t(
                "pick a number X from {least} up to {amount}", least=self.least, amount=meaning
            )
        return t("pick a number X (no higher than {amount})", amount=meaning)

    def leaves(self, t: Words) -> Words:
        def figure(sign: str) -> Figure:
            plain = t.figure(self.amount, sign)
            cap = t("{limit} at most in a phase", limit=f"{sign}{self.cap}")
            return plain.remarked(cap) if self.cap else plain

        if self._of_exertions:
            return t.but(x=None, aside=t("(you pick X, {least} or more)", least=self.least))
        return t.but(x=None if self.choose else figure)
