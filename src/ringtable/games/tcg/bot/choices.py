"""Scoring the options of a decision."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, Final

from ringtable.core.chance import Chance
from ringtable.core.decision import Decision, Flow, target
from ringtable.core.play import GameOver, Play
from ringtable.games.tcg import moment, stat, terms
from ringtable.games.tcg.bot import fights
from ringtable.games.tcg.bot.evaluation import evaluate
from ringtable.games.tcg.bot.fights import DEFEAT, fighter
from ringtable.games.tcg.bot.later_effects import later_effects
from ringtable.games.tcg.cards.effects import base, counting, fighting, logic, other_players, zones
from ringtable.games.tcg.cards.effects.base import OnCards
from ringtable.games.tcg.cards.effects.characters import Choose
from ringtable.games.tcg.cards.effects.fighting import Averting
from ringtable.games.tcg.cards.effects.zones import Marking
from ringtable.games.tcg.cards.selectors import Some, Title, pickers
from ringtable.games.tcg.content import Card, Happening, Thing, Use, within
from ringtable.games.tcg.rules import (
    actions,
    archery,
    assignment,
    doors,
    ending,
    harm,
    journey,
    opening,
    piles,
    playing,
    resolution,
    responses,
    skirmish,
    stats,
    table,
    turn,
)
from ringtable.games.tcg.rules.asking import OfEffect, is_spotting
from ringtable.games.tcg.state import Game, State
from ringtable.kit.handlers import Scorers
from ringtable.kit.questions import is_any

_WORTH_DOING: Final = 0.03
_MOST_CHOICES: Final = 40
_MOST_REPEATS: Final = 6
_AN_ACTION: Final = 1.0
"""What cancelling one is taken to be worth."""
Attempt = Callable[[Game], Flow[Any]]
SCORERS: Final["Scorers[Evaluator]"] = Scorers(
    lambda state, asked, _: Evaluator(state, asked.seat, True)
)


class Evaluator:
    """One that `looks_ahead` tries things out. In a trial, so does the first choice of cards."""

    def __init__(self, state: State, seat: str, looks_ahead: bool) -> None:
        self.state, self.seat, self.looks_ahead = state, seat, looks_ahead

    @cached_property
    def now(self) -> float:
        return evaluate(self.state, self.seat)

    def trial(self, attempt: Attempt, deep: bool = False) -> float:
        """The gain. What is asked on the way is answered by rule of thumb, or declined."""
        game = Play(self.state.copy(), Chance(b"trial"))
        try:
            flow = attempt(game)
            decision = next(flow)
            for _ in range(_MOST_CHOICES):
                decision = flow.send(self._reply(game.state, decision, deep))
        except (StopIteration, GameOver):
            pass
        except ending.DroppedOut:
            return 10 * DEFEAT * (-1 if self.seat == self.state.mover else 1)
        return evaluate(game.state, self.seat) - self.now

    def _reply(self, state: State, decision: Decision, deep: bool) -> str:
        keys = decision.keys
        if len(keys) == 1:
            return keys[0]
        if base.ASK_COUNT.asks(decision) and (is_spotting(decision) or not deep):
            return keys[-1]
        if is_any(decision, responses.ASK_RESPOND, logic.ASK_MAY):
            own = decision.seat == self.seat and logic.ASK_MAY.asks(decision)
            return keys[0] if own else keys[-1]
        if deep or is_any(decision, playing.ASK_BEARER, archery.ASK_ARROW):
            evaluator = Evaluator(state, decision.seat, looks_ahead=False)
            return max(keys, key=partial(SCORERS.by_kind[decision.kind], evaluator, decision))
        return keys[0]

    # Actions

    @SCORERS.of(actions.ASK_ACTION)
    def _action(self, asked: Decision, key: str) -> float:
        if key == "pass":
            return _WORTH_DOING
        if key.startswith("transfer:"):
            return -1
        gain = self.trial(lambda game: actions.perform(game, self.seat, key), deep=True)
        if gain <= _WORTH_DOING and self.state.skirmish and key.startswith("use:"):
            gain = max(gain, self.trial(lambda game: self._repeat(game, key)))
        return gain + self._cycling(key)

    def _repeat(self, game: Game, key: str) -> Flow[None]:
        """A small bonus may turn a skirmish only if it is bought several times."""
        state = game.state
        for _ in range(_MOST_REPEATS):
            won = skirmish.outcome(state, state.skirmish).winner == state.side_of(self.seat)
            if won or key not in actions.abilities(state, self.seat):
                return
            yield from actions.perform(game, self.seat, key)

    def _cycling(self, key: str) -> float:
        """Companions come first, and a hand that is never emptied never improves."""
        card = self.state.setting.cards[target(key)] if key.startswith("play:") else None
        return 0.25 * (card.kind == terms.MINION) + 0.01 * card.twilight if card else 0

    @SCORERS.of(responses.ASK_RESPOND)
    def _respond(self, asked: Decision[responses.Answering], key: str) -> float:
        original = asked.about["happening"]

        def attempt(game: Game) -> Flow[None]:
            state, happening = game.state, _copy(original)
            if key.startswith("play:"):
                thing = Thing(0, state.setting.cards[target(key)], self.seat, terms.HAND)
                yield from playing.play(game, thing, happening=happening)
            elif key != "pass":
                for one in table.current(state).reactions.get(happening.kind, ()):
                    if one.key == key:
                        yield from responses.resolve(
                            game, one, resolution.fresh(one, self.seat, happening)
                        )
                        break
            yield from _follow(game, happening, self.state.wearing)

        if key == "pass":
            return self.trial(attempt) + _WORTH_DOING
        foils = original.kind in (moment.EVENT_BEGINS, moment.ABILITY_BEGINS)
        return self.trial(attempt, deep=True) + foils * _AN_ACTION * (
            -1 if original.player == self.seat else 1
        )

    @SCORERS.of(pickers.ASK_CHOOSE)
    def _choose(self, asked: Decision[pickers.Choosing], key: str) -> float:
        effect, use = asked.about["effect"], _probe(asked.about["use"])
        assert isinstance(effect, OnCards)
        assert isinstance(effect.picker, pickers.Filtered)
        found = [one for one in effect.picker.found(self.state, use, effect) if one.key == key]
        if not found:
            return 0
        thing: Thing = found[0]
        effect = effect.intent if isinstance(effect, Marking) else effect
        # In a skirmish the rule of thumb below does as well, and costs less.
        plain = (
            self.state.skirmish and isinstance(effect.picker, Some) and type(effect) is not Choose
        )
        later = () if plain else later_effects(use.source.card, effect)

        def attempt(game: Game) -> Flow[None]:
            use.bind([(yield from effect.act(game, use, thing)) or thing])
            use.done, use.paying_for = 1, ()
            yield from resolution.carry_out(game, later, use)

        gain = self.trial(attempt, deep=self.looks_ahead)
        if thing.zone == terms.HAND and thing.owner == self.seat:
            gain -= 0.1 * self.keep(thing.card)
        # A cost or a choice usually names the card that is then helped.
        if later:
            return gain
        return gain + 0.9 * table.in_skirmish(self.state, thing) * (thing.owner == self.seat) * (
            gain <= 0
        )

    @SCORERS.of(logic.ASK_EITHER)
    def _either(self, asked: Decision[logic.Ways], key: str) -> float:
        way = asked.about["effect"].ways[int(target(key)) - 1]
        return self.trial(
            lambda game: way.run(game, _probe(asked.about["use"])), deep=self.looks_ahead
        )

    @SCORERS.of(logic.ASK_MAY)
    def _may(self, asked: Decision[OfEffect], key: str) -> float:
        effect = asked.about["effect"]
        if not isinstance(effect, logic.May):
            return key == "accept"
        deal = logic.Pay(effect.cost, effect.does)
        return (
            self.trial(lambda game: deal.run(game, _probe(asked.about["use"])), deep=True)
            if key == "accept"
            else 0
        )

    @SCORERS.of(logic.ASK_PREVENT)
    def _prevent(self, asked: Decision[OfEffect], key: str) -> float:
        effect, use = asked.about["effect"], _probe(asked.about["use"])
        assert isinstance(effect, Averting | other_players.Unless)
        if key == "accept":
            return self.trial(lambda game: resolution.carry_out(game, effect.cost, use))
        if isinstance(effect, Averting):
            return self.trial(lambda game: _assigned(game, effect))
        use.player = use.controller
        return self.trial(lambda game: resolution.carry_out(game, effect.does, use))

    @SCORERS.of(playing.ASK_BEARER)
    def _bearer(self, asked: Decision[playing.Placing], key: str) -> float:
        card = asked.about["card"]
        host = self.state.things[int(target(key))]
        if host.card.kind not in terms.CHARACTERS:
            return float(host == table.here(self.state))
        is_bearer = host.id == self.state.players[host.owner].ring_bearer
        fights = 3 * table.in_skirmish(self.state, host) + 2 * (host.card.kind != terms.ALLY)
        return (
            fights + 1.5 * is_bearer * (card.strength > 0) + 0.1 * stats.strength(self.state, host)
        )

    @SCORERS.of(base.ASK_COUNT)
    def _count(self, asked: Decision[OfEffect], key: str) -> float:
        use = _probe(asked.about["use"])
        use.x = int(target(key))
        later = (
            () if asked.about.get("spot") else later_effects(use.source.card, asked.about["effect"])
        )
        if not later:
            return use.x
        return self.trial(
            lambda game: resolution.carry_out(game, later, use), deep=self.looks_ahead
        )

    @SCORERS.of(other_players.ASK_PLAYER, archery.ASK_VOLLEY)
    def _player(self, asked: Decision, key: str) -> float:
        return self.state.players[target(key)].site * (target(key) != self.seat)

    @SCORERS.of(counting.ASK_CULTURE)
    def _culture(self, asked: Decision, key: str) -> float:
        """Those that are named are spared."""
        active = table.current(self.state).characters
        own = [one for one in active if one.owner == self.seat and one.card.culture == target(key)]
        return sum([fights.hurt(fighter(self.state, one), 1) for one in own])

    @SCORERS.of(zones.ASK_ARRANGE)
    def _arrange(self, asked: Decision, key: str) -> float:
        """The last that is put on top is drawn first."""
        owner = self.state.playing[-1].owner
        return self.keep(self.state.setting.cards[target(key)]) * (-1 if owner == self.seat else 1)

    @SCORERS.of(responses.ASK_ORDER)
    def _order(self, asked: Decision, key: str) -> float:
        return 0

    # The journey

    @SCORERS.of(opening.ASK_BID)
    def _bid(self, asked: Decision, key: str) -> float:
        return -abs(int(target(key)) - 0.5)

    @SCORERS.of(opening.ASK_CHAIR)
    def _chair(self, asked: Decision, key: str) -> float:
        return -int(target(key))

    @SCORERS.of(opening.ASK_START)
    def _start(self, asked: Decision, key: str) -> float:
        if key == "done":
            return 0
        card = self.state.setting.cards[target(key)]
        cost = playing.cost(self.state, Thing(0, card, self.seat, terms.DECK))
        return (card.strength + card.vitality + 2 * card.unique) / (cost + 1.5)

    @SCORERS.of(opening.ASK_MULLIGAN)
    def _mulligan(self, asked: Decision, key: str) -> float:
        """Two cards are a fair price only for a hand that lacks one side altogether."""
        cards = self.state.setting.cards
        sides = {cards[code].side for code in self.state.players[self.seat].hand}
        return (key == "accept") == (len(sides) < 2)

    @SCORERS.of(journey.ASK_SANCTUARY)
    def _sanctuary(self, asked: Decision, key: str) -> float:
        if key == "done":
            return 0
        one = fighter(self.state, self.state.things[int(target(key))])
        return (2 + one.bearer + 0.1 * one.strength) / one.vitality

    def keep(self, card: Card) -> float:
        """How much a card is worth keeping in hand."""
        state, thing = self.state, Thing(0, card, self.seat, terms.HAND)
        own = [one.card.title for one in state.things.values() if one.owner == self.seat]
        copies = state.players[self.seat].hand.count(card.code) or 1
        if card.unique and card.side == terms.FREE and card.title in own:
            return 0.4 / copies if card.kind == terms.COMPANION else -1
        stuck = card.side == terms.FREE and self.seat == state.mover and card.kind != terms.EVENT
        if stuck and not playing.can_play(state, thing):
            return -0.5
        if card.kind == terms.EVENT and not _named(card).isdisjoint(own):
            return 2.2 / copies
        return {terms.COMPANION: 3, terms.MINION: 2, terms.EVENT: 0.9}.get(card.kind, 1.2) / float(
            copies**0.5
        )

    @SCORERS.of(journey.ASK_RECONCILE, journey.ASK_HAND_LIMIT)
    def _reconcile(self, asked: Decision, key: str) -> float:
        clogged = len(self.state.players[self.seat].hand) >= terms.HAND_SIZE - 1
        return (
            -self.keep(self.state.setting.cards[target(key)]) if key != "done" else -0.95 * clogged
        )

    @SCORERS.of(turn.ASK_MOVE)
    def _move(self, asked: Decision, key: str) -> float:
        if key == "stay":
            return 0
        state = self.state
        free = [fighter(state, one) for one in table.of_kind(state, terms.COMPANION)]
        left = sum([stats.strength(state, one) for one in table.of_kind(state, terms.MINION)])
        threat = left + 1.6 * (state.twilight + len(free) + state.site)
        might = sum([one.strength * min(one.vitality, 3) / 2 for one in free])
        rivals = max([state.players[seat].site for seat in state.right_of(self.seat)])
        last = state.setting.format.last_site
        racing = 25 * (rivals + 2 >= last and state.site + 1 == last)
        return might - threat + 3 * (rivals - state.site) + racing - 3

    # Fighting

    @SCORERS.of(archery.ASK_ARROW)
    def _arrow(self, asked: Decision, key: str) -> float:
        thing = self.state.things[int(target(key))]
        one = fighter(self.state, thing)
        if stats.flag(self.state, thing, stat.WOUNDS_PREVENTED):
            return DEFEAT
        if thing.card.kind == terms.MINION:
            return -one.strength if one.vitality == 1 else one.vitality
        return (
            -DEFEAT
            if one.bearer and one.vitality == 1
            else 0.1 * one.vitality - fights.hurt(one, 1)
        )

    @SCORERS.of(assignment.ASK_AMBUSH)
    def _ambush(self, asked: Decision, key: str) -> float:
        return key == "accept"

    @SCORERS.of(turn.ASK_SKIRMISH)
    def _skirmish(self, asked: Decision, key: str) -> float:
        return -fighter(self.state, self.state.things[int(target(key))]).worth

    def _added_loss(self, key: str) -> float:
        state = self.state
        minion, character = [state.things[int(id)] for id in target(key).split(".")]
        foes = [fighter(state, one) for one in table.matched_with(state, character)]
        free = fighter(state, character)
        return fights.loss(free, [*foes, fighter(state, minion)]) - fights.loss(free, foes)

    @cached_property
    def _plan(self) -> dict[int, int]:
        sides = [fights.unassigned(self.state, side) for side in (terms.FREE, terms.SHADOW)]
        return fights.plan(*sides)[1]

    @SCORERS.of(assignment.ASK_DEFEND)
    def _defend(self, asked: Decision, key: str) -> float:
        if key == "done":
            return -8
        minion, character = map(int, target(key).split("."))
        return 5 if self._plan.get(minion) == character else -self._added_loss(key)

    @SCORERS.of(assignment.ASK_ASSIGN)
    def _assign(self, asked: Decision, key: str) -> float:
        return -1 if key == "done" else self._added_loss(key)

    @SCORERS.of(fighting.ASK_PAIR)
    def _pair(self, asked: Decision, key: str) -> float:
        return self._added_loss(key) * (-1 if self.seat == self.state.mover else 1)


@cache
def _named(card: Card) -> frozenset[str]:
    """An event that is made for one character is worth waiting with while he is there."""
    return frozenset([word.name for word in within(card.abilities) if isinstance(word, Title)])


def _probe(asking: Use) -> Use:
    use = logic.probe(asking)
    if use.happening:
        use.happening = _copy(use.happening)
    return use


def _copy(happening: Happening) -> Happening:
    return replace(happening, prevented=False)


def _assigned(game: Game, averting: Averting) -> Flow[None]:
    assignment.pair(game, averting.character, averting.minion)
    yield from ()


def _follow(game: Game, happening: Happening, was_wearing: bool) -> Flow[None]:
    """What comes of a happening that has not been prevented."""
    state, thing = game.state, happening.subject
    if happening.kind == moment.KILLED and table.ring_bearer(state) is None:
        ending.lose(game, "killed")
    if happening.retrieved and thing is not None:
        doors.relocate(game, thing, terms.HAND)
    if happening.prevented:
        return
    if happening.kind == moment.ABOUT_TO_BURDEN or (state.wearing and not was_wearing):
        harm.change_burdens(game, state.mover, 1)
    elif thing is None:
        return
    elif (
        happening.kind in (moment.ABOUT_TO_WOUND, moment.ABOUT_TO_EXERT)
        and thing.id in state.things
    ):
        state.wounds[thing.id] = state.wounds.get(thing.id, 0) + 1
        if not stats.vitality(state, thing):
            yield from harm.kill(game, thing)
    elif happening.kind == moment.ABOUT_TO_DISCARD and piles.is_there(state, thing):
        doors.relocate(game, thing, terms.DISCARD)
