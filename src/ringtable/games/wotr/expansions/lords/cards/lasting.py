"""The rules of the expansion's cards on the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import REGIONS, STRONGHOLDS
from ringtable.games.wotr.cards.lasting import ASK_LURK
from ringtable.games.wotr.content import Condition, Lasting, Tile
from ringtable.games.wotr.expansions.lords import events, terms
from ringtable.games.wotr.expansions.lords.state import leader, of
from ringtable.games.wotr.expansions.lords.terms import DICE, result
from ringtable.games.wotr.rules import dice, fellowship, hand, hunt, points, tiles
from ringtable.games.wotr.rules.asking import ACTING, HUNTING, OfSource, OfTile
from ringtable.games.wotr.state import Game, Roll, State
from ringtable.games.wotr.terms import CHARACTER, EYE, FREE, GOLLUM, SERVES_AS, SHADOW, WILL
from ringtable.games.wotr.words import Words

ASK_TEMPT_SMEAGOL = HUNTING.question(
    "tempt-smeagol", OfSource, N_("{source}: do you discard a card to add 2 Corruption?")
)
ASK_SECOND_TILE = HUNTING.question(
    "second-tile", OfTile, N_("The tile shows: {tile}. Discard {source} to draw another?")
)
ASK_LORE_DIE = ACTING.question("lore-die", OfSource, N_("{source}: which die do you change?"))
ASK_LORE_FACE = ACTING.question("lore-face", OfSource, N_("{source}: to which result?"))


class SmeagolsPrice(points.AfterTile):
    def follow(self, game: Game, source: str, tile: Tile) -> Flow[None]:
        state = game.state
        if tile.kind != terms.SMEAGOL:
            return

        def keys() -> list[str]:
            cards = [card.id for card in hand.held(state, SHADOW) if card.deck == CHARACTER]
            return [*[f"discard:{card}" for card in cards], f"card:{source}", "decline"]

        acting = state.seating.current(SHADOW)
        state.seating.set_current(SHADOW, leader(state, SHADOW))
        card = target((yield ASK_TEMPT_SMEAGOL.secretly(SHADOW, keys, source=source)))
        if card == source:
            hand.use_table_card(game, source)
        elif card:
            game.emit(base_events.ABILITY, SHADOW, source)
            hand.discard(game, SHADOW, card)
        state.seating.set_current(SHADOW, acting)
        if card:
            hunt.corrupt(game, 2)

    def text(self, t: Words) -> str:
        return t(
            "whenever you draw a Sméagol tile, you may discard this card, or a Character card "
            "from your hand, to add 2 Corruption"
        )


class GollumsPrice(points.RedrawsTile):
    order = -2

    def offer(self, game: Game, source: str, tile: Tile) -> Flow[bool]:
        state, keys = game.state, [f"card:{source}", "decline"]
        if state.fellowship.guide != GOLLUM:
            return False
        asking = ASK_SECOND_TILE.ask(leader(state, SHADOW), keys, source=source, tile=tile.id)
        if (yield from asking) == "decline":
            return False
        hand.use_table_card(game, source)
        return True

    def text(self, t: Words) -> str:
        return t(
            "while Gollum is the Guide, you may discard it to swap a Hunt tile just drawn for "
            "another; the first goes back. It is in no deck, and comes to the table when Sméagol "
            "leaves the Fellowship"
        )


class Lore(Lasting):
    def offer(self, game: Game, source: str, roll: Roll) -> Flow[None]:
        state, lords = game.state, of(game.state)
        if not any(DICE[d].side == FREE and result(f) == EYE for d, f in lords.rolled.items()):
            return
        faces = dice.changeable(state, SHADOW) + [EYE] * bool(roll.eyes)
        keys = [f"die:{face}" for face in faces]
        keys += [f"special:{die}" for side, die in lords.kept.items() if side == SHADOW]
        key = yield from ASK_LORE_DIE.ask(SHADOW, [*keys, "decline"], source=source)
        if key == "decline":
            return
        special = target(key) if key.startswith("special:") else None
        face = result(lords.rolled[special]) if special else target(key)
        sides = DICE[special].faces if special else dice.FACES[SHADOW]
        others = [other for other in dict.fromkeys(map(result, sides)) if other != face]
        to = yield from ASK_LORE_FACE.choose(SHADOW, "face", others, source=source)
        game.emit(base_events.ABILITY, SHADOW, source)
        dice.turn_over(game, SHADOW, face, to)
        if special:
            lords.rolled = {**lords.rolled, special: to if to in sides else to + terms.REMOVE}
            lords.mark_unspent(SHADOW, to)

    def text(self, t: Words) -> str:
        return t(
            "in a turn in which a Keeper die rolls an Eye, you may turn one of your rolled dice to "
            "another result before the first action"
        )


class WatchedGates(points.Waylays):
    def regions(self, state: State, source: str) -> Sequence[str]:
        return [r for r in STRONGHOLDS if REGIONS[r].side == SHADOW and r not in state.captured]

    def strike(self, game: Game, source: str) -> Flow[None]:
        keys = [f"card:{source}", "decline"]
        if source not in game.state.table:
            return
        if (yield from ASK_LURK.ask(leader(game.state, SHADOW), keys, source=source)) != "decline":
            hand.use_table_card(game, source)
            tile = yield from tiles.draw(game)
            if tile and not tile.eye:
                yield from fellowship.suffer(game, tile, eye=0, may_reveal=False)

    def text(self, t: Words) -> str:
        return t(
            "when the Fellowship is declared or revealed and its way touches an unconquered Shadow "
            "Stronghold, you may discard it to draw a Hunt tile. An Eye does nothing; any other "
            "acts as after a successful Hunt, but does not reveal"
        )


@dataclass(frozen=True)
class DispelledByGuide(points.ExtraAction):
    guides: Condition

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        able = face == WILL or (CHARACTER in SERVES_AS[face] and self.guides.holds(state))
        return [f"dispel:{source}"] if side == FREE and able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        hand.remove_from_table(game, source)
        yield from ()

    def text(self, t: Words) -> str:
        return t(
            "your opponent can remove it with a Will of the West, or with a Character die if "
            "{condition}",
            condition=self.guides.text(t),
        )


class DiceJoinTheHunt(points.AfterUse):
    def follow(self, game: Game, source: str, face: str, key: str) -> Flow[None]:
        if (game.state.to_act, face) == (SHADOW, CHARACTER) and key not in (
            "skip",
            f"card:{source}",
        ):
            dice.send_last_to_hunt_box(game.state, SHADOW)
            game.emit(events.DIE_TO_HUNT, SHADOW, source)
        yield from ()

    def text(self, t: Words) -> str:
        return t("each Character die that you use then goes into the Hunt Box, as an Eye")
