"""Rules that cards on the table carry."""

from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Card, Condition, Tile
from ringtable.games.wotr.rules import control, dice, fellowship, hand, points, tiles
from ringtable.games.wotr.rules.asking import HUNTING, ON_CARDS, OfSource
from ringtable.games.wotr.rules.hand import ASK_EXTRA_DRAW
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import ARMY, CHARACTER, DECKS, ENEMY, FREE, SHADOW, WILL
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_GRIEF = ON_CARDS.question(
    "grief", OfSource, N_("{source}: which Character card does your opponent lose?")
)
ASK_PAY_ARMY = ON_CARDS.question("pay-army", Nothing, N_("Discard a card with the Army icon."))
ASK_PAY_CHARACTER = ON_CARDS.question("pay-character", Nothing, N_("Discard a Character card."))
ASK_LURK = HUNTING.question("lurk", OfSource, N_("Discard {source} to draw a Hunt tile?"))


def _opposes(state: State, source: str, side: str) -> bool:
    return state.content.cards[source].side != side


class Redraw(points.RedrawsTile, only_for=FREE):
    def offer(self, game: Game, source: str, tile: Tile) -> Flow[bool]:
        return hand.offer_table_card(game, source, tiles.ASK_REDRAW_TILE, tile=tile.id)

    def text(self, t: Words) -> str:
        return t(
            "you may discard it to swap a Hunt tile just drawn for another; the first goes back"
        )


class Absorb(points.AbsorbsDamage, only_for=FREE):
    def text(self, t: Words) -> str:
        return t("you may discard it to take 1 off the damage of a Hunt tile")


class Prevent(points.PreventsTile, only_for=FREE):
    def text(self, t: Words) -> str:
        return t("you may discard it when the Shadow would draw a Hunt tile, and none is drawn")


class Spy(points.AidsHuntRoll, only_for=SHADOW):
    def text(self, t: Words) -> str:
        return t("you may discard it before a Hunt roll for +1 to each die, re-rolls included")


class Distract(points.SparesDice, only_for=FREE):
    def text(self, t: Words) -> str:
        return t("dice that move the Fellowship stay out of the Hunt Box")


class AlsoCombatCard(points.FightsFromTable):
    def text(self, t: Words) -> str:
        return t("it may be played from the table as a Combat card")


class Shelter(points.Ward, only_for=FREE):
    def __init__(self, *regions: str) -> None:
        self.regions = regions

    def closed_to(self, side: str) -> tuple[str, ...]:
        return self.regions if side == SHADOW else ()

    def text(self, t: Words) -> str:
        regions = t.one_of(t.regions(self.regions))
        return t("no Shadow Army may enter or attack {regions}", regions=regions)


class DispelledByCards(points.ExtraAction):
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        icons = [card.icon for card in hand.held(state, side) if card.deck in DECKS]
        able = _opposes(state, source, side) and ARMY in icons and CHARACTER in icons
        return [f"dispel:{source}"] if able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        yield from hand.choose_discard(
            game, side, ASK_PAY_ARMY, lambda card: card.icon == ARMY and card.deck in DECKS
        )
        yield from hand.choose_discard(
            game,
            side,
            ASK_PAY_CHARACTER,
            lambda card: card.icon == CHARACTER and card.deck in DECKS,
        )
        hand.remove_from_table(game, source)

    def text(self, t: Words) -> str:
        return t(
            "your opponent can remove it with any die, by discarding a card with the Army icon "
            "and a Character card"
        )


@dataclass(frozen=True)
class DispelledByWill(points.ExtraAction, only_for=SHADOW):
    """Or by any die: with an Elven Ring if `or_if` is None, else while that holds."""

    or_if: Condition | None = None

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        if not _opposes(state, source, side):
            return []
        if face == WILL or (self.or_if is not None and self.or_if.holds(state)):
            return [f"dispel:{source}"]
        by_ring = self.or_if is None and dice.has_ring(state, side)
        return [f"ring-dispel:{source}"] if by_ring else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        if key.startswith("ring-dispel:"):
            yield from dice.give_up_ring(game, side)
        hand.remove_from_table(game, source)

    def text(self, t: Words) -> str:
        if self.or_if is None:
            return t(
                "your opponent can remove it with a Will of the West, or any die and an Elven Ring"
            )
        return t(
            "your opponent can remove it with a Will of the West, or with any die if {condition}",
            condition=self.or_if.text(t),
        )


class FarSight(points.AfterEventDie):
    def follow(self, game: Game, source: str, card: Card) -> Flow[None]:
        side = game.state.content.cards[source].side
        if card.side == side and (decks := hand.stocked_decks(game.state, side)):
            deck = yield from ASK_EXTRA_DRAW.choose(side, "draw", decks, source=source)
            game.emit(events.ABILITY, side, source)
            yield from hand.draw(game, side, deck)

    def text(self, t: Words) -> str:
        return t("whenever you have played a card with an Event die, draw from any deck")


@dataclass(frozen=True)
class Beguile(points.BlocksActivation, only_for=SHADOW):
    nation: str
    heartland: tuple[str, ...]

    def blocks(self, nation: str, cause: str, region: str | None) -> bool:
        felt = cause in (points.BY_ATTACK, points.BY_FELLOWSHIP) and region in self.heartland
        return nation == self.nation and cause != points.BY_COMPANION and not felt

    def text(self, t: Words) -> str:
        return t(
            "the {nation} nation can be activated only by a Companion, or by an attack or a "
            "declared Fellowship in {regions}",
            nation=t.of_nation(self.nation),
            regions=t.one_of(t.regions(self.heartland)),
        )


class Intimidate(points.BlocksDiplomacy, only_for=SHADOW):
    def blocks(self, state: State, nation: str) -> bool:
        return nation in state.passive

    def text(self, t: Words) -> str:
        return t("your opponent's Muster dice cannot move a passive nation toward war")


@dataclass(frozen=True)
class Despair(points.BansCombatCards, only_for=SHADOW):
    region: str

    def bans(self, battle: Battle, side: str) -> bool:
        return side == FREE and battle.region == self.region

    def text(self, t: Words) -> str:
        return t("your opponent plays no Combat card in {region}", region=t.region(self.region))


class Grief(points.AfterCasualty, only_for=SHADOW):
    def follow(self, game: Game, source: str) -> Flow[None]:
        state, cards = game.state, game.state.content.cards

        def in_hand(seat: str) -> list[str]:
            return [card for card in state.hands[seat] if cards[card].deck == CHARACTER]

        seats = [seat for seat in sorted(state.seating.seats(FREE)) if in_hand(seat)]
        keys = ["hand" if seat == FREE else f"hand:{seat}" for seat in seats]
        keys += [f"table:{card}" for card in hand.table_cards(game.state, FREE, CHARACTER)]
        key = yield from ASK_GRIEF.ask(ENEMY[FREE], [*keys, "decline"], source=source)
        if key == "decline":
            return
        game.emit(events.ABILITY, SHADOW, source)
        if key.startswith("hand"):
            acting, robbed = state.seating.current(FREE), target(key) or FREE
            state.seating.set_current(FREE, robbed)
            hand.discard(game, FREE, game.pick("discard", in_hand(robbed)))
            state.seating.set_current(FREE, acting)
        else:
            hand.remove_from_table(game, target(key))

    def text(self, t: Words) -> str:
        return t(
            "whenever a Companion is taken as a casualty of the Hunt, you may make your opponent "
            "discard a Character card: one that you pick from the table, or one from the hand "
            "by lot"
        )


@dataclass(frozen=True)
class Lair(points.Lurks, only_for=SHADOW):
    region: str

    def lair(self) -> str:
        return self.region

    def strike(self, game: Game, source: str) -> Flow[None]:
        if not (yield from hand.offer_table_card(game, source, ASK_LURK)):
            return
        tile = yield from tiles.draw(game)
        if tile and not tile.eye:
            safe = control.is_haven(game.state, game.state.fellowship.region)
            yield from fellowship.suffer(game, tile, eye=0, may_reveal=not safe)

    def text(self, t: Words) -> str:
        return t(
            "when the Fellowship is declared or revealed and its figure enters, leaves or crosses "
            "{region}, you may discard this card to draw a Hunt tile. An Eye does nothing; any "
            "other acts as after a successful Hunt, but does not reveal a Fellowship declared in a "
            "Free Peoples City or Stronghold",
            region=t.region(self.region),
        )
