"""The effects of the expansion's Event cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Number
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS
from ringtable.games.wotr.cards.effects.marches import Manoeuvre
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.cards.effects.strikes import ASK_STRIKE, Strike, strike
from ringtable.games.wotr.cards.limits import DieResult, Units
from ringtable.games.wotr.cards.places import At, Fixed, Strongholds
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.expansions.lords import events, rings, terms
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.figures import ONE, WRAITHS
from ringtable.games.wotr.rules import combat, control, doors, hand, losses, muster
from ringtable.games.wotr.rules.asking import ON_CARDS
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import Orders
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import DECKS, FREE, REGULAR, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_BLOW_AWAY = ON_CARDS.question("blow-away", Nothing, N_("Which Shadow card is discarded?"))
ASK_WHOSE_HAND = ON_CARDS.question("whose-hand", Nothing, N_("Whose hand do you look at?"))
ASK_REGAIN = ON_CARDS.question("regain", Nothing, N_("Which Elven Ring comes back?"))


class MoreSmeagolTiles(Instant):
    def apply(self, game: Game, side: str) -> None:
        state = game.state
        used = state.pool + state.drawn_tiles + state.lost_tiles
        new = [tile for tile in terms.LATER_TILES if tile not in used]
        state.pool = tuple(sorted([*state.pool, *new]))
        game.emit(events.TILES_ADDED, len(new))

    def text(self, t: Words) -> str:
        return t("two more Sméagol tiles go into the Hunt Pool at once")


class Dispel(Instant):
    def __init__(self, *cards: str) -> None:
        self.cards = cards

    def apply(self, game: Game, side: str) -> None:
        for card in self.cards:
            if card in game.state.table:
                hand.remove_from_table(game, card)

    def matters(self, state: State, side: str) -> bool:
        return any(card in state.table for card in self.cards)

    def text(self, t: Words) -> str:
        cards = t.one_of([t.card(card) for card in self.cards])
        return t("if {cards} is on the table, discard it", cards=cards)


class BlowAway(Effect):
    def on_table(self, state: State) -> list[str]:
        cards = [state.content.cards[card] for card in state.table]
        return [card.id for card in cards if card.side == SHADOW and not card.event.for_good]

    def holders(self, state: State) -> list[str]:
        return sorted([seat for seat in state.seating.seats(SHADOW) if state.hands[seat]])

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if cards := self.on_table(state):
            hand.remove_from_table(game, (yield from ASK_BLOW_AWAY.choose(side, "table", cards)))
        elif owner := (yield from ASK_WHOSE_HAND.choose(side, "look", self.holders(state))):
            yield from _look_and_discard(game, state.seating.current(side), owner)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.on_table(state) or self.holders(state))

    def text(self, t: Words) -> str:
        return t(
            "discard a Shadow card of your choice from the table. If there is none, look at a "
            "Shadow player's hand and discard a card from it"
        )


def _look_and_discard(game: Game, seat: str, owner: str) -> Flow[None]:
    state, lords = game.state, of(game.state)
    lords.looking = {seat: owner}
    game.secret_shown()
    game.emit(events.SEE_HAND, seat, owner, state.hands[owner])
    key = yield ASK_BLOW_AWAY.secretly(seat, lambda: [f"discard:{c}" for c in state.hands[owner]])
    game.emit(events.PICK_CARD, seat, target(key))
    # Other decks are shuffled again, after which nothing is known of their cards.
    seen = [card for card in state.hands[owner] if state.content.cards[card].deck in DECKS]
    lords.looking, lords.seen = {}, {**lords.seen, seat: tuple(seen)}
    acting = state.seating.current(SHADOW)
    state.seating.set_current(SHADOW, owner)
    hand.discard(game, SHADOW, target(key))
    state.seating.set_current(SHADOW, acting)


@dataclass(frozen=True)
class RegainRings(Effect):
    dice: int
    needs: DieResult

    def run(self, game: Game, side: str) -> Flow[None]:
        _, successes = combat.roll(game, base_events.ROLL, side, self.dice, self.needs)
        for left in range(successes, 0, -1):
            spent = rings.held(game.state, terms.GONE) or rings.held(game.state, SHADOW)
            choice = spent[:1] if len(spent) <= left else spent
            if ring := (yield from ASK_REGAIN.choose(side, "elven", choice)):
                rings.hand_over(game, ring, FREE)

    def matters(self, state: State, side: str) -> bool:
        return len(rings.held(state, FREE)) < len(terms.RINGS)

    def text(self, t: Words) -> str:
        return t(
            "roll {n} dice, and regain an Elven Ring for each {needs}+: first those that are out "
            "of the game, then the Shadow's",
            n=self.dice,
            needs=self.needs,
        )


class Marches(Fixed):
    """A nation's regions or its Strongholds, and all that border them."""

    def __init__(self, nation: str, strongholds: bool = False) -> None:
        lands = [region.id for region in REGIONS.values() if region.nation == nation]
        heart = Strongholds(nation).fixed if strongholds else lands
        super().__init__([*heart, *[near for region in heart for near in NEIGHBOURS[region]]])
        self.nation, self.strongholds = nation, strongholds

    def text(self, t: Words) -> str:
        nation = t.of_nation(self.nation)
        if self.strongholds:
            return t("in or next to the region of a {nation} Stronghold", nation=nation)
        return t("in or next to a {nation} region", nation=nation)


@dataclass(frozen=True)
class Raid(Strike):
    """A strike, and recruits in a free region next to it: for the Free Peoples, the nation's."""

    nation: str
    regulars: int = 0
    units: Annotated[int, Number(0, 1)] = 0
    leaders: Annotated[int, Number(0, 1)] = 0

    def recruits(self, regions: Sequence[str]) -> Recruit:
        lots = {"regulars": self.regulars, "units": self.units, "leaders": self.leaders}
        return Recruit(self.nation, At(*regions), besiegers=True, **lots)

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (
            region := (yield from ASK_STRIKE.choose(side, "attack", self.regions(state, side)))
        ):
            return
        within = side == SHADOW and region in Strongholds(self.nation).fixed
        within = within and control.shut_in(state, FREE, region)
        yield from strike(game, side, region, self.dice, self.needs, slays=False)
        near = [r for r in NEIGHBOURS[region] if side == SHADOW or REGIONS[r].nation == self.nation]
        free = [r for r in near if control.is_free(state, side, r)]
        yield from self.recruits([region] if within else free).run(game, side)

    def text(self, t: Words) -> str:
        if self.regulars:
            return t(
                "{strike}. Then recruit {figures}: in that region if the Army was besieged in the "
                "Stronghold, and otherwise in a free region next to it",
                strike=super().text(t),
                figures=t.figure(f"{self.nation}-{REGULAR}", self.regulars),
            )
        return t(
            "{strike}. Then recruit a unit and a Leader in a free {nation} region next to it",
            strike=super().text(t),
            nation=t.of_nation(self.nation),
        )


@dataclass(frozen=True)
class RaiseByLeadership(Instant):
    nation: str
    region: str
    most: Units

    def count(self, state: State, side: str) -> int:
        force = state.at(side, self.region)
        lords = [state.character(c).leadership for c in force.characters if c in WRAITHS]
        room = losses.stacking_limit(state, side, self.region) - force.units
        stock = state.reinforcements[f"{self.nation}-{REGULAR}"]
        able = muster.open_to_card(state, side, self.region)
        return max(min(force.nazgul + sum(lords), self.most, room, stock), 0) * able

    def apply(self, game: Game, side: str) -> None:
        if count := self.count(game.state, side):
            doors.recruit(game, side, self.region, ONE[f"{self.nation}-{REGULAR}"] * count)

    def matters(self, state: State, side: str) -> bool:
        return self.count(state, side) > 0

    def text(self, t: Words) -> str:
        return t(
            "recruit a {nation} Regular there for each point of Nazgûl Leadership, up to {n} and "
            "within the stacking limit",
            nation=t.of_nation(self.nation),
            n=self.most,
        )


class SetOut(Manoeuvre):
    optional = True

    def __init__(self, region: str) -> None:
        self.region = region

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return Orders.destinations(self, ground, origin, peaceful) if origin == self.region else []

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return Orders.targets(self, ground, origin) if origin == self.region else []

    def text(self, t: Words) -> str:
        return t("you may move or attack with the Army in {region}", region=t.region(self.region))
