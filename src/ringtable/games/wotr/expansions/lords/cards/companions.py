"""The abilities of the Keepers and of the Council's Companions."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS
from ringtable.games.wotr.cards.places import Fixed
from ringtable.games.wotr.content import Instant, Lasting, Tile
from ringtable.games.wotr.expansions.lords import events, rings
from ringtable.games.wotr.expansions.lords.state import leader, of
from ringtable.games.wotr.expansions.lords.terms import NARYA, NENYA
from ringtable.games.wotr.figures import ONE, Force, party
from ringtable.games.wotr.rules import company, control, doors, points, politics, tiles
from ringtable.games.wotr.rules.asking import FIGHTING, HUNTING, OfCharacter, OfTile
from ringtable.games.wotr.state import Battle, Game, Hunt, State
from ringtable.games.wotr.terms import ELITE, ELVES, FALLEN, FREE, SHADOW, STRIDER
from ringtable.games.wotr.words import Words

HOBBITS: Final = ("meriadoc", "peregrin")
ASK_NENYA = HUNTING.question(
    "nenya", OfTile, N_("The tile shows: {tile}. Hand Nenya to the Shadow to be rid of it?")
)
ASK_REAPPEAR = FIGHTING.question(
    "reappear", OfCharacter, N_("{character} has slipped out of the battle. Where is he?")
)


class Household(points.LeadsInBattle):
    def units(self, army: Force) -> Force:
        return army.only([f"{ELVES}-{ELITE}"])

    def text(self, t: Words) -> str:
        return t("in combat, each Elven Elite in his region is a Leader too")


class Valour(points.MustersUnderSiege):
    def text(self, t: Words) -> str:
        return t("a Muster die may recruit in her Stronghold while it is under siege")


@dataclass(frozen=True)
class Bound(Lasting):
    """Only a text: `Character.home` and `Lords.after_change` hold the rule."""

    region: str

    def text(self, t: Words) -> str:
        return t(
            "this Keeper never leaves {region}, falls when the Shadow captures it, and counts as "
            "Level 3 for Combat cards",
            region=t.region(self.region),
        )


class Nenya(points.RedrawsTile):
    """Declining it and then playing a card for another tile covers the other order."""

    order = -1

    def offer(self, game: Game, source: str, tile: Tile) -> Flow[bool]:
        state = game.state
        if not (tile.standard and tile.eye and of(state).rings[NENYA] == FREE):
            return False
        keys, seat = [NENYA, "decline"], leader(state, FREE)
        if (yield from ASK_NENYA.ask(seat, keys, source=source, tile=tile.id)) != NENYA:
            return False
        rings.hand_over(game, NENYA, SHADOW)
        tiles.lose(game, tile)
        return True

    def text(self, t: Words) -> str:
        return t(
            "when a standard Eye tile is drawn, you may hand Nenya to the Shadow: that tile leaves "
            "the game and another is drawn"
        )


class Narya(points.ExtraAction):
    def nation(self, state: State, source: str) -> str | None:
        place = REGIONS[state.places[source]]
        held = place.side == FREE and control.holder(state, place.id) == FREE
        return place.nation if held and not politics.at_war(state, place.nation or "") else None

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        able = side == FREE == of(state).rings[NARYA] and self.nation(state, source)
        return [NARYA] if able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        nation = self.nation(game.state, source) or ""
        game.emit(base_events.ABILITY, side, source)
        rings.hand_over(game, NARYA, SHADOW)
        politics.activate(game, nation, points.BY_COMPANION)
        while politics.can_advance(game.state, nation):
            politics.advance(game, nation, points.BY_COMPANION)
        yield from ()

    def text(self, t: Words) -> str:
        return t(
            "while he stands in an unconquered Free Peoples Settlement, you may spend any die and "
            "hand Narya to the Shadow: that nation becomes active and goes straight to war"
        )


@dataclass(frozen=True)
class Champion(points.Strength):
    where: Fixed

    def bonus(self, battle: Battle) -> int:
        return int(battle.region in self.where.fixed)

    def text(self, t: Words) -> str:
        return t(
            "he adds 1 to Combat Strength when he fights and the defender stands {where}",
            where=self.where.text(t),
        )


class Homeland(Fixed):
    """A nation's regions, and perhaps one more."""

    def __init__(self, nation: str, also: str | None = None) -> None:
        super().__init__(r.id for r in REGIONS.values() if r.nation == nation or r.id == also)
        self.nation, self.also = nation, also

    def text(self, t: Words) -> str:
        places = [t("in any {nation} region", nation=t.of_nation(self.nation))]
        return t.one_of(places + [t("in {region}", region=t.region(r)) for r in [self.also] if r])


@dataclass(frozen=True)
class Urge(Instant):
    nation: str

    def apply(self, game: Game, side: str) -> None:
        politics.activate(game, self.nation, points.BY_COMPANION)
        politics.advance(game, self.nation, points.BY_COMPANION)

    def matters(self, state: State, side: str) -> bool:
        return not politics.at_war(state, self.nation)

    def text(self, t: Words) -> str:
        return t(
            "activate the {nation} nation and move it a step toward war",
            nation=t.of_nation(self.nation),
        )


class DrawsOff(points.GuideProtects):
    def usable(self, state: State, hunt: Hunt, /) -> bool:
        return True

    def protect(self, game: Game, source: str, hunt: Hunt) -> Flow[None]:
        hunt.damage = max(hunt.damage - 1, 0)
        if hunt.refuge:
            yield from company.leave(game, ONE[source], hunt.refuge)
        else:
            hunt.refuge = yield from company.send_away(game, source)

    def text(self, t: Words) -> str:
        return t(
            "he may separate to take 1 off Hunt damage, even if there is none. All who do so for "
            "one tile go to the same region"
        )


class StandTogether(points.GuideProtects):
    def is_secret(self, state: State) -> bool:
        return any(name in of(state).hidden for name in HOBBITS)

    def usable(self, state: State, hunt: Hunt, /) -> bool:
        both = [
            name in state.fellowship.companions and of(state).is_second(name) for name in HOBBITS
        ]
        return all(both) and hunt.tile is not None and state.content.tiles[hunt.tile].standard

    def protect(self, game: Game, source: str, hunt: Hunt) -> Flow[None]:
        hunt.damage, hunt.may_reveal = 0, False
        yield from company.leave(game, party(HOBBITS), None)

    def text(self, t: Words) -> str:
        return t(
            "if the other Hobbit of the Shire is in the Fellowship too, both may fall to cancel a "
            "standard tile"
        )


def reappear(game: Game, battle: Battle) -> Flow[None]:
    """The Council's Hobbits who have fallen in this round."""
    state = game.state
    began = max(n for n, event in enumerate(game.events) if event[0] is base_events.ROUND)
    losses = [event for event in game.events[began:] if event[0] is base_events.LOSS]
    for _, _, origin, figures in losses:
        for name in figures.only(HOBBITS).characters:
            able = name in of(state).versions and name not in battle.fighters[FREE].silenced
            if not able or state.places[name] != FALLEN:
                continue
            ways = [r for r in NEIGHBOURS[origin] if not control.shut_in(state, FREE, r)]
            if region := (yield from ASK_REAPPEAR.choose(FREE, "to", ways, character=name)):
                game.emit(events.REAPPEAR, name, region)
                doors.place_characters(game, FREE, region, ONE[name])


def unseen_step(game: Game, face: str, move: Flow[None]) -> Flow[None]:
    """A die moves the Fellowship. The Dúnadan may keep the turn's first out of the Hunt Box."""
    state, lords, fellowship = game.state, of(game.state), game.state.fellowship
    guides = fellowship.guide == STRIDER and STRIDER in lords.versions
    spared = guides and not lords.moved and fellowship.progress > 0
    lords.moved, boxed = True, state.hunt_box[FREE]
    yield from move
    if spared and state.hunt_box[FREE] > boxed:
        state.hunt_box[FREE] -= 1
        state.used_dice[FREE] += (face,)
        game.emit(events.DIE_SPARED, FREE, STRIDER)
