"""The expansion's effects on the Fellowship and the Hunt."""

from dataclasses import dataclass, replace

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr.content import Effect, Tile
from ringtable.games.wotr.rules import fellowship, hunt, tiles
from ringtable.games.wotr.rules.asking import HUNTING, Damage
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_BANISH_TILE = HUNTING.question("banish-tile", Nothing, N_("Which tile leaves the game?"))
ASK_DODGE = HUNTING.question(
    "dodge", Damage, N_("Hunt damage: {damage}. Reveal the Fellowship to escape it?")
)


@dataclass(frozen=True)
class MoveFellowship(Effect):
    hunted: bool = True

    def run(self, game: Game, side: str) -> Flow[None]:
        if not self.matters(game.state, side):
            return
        if self.hunted:
            yield from fellowship.move(game)
        else:
            fellowship.step_on(game)

    def matters(self, state: State, side: str) -> bool:
        return state.fellowship.hidden

    def text(self, t: Words) -> str:
        if self.hunted:
            return t("move a hidden Fellowship as usual")
        return t("move a hidden Fellowship, and no one hunts it")


@dataclass(frozen=True)
class Premonition(Effect):
    tiles: int

    def run(self, game: Game, side: str) -> Flow[None]:
        drawn = tiles.take_several(game, self.tiles)
        drawn = [tile for tile in drawn if tiles.is_in_hand(game.state, tile)]
        different: dict[Tile, str] = {replace(tile, id=""): tile.id for tile in drawn}
        lost = yield from ASK_BANISH_TILE.choose(side, "tile", sorted(different.values()))
        for tile in drawn:
            (tiles.lose if tile.id == lost else tiles.put_back)(game, tile)
        tiles.refill_if_empty(game)

    def text(self, t: Words) -> str:
        return t(
            "look at {n} Hunt tiles. Take one out of the game and put the others back", n=self.tiles
        )


class DrawTile(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        tile = yield from tiles.draw(game)
        if tile and not tile.eye:
            yield from fellowship.suffer(game, tile, eye=0)

    def matters(self, state: State, side: str) -> bool:
        return not tiles.barred(state)

    def text(self, t: Words) -> str:
        return t("draw a Hunt tile. An Eye does nothing; any other acts as after a successful Hunt")


@dataclass(frozen=True)
class Wound(Effect):
    damage: int
    or_reveal: bool = False

    def run(self, game: Game, side: str) -> Flow[None]:
        keys = ["reveal"] * (self.or_reveal and game.state.fellowship.hidden) + ["suffer"]
        key = yield from ASK_DODGE.ask(FREE, keys, damage=self.damage)
        if key == "reveal" or (yield from hunt.bear_damage(game, self.damage)):
            yield from fellowship.reveal(game)

    def text(self, t: Words) -> str:
        if self.or_reveal:
            return t(
                "deal {n} Hunt damage, which a hidden Fellowship may escape by revealing itself",
                n=self.damage,
            )
        return t("deal {n} Hunt damage", n=self.damage)
