"""Effects in which other players act or pay."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.clauses import price
from ringtable.games.tcg.cards.conditions import Both
from ringtable.games.tcg.cards.effects.base import OnCards
from ringtable.games.tcg.cards.effects.counting import Repeat
from ringtable.games.tcg.cards.effects.logic import ASK_PREVENT, May, Pay, offer, probe, voluntarily
from ringtable.games.tcg.cards.selectors.pickers import UpTo
from ringtable.games.tcg.content import Condition, Effect, Use
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.rules.resolution import any_matters, can_pay, carry_out, pay
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words

ASK_PLAYER: Final = ACTING.question("player", OfEffect, N_("{use}: which player?"))


def way_out(t: Words, text: str, who: players.Who, cost: Sequence[Effect]) -> str:
    """After `text`, a sentence that says how a player can stop it."""
    needs = [one for one in cost if isinstance(one, Condition)]
    paid = price(t.to_other(), [one for one in cost if one not in needs])
    parts = {"player": players.name(t, players.ANY_ONE.get(who, who)), "cost": paid}
    if not needs:
        return t.sentences(text, t("to stop this, {player} may {cost}", **parts))
    parts["condition"] = Both(needs).text(t)
    return t.sentences(text, t("if {condition}, {player} may {cost} to stop this", **parts))


@dataclass(frozen=True)
class Unless(Effect):
    """Each of those players in turn may pay to stop it."""

    compound = True
    does: Sequence[Effect]
    who: players.Who
    cost: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[bool]:
        if not any_matters(game.state, self.does, probe(use, blind=True)):
            return False
        for seat in players.seats(self.who, game.state, use):
            theirs = probe(use, player=seat)
            willing = yield from offer(game, theirs, Pay(self.cost), ASK_PREVENT, self)
            if willing and (yield from voluntarily(theirs, pay(game, self.cost, theirs))):
                return False
        return (yield from carry_out(game, self.does, use))

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, self.does, use)

    def text(self, t: Words) -> str:
        does = t.steps(self.does)
        if (
            len(self.does) > 1
            or does.endswith(")")
            or any(isinstance(one, As) for one in self.cost)
        ):
            return way_out(t, does, self.who, self.cost)
        parts = {"does": does, "cost": price(t.to_other(), self.cost)}
        if self.who == "you" and t.for_other:
            return t("{does}, unless they choose to {cost}", **parts)
        player = players.name(t, players.ANY_ONE.get(self.who, self.who))
        return t("{does}, unless {player} chooses to {cost}", player=player, **parts)


@dataclass(frozen=True)
class As(Effect):
    """Other players do it, each with their own cards and choices."""

    compound = True
    imperative = False
    who: players.Who
    does: Sequence[Effect]
    holding: int = 0
    """Only those with at least so many cards in hand."""

    def _seats(self, state: State, use: Use) -> list[str]:
        seats = players.seats(self.who, state, use)
        return [seat for seat in seats if len(state.players[seat].hand) >= self.holding]

    def run(self, game: Game, use: Use) -> Flow[bool]:
        acting, willing, whole, done = use.player, use.willing, True, 0
        seats = self._seats(game.state, use)
        if seats and self.who in players.ONE_OF:
            seats = [(yield from ASK_PLAYER.choose(acting, "seat", seats, use=use, effect=self))]
        for seat in seats:
            use.player, use.willing = seat, False
            whole = (yield from carry_out(game, self.does, use)) and whole
            done += use.done
        use.player, use.willing, use.done = acting, willing, done
        return whole

    def _each(self, state: State, use: Use) -> list[Use]:
        """What another player holds is not known."""
        return [
            replace(use, blind=use.blind or seat != use.player, player=seat, willing=False)
            for seat in self._seats(state, use)
        ]

    def possible(self, state: State, use: Use) -> bool:
        return any(can_pay(state, self.does, theirs) for theirs in self._each(state, use))

    def matters(self, state: State, use: Use) -> bool:
        return any(any_matters(state, self.does, theirs) for theirs in self._each(state, use))

    def allows(self, state: State, use: Use) -> bool:
        return not self.holding or bool(self._seats(state, use))

    def text(self, t: Words) -> str:
        player, theirs = players.name(t, self.who), t.to_other()
        if self.holding:
            cards = t.count(self.holding, "kind:card")
            player = t("{player} with at least {cards} in hand", player=player, cards=cards)
        if t.infinitive:
            return t("make {player} {does}", player=player, does=theirs.steps(self.does))
        match self.does:
            case [May() as may]:
                return t("{player} may {does}", player=player, does=may.wish(theirs))
            case [Repeat(times, [May(does, ())])]:
                does = [Repeat(times, does)]
                return t("{player} may {does}", player=player, does=theirs.steps(does))
            case [OnCards(picker=UpTo())]:
                return t("{player} may {does}", player=player, does=theirs.steps(self.does))
        return t("{player} must {does}", player=player, does=theirs.steps(self.does))

    def leaves(self, t: Words) -> Words:
        return t.but(for_other=True).after(self.does).but(for_other=t.for_other)
