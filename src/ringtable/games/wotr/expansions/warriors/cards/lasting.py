"""Rules that the expansion's table cards carry, and those that always hold with it."""

from dataclasses import dataclass, replace
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.cards.places import Coast
from ringtable.games.wotr.content import Card, Condition, Effect
from ringtable.games.wotr.expansions.warriors import figures, points, ranges, recruiting, terms
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS
from ringtable.games.wotr.expansions.warriors.card import faction_of
from ringtable.games.wotr.expansions.warriors.conditions import AtSea
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import SIDE_OF_FACTION
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import hand, routes, strength
from ringtable.games.wotr.rules import points as base
from ringtable.games.wotr.rules.asking import FIGHTING, ON_CARDS, OfSource
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import CHARACTER, FREE, GONDOR, SERVES_AS, SHADOW, WILL
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

_OVERAWED: Final = "overawed"
ASK_CIRCLING = ON_FACTIONS.question(
    "circling", OfSource, N_("{source}: recruit an Eagle from the card, or move all Eagles?")
)
ASK_OVERAWE = FIGHTING.question(
    "overawe", OfSource, N_("Discard {source}, so that the Shadow plays no card in this battle?")
)
ASK_PAY_CARD = ON_CARDS.question("pay-card", Nothing, N_("Discard a card."))


class SeaRoad(base.OpensWay):
    for_good = True
    _LINKS = tuple([(terms.WESTERN_WAY, port) for port in ("grey-havens", *Coast(GONDOR).fixed)])

    def links(self, traveller: str) -> tuple[tuple[str, str], ...]:
        return self._LINKS if traveller in (routes.RING_BEARERS, routes.SEPARATING) else ()

    def text(self, t: Words) -> str:
        return t(
            "for good, the Fellowship and Companions who separate may cross this card as a region "
            "between {regions}",
            regions=t.all_of(t.regions([port for _, port in self._LINKS])),
        )


class SafeAtSea(base.BarsTiles):
    def bars(self, state: State) -> bool:
        return AtSea().holds(state)

    def text(self, t: Words) -> str:
        return t(
            "with progress 0 or 1 from the Grey Havens or this card, the Fellowship is at sea, "
            "and the Shadow draws no Hunt tile"
        )


class MountainDoor(base.OpensWay):
    def links(self, traveller: str) -> tuple[tuple[str, str], ...]:
        if traveller == routes.RING_BEARERS:
            return ()
        return tuple([(terms.ERECH, region) for region in terms.BEHIND_ERECH])

    def text(self, t: Words) -> str:
        return t(
            "Companions and the Army of the Dead find Erech next to {regions}",
            regions=t.all_of(t.regions(terms.BEHIND_ERECH)),
        )


class KeepHidden(base.SparesReveal):
    def text(self, t: Words) -> str:
        return t("you may discard it so that a Hunt tile does not reveal the Fellowship")


class Overawe(base.OpensBattle):
    def prepare(self, game: Game, source: str, battle: Battle) -> Flow[None]:
        companions = strength.fighting(game.state, battle, FREE).characters
        if companions and (yield from hand.offer_table_card(game, source, ASK_OVERAWE)):
            battle.terms = replace(battle.terms, marks=(*battle.terms.marks, _OVERAWED))

    def text(self, t: Words) -> str:
        return t(
            "as a battle with a Companion begins, you may discard it, and the Shadow plays no "
            "Combat card or call to battle until that battle ends"
        )


class Overawed(base.BansCombatCards):
    """What `Overawe` leaves behind once its card is gone."""

    def bans(self, battle: Battle, side: str) -> bool:
        return side == SHADOW and _OVERAWED in battle.terms.marks

    def text(self, t: Words) -> str:
        return t("an overawed Army plays no Combat card")


@dataclass(frozen=True)
class DispelledByAnyCards(base.ExtraAction):
    cards: int

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        able = state.content.cards[source].side != side and CHARACTER in SERVES_AS[face]
        return [f"dispel:{source}"] if able and len(hand.held(state, side)) >= self.cards else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        for _ in range(self.cards):
            yield from hand.choose_discard(game, side, ASK_PAY_CARD, lambda card: True)
        hand.remove_from_table(game, source)

    def text(self, t: Words) -> str:
        return t(
            "your opponent can remove it with a Character die, by discarding any {n} cards",
            n=self.cards,
        )


class DispelledByWillAlone(base.ExtraAction):
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        return [f"dispel:{source}"] if face == WILL else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        hand.remove_from_table(game, source)
        yield from ()

    def text(self, t: Words) -> str:
        return t("your opponent can remove it with a Will of the West")


class Estrange(base.BansCards):
    def __init__(self, *factions: str) -> None:
        self.factions = factions

    def bans(self, card: Card) -> bool:
        return faction_of(card) in self.factions

    def text(self, t: Words) -> str:
        return t(
            "no card of the {factions} can be played, nor can they be called to battle",
            factions=t.one_of([faction_name(t, faction) for faction in self.factions]),
        )


class FallenAreSilent(base.VoidsCards):
    def voids(self, state: State, card: Card) -> bool:
        faction = faction_of(card)
        return faction is not None and of(state).factions[faction].status == terms.ELIMINATED

    def text(self, t: Words) -> str:
        return t("a card of an eliminated faction does nothing")


class Guard(points.GuardsStrongholds):
    def text(self, t: Words) -> str:
        return t(
            "where you hold a Stronghold, your opponent's factions can neither enter, attack nor "
            "be called to battle"
        )


@dataclass(frozen=True)
class Hunters(base.AddsHunters):
    faction: str

    def count_as_units(self, force: Force) -> bool:
        return force[self.faction] > 0

    def text(self, t: Words) -> str:
        return t(
            "{faction} in the Fellowship's region give a Hunt re-roll, as units do",
            faction=faction_name(t, self.faction),
        )


@dataclass(frozen=True)
class Armed(points.Arms):
    faction: str

    def text(self, t: Words) -> str:
        return t("when called to battle, each of them adds 1 to Combat Strength")


@dataclass(frozen=True)
class Fodder(points.ShieldsFromEnts):
    faction: str

    def text(self, t: Words) -> str:
        return t("those with an Army may take the hits of an Ent attack")


@dataclass(frozen=True)
class Bulky(points.TakesRoom):
    faction: str

    def text(self, t: Words) -> str:
        return t("those with an Army count toward its stacking limit")


def _release(game: Game, source: str, faction: str, in_fangorn: bool = False) -> Flow[None]:
    """One figure leaves the card, for the map or the starting set-up."""
    state, warriors = game.state, of(game.state)
    game.emit(base_events.ABILITY, FREE, source)
    warriors.change(faction, on_card=warriors.factions[faction].on_card - 1)
    if not figures.in_play(state, faction):
        recruiting.add_to_set_up(game, faction, 1)
    elif in_fangorn:
        figures.add(game, faction, terms.FANGORN)
    else:
        yield from recruiting.at_home(game, faction)
    hand.drop_lapsed_cards(game)


@dataclass(frozen=True)
class RousedByTheVoice(base.AfterUse, points.HoldsFigures):
    faction: str

    def follow(self, game: Game, source: str, face: str, key: str) -> Flow[None]:
        if key == "ability:saruman":
            yield from _release(game, source, self.faction, in_fangorn=True)

    def text(self, t: Words) -> str:
        return t("each use of the Voice of Saruman sends one to Fangorn, or to their set-up")


@dataclass(frozen=True)
class RousedByDiplomacy(base.AfterUse, points.HoldsFigures):
    faction: str

    def follow(self, game: Game, source: str, face: str, key: str) -> Flow[None]:
        verb, _, nation = key.partition(":")
        if verb == "advance" and SIDE_OF[nation] == FREE:
            yield from _release(game, source, self.faction)

    def text(self, t: Words) -> str:
        return t(
            "each of your Muster dice that moves a nation toward war recruits one, or adds it to "
            "their set-up"
        )


@dataclass(frozen=True)
class ReleasedByDie(base.SpecialDieUse):
    faction: str

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        able = side == SIDE_OF_FACTION[self.faction] and figures.in_play(state, self.faction)
        return [f"release:{source}"] if able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        yield from _release(game, source, self.faction)

    def text(self, t: Words) -> str:
        return t("once they are in play, any result of the faction die recruits one of them")


@dataclass(frozen=True)
class Circling(base.AfterCard, points.HoldsFigures):
    faction: str

    def follow(self, game: Game, source: str, card: Card) -> Flow[None]:
        if (card.side, card.deck) != (FREE, terms.FACTION_DECK):
            return
        keys = [f"release:{source}", f"move-all:{self.faction}", "decline"]
        key = yield from ASK_CIRCLING.ask(FREE, keys, source=source)
        if key.startswith("release:"):
            yield from _release(game, source, self.faction)
        elif key != "decline":
            game.emit(base_events.ABILITY, FREE, source)
            yield from figures.move_all(game, self.faction, ranges.REACH[self.faction])

    def text(self, t: Words) -> str:
        return t(
            "after each of your other faction cards, you may recruit one of them or move all "
            "the {faction}",
            faction=faction_name(t, self.faction),
        )


@dataclass(frozen=True)
class Patrol(base.SpecialDieUse):
    faction: str
    prey: Condition
    then: Effect

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        if side != SIDE_OF_FACTION[self.faction]:
            return []
        return [f"patrol-{way}:{source}" for way in ("recruit", "move")]

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        game.emit(base_events.ABILITY, side, source)
        if key.startswith("patrol-recruit:"):
            yield from recruiting.at_home(game, self.faction)
        else:
            yield from figures.move_all(game, self.faction, ranges.REACH[self.faction])
        if self.prey.holds(game.state):
            yield from self.then.run(game, side)

    def text(self, t: Words) -> str:
        return t(
            "any result of the faction die may recruit one of the {faction}, or move each up to "
            "{n} regions. Afterwards, if {condition}, {effect}",
            faction=faction_name(t, self.faction),
            n=ranges.STEPS[self.faction],
            condition=self.prey.text(t),
            effect=self.then.text(t),
        )
