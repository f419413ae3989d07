"""The expansion's rules at the base game's points."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.content import Card, Content
from ringtable.games.wotr.expansions.teams import routing
from ringtable.games.wotr.expansions.teams import turn as team_turn
from ringtable.games.wotr.expansions.warriors import (
    catalogue,
    deck,
    dice,
    figures,
    invariants,
    ranges,
    stacking,
    terms,
    view,
)
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS, Following
from ringtable.games.wotr.expansions.warriors.state import Factions
from ringtable.games.wotr.expansions.warriors.terms import (
    CORSAIRS,
    DEAD_MEN,
    DUNLENDINGS,
    FACTION_DECK,
)
from ringtable.games.wotr.figures import NOBODY, ONE, Force
from ringtable.games.wotr.rules import combat, doors, hand
from ringtable.games.wotr.rules.asking import ON_CARDS, OfRegion
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import FREE, SHADOW, SIDES, UNDER_ARMS
from ringtable.kit.questions import Nothing

LEAVE_THE_DEAD: Final = "leave-the-dead"
_ARMED: Final = DUNLENDINGS + UNDER_ARMS
ASK_LEAVE_THE_DEAD = ON_FACTIONS.question(
    "leave-the-dead",
    OfRegion,
    N_("The Shadow acts next. Do the Companions leave the Dead for your Army in {region}?"),
)
ASK_SHIPS_FOLLOW = ON_FACTIONS.question(
    "ships-follow", Following, N_("How many Corsairs follow the Army to {region}?")
)
ASK_PASS_CARD = ON_CARDS.question(
    "pass-card", Nothing, N_("You may hand one faction card to your partner.")
)

routing.ROUTES.of(figures.ASK_SHIELD, ASK_SHIPS_FOLLOW)(routing.commander_there)


class Warriors(Factions):
    def amend_content(self, content: Content) -> Content:
        return catalogue.with_warriors(content)

    def faults(self, state: State, between_steps: bool) -> Iterator[str]:
        return invariants.faults(state, between_steps)

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        view.amend(state, seat, shown)

    def draw_cards(self, game: Game) -> Flow[None]:
        state = game.state
        self.dice = tuple([side for side in SIDES if figures.any_in_play(state, side)])
        for side in SIDES:
            leader, *partners = state.seating.seats(side)
            state.seating.set_current(side, leader)
            hand.deal(game, side, FACTION_DECK)
            if partners and deck.in_hand(state, side):
                yield from _pass_a_card(game, side)

    def take_from(self, game: Game, side: str, name: str) -> str | None:
        return deck.take(game, side) if name == FACTION_DECK else None

    def can_draw(self, state: State, side: str, name: str) -> bool:
        return name == FACTION_DECK and bool(deck.size(state, side) or deck.discarded(state, side))

    def after_roll(self, game: Game, side: str) -> int:
        dice.roll(game, side)
        return int(side in self.dice)

    def before_action(self, game: Game, side: str) -> Flow[None]:
        """Before the Shadow acts, leaving matters only to an Army in the same region."""
        state = game.state
        for region in self.factions[DEAD_MEN].regions[:1] if side == SHADOW else ():
            keys = [LEAVE_THE_DEAD] * bool(state.at(FREE, region).units) + ["decline"]
            if (yield from ASK_LEAVE_THE_DEAD.ask(FREE, keys, region=region)) != "decline":
                figures.dissolve(game, DEAD_MEN)

    def free_keys(self, state: State, side: str) -> list[str]:
        return [LEAVE_THE_DEAD] if side == FREE and self.with_the_dead else []

    def act_freely(self, game: Game, side: str, key: str) -> Flow[None]:
        figures.dissolve(game, DEAD_MEN)
        yield from ()

    def after_change(self, game: Game) -> None:
        figures.settle(game)

    def left_behind(self, origin: str, region: str, going: Force) -> Force:
        """On a long march, Corsairs keep up only if their way is as short as the Army's."""
        if not going[CORSAIRS] or ranges.keeps_up(origin, region):
            return NOBODY
        return going.only([CORSAIRS])

    def keep_limits(self, game: Game, entered: list[str]) -> Flow[None]:
        return stacking.keep_limits(game, entered)

    def spare_cards(self, state: State, side: str) -> list[Card]:
        return [
            card
            for card in _calls(state.content)
            if card.side == side and combat.fits(state, card) and not hand.banned(state, card)
        ]

    def after_retreat(self, game: Game, side: str, origin: str, region: str) -> Flow[None]:
        ships = figures.count(game.state, CORSAIRS, origin)
        if side == SHADOW and ships and region in terms.WATERS:
            amounts = [*map(str, range(ships + 1))]
            asking = ASK_SHIPS_FOLLOW.choose(side, "count", amounts, origin=origin, region=region)
            if number := int((yield from asking)):
                figures.shift(game, CORSAIRS, origin, region, number)

    def after_rounds(self, game: Game, battle: Battle) -> None:
        state = game.state
        if standing := state.at(SHADOW, battle.origin).only([_ARMED]):
            doors.swap_figures(
                state, SHADOW, battle.origin, standing, ONE[DUNLENDINGS] * standing.units
            )
            state.seating.take_command(game, battle)
        if fallen := state.reinforcements.only([_ARMED]):
            state.reinforcements += ONE[DUNLENDINGS] * fallen.units
            state.reinforcements -= fallen


@lru_cache(maxsize=256)
def _calls(content: Content) -> list[Card]:
    return [card for card in content.cards.values() if card.deck == terms.CALLS]


def _pass_a_card(game: Game, side: str) -> Flow[None]:
    state = game.state
    key = yield ASK_PASS_CARD.secretly(
        side, lambda: [*(f"give:{c}" for c in deck.in_hand(state, side)), "decline"]
    )
    if key != "decline":
        team_turn.put_aside(game, side, target(key))
        team_turn.hand_over(game, side, state.seating.current(side))
