"""Effects that draw Hunt tiles or change the pool."""

from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import With
from ringtable.games.wotr.content import Effect, Instant, Tile
from ringtable.games.wotr.figures import NOBODY, ONE, party
from ringtable.games.wotr.rules import company, doors, fellowship, hand, hunt, routes, tiles
from ringtable.games.wotr.rules.asking import HUNTING, ON_FELLOWSHIP, Scattering
from ringtable.games.wotr.rules.company import ASK_SEPARATE
from ringtable.games.wotr.state import Game
from ringtable.games.wotr.terms import CHARACTER, FREE, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_SCATTER = ON_FELLOWSHIP.question(
    "scatter", Scattering, N_("Choose who leaves the Fellowship ({left} more).")
)
ASK_HUNT_OR_ROB = HUNTING.question(
    "hunt-or-rob", Nothing, N_("The Nazgûl have found the Fellowship. What do they do?")
)


@dataclass(frozen=True)
class AddTile(Instant):
    tile: str

    def apply(self, game: Game, side: str) -> None:
        tiles.bring_into_play(game, self.tile)

    def text(self, t: Words) -> str:
        return t(
            "a special tile ({tile}) joins the Hunt Pool once the Fellowship is in Mordor",
            tile=t.tile(self.tile),
        )


def _draw_harmful(game: Game) -> Flow[Tile | None]:
    tile = yield from tiles.draw(game)
    return None if tile is None or tile.eye or tile.kind == FREE else tile


@dataclass(frozen=True)
class Ambush(Effect):
    defence: str = hunt.AS_USUAL

    def run(self, game: Game, side: str) -> Flow[None]:
        if tile := (yield from _draw_harmful(game)):
            yield from fellowship.suffer(game, tile, eye=0, defence=self.defence)

    def text(self, t: Words) -> str:
        text = t(
            "draw a Hunt tile. An Eye or a Free Peoples special tile is set aside unused; "
            "any other acts as after a successful Hunt"
        )
        if self.defence == hunt.NOTHING:
            return t("{draw}, and all of its damage becomes Corruption", draw=text)
        if self.defence == hunt.RANDOM_CASUALTY:
            return t(
                "{draw}, but a Companion drawn by lot must meet its damage before the Ring does",
                draw=text,
            )
        return text


class Scatter(Effect, only_for=SHADOW):
    def run(self, game: Game, side: str) -> Flow[None]:
        if not (tile := (yield from _draw_harmful(game))):
            return
        count, fellowship = hunt.tile_number(game, tile, eye=0), game.state.fellowship
        group = party(fellowship.companions) if count >= len(fellowship.companions) else NOBODY
        while group.size < min(count, len(fellowship.companions)):
            rest = [companion for companion in fellowship.companions if companion not in group]
            left = count - group.size
            name = yield from ASK_SCATTER.choose(FREE, "join", rest, figures=group, left=left)
            group += ONE[name]
        if group:
            region = fellowship.place
            if region is None and fellowship.mordor is None:
                # No Companion can stay on a way that is no region.
                shores = routes.roads(game.state, routes.SEPARATING).neighbours[fellowship.region]
                region = yield from ASK_SEPARATE.choose(FREE, "to", shores, figures=group)
            yield from company.leave(game, group, region)

    def text(self, t: Words) -> str:
        return t(
            "draw a Hunt tile. Unless it is an Eye or a Free Peoples special tile, your "
            "opponent picks as many Companions as its number; they leave the Fellowship and stay "
            "in its region. The tile's icons do nothing"
        )


class HuntOrRob(Effect, only_for=SHADOW):
    def run(self, game: Game, side: str) -> Flow[None]:
        keys = [f"table:{card}" for card in hand.table_cards(game.state, FREE, CHARACTER)]
        key = yield from ASK_HUNT_OR_ROB.ask(side, ["hunt", *keys, "decline"])
        if key == "hunt":
            yield from fellowship.be_hunted(game)
        elif key != "decline":
            hand.remove_from_table(game, target(key))

    def text(self, t: Words) -> str:
        return t("you may make a Hunt roll, or remove an enemy Character card from the table")


@dataclass(frozen=True)
class Challenge(Instant, takes_one_person=True, names_own=True):
    who: Who
    tiles: int

    def apply(self, game: Game, side: str) -> None:
        drawn = tiles.take_several(game, self.tiles)
        overcome = all(tile.eye for tile in drawn)
        for tile in drawn:
            (tiles.lose if tile.eye and not overcome else tiles.put_back)(game, tile)
        tiles.refill_if_empty(game)
        if overcome:
            for region in With(self.who).regions(game.state):
                if challenger := game.state.at(side, region).only(self.who.figures):
                    doors.eliminate(game, side, region, challenger)

    def text(self, t: Words) -> str:
        return t(
            "draw {n} Hunt tiles. The Eyes among them leave the game and the rest go back. "
            "But if all are Eyes, all go back and {who} falls",
            n=self.tiles,
            who=self.who.text(t),
        )
