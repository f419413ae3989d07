"""What the calls to battle require and do."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS
from ringtable.games.wotr.cards.battle_conditions import BattleCondition
from ringtable.games.wotr.cards.effects.recruiting import gather
from ringtable.games.wotr.cards.hit_tactics import add_hits, cancel_hits, slay
from ringtable.games.wotr.cards.limits import Units
from ringtable.games.wotr.cards.roll_tactics import Automatic
from ringtable.games.wotr.content import Tactic
from ringtable.games.wotr.expansions.warriors import (
    attacks,
    events,
    figures,
    points,
    ranges,
    recruiting,
)
from ringtable.games.wotr.expansions.warriors.asking import Counted
from ringtable.games.wotr.expansions.warriors.terms import (
    CORSAIRS,
    DEAD_MEN,
    EAGLES,
    ENTS,
    FOLLOWERS,
)
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.figures import FIGURES
from ringtable.games.wotr.rules import combat, control, losses, politics, strength
from ringtable.games.wotr.rules.asking import FIGHTING, OfRegion
from ringtable.games.wotr.rules.combat import Timing
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import ELITE, ENEMY, MOST_DICE, REGULAR, SHADOW
from ringtable.games.wotr.words import Words

_ALL_LEADERSHIP: Final = 99
ASK_FLY_IN = FIGHTING.question("fly-in", OfRegion, N_("Which Eagles fly to {region}?"))
ASK_STOOP = FIGHTING.question(
    "stoop", Counted, N_("Eagles in the battle: {count}. Do they strike?")
)


def at_hand(state: State, battle: Battle, faction: str) -> int:
    """A Shadow faction's figures in the battle."""
    return strength.fighting(state, battle, SHADOW)[faction]


def eagles_in_range(state: State, battle: Battle) -> list[str]:
    near = ranges.AS_EAGLES_FLY.within(battle.region, ranges.EAGLES_ANSWER_FROM)
    return [region for region in figures.positions(state, EAGLES) if region in near]


def sources(state: State, battle: Battle, faction: str) -> list[str]:
    """Where a figure can be given up for a call."""
    if faction in FOLLOWERS:
        return [battle.place(SHADOW)] if at_hand(state, battle, faction) else []
    if faction == EAGLES:
        return [battle.region] if figures.count(state, faction, battle.region) else []
    return recruiting.entwoods(state) if faction == ENTS else [*figures.positions(state, faction)]


@dataclass(frozen=True)
class Answers(BattleCondition):
    """A faction of the Free Peoples is near enough."""

    faction: str

    def met(self, state: State, battle: Battle) -> bool:
        if not figures.in_play(state, self.faction) or points.guarded(state, battle.region):
            return False
        if self.faction == EAGLES:
            return bool(eagles_in_range(state, battle))
        if self.faction == DEAD_MEN:
            return battle.region in attacks.near_the_dead(state)
        near = (battle.region, *NEIGHBOURS[battle.region])
        return any(figures.count(state, self.faction, region) for region in near)

    def text(self, t: Words) -> str:
        if self.faction == EAGLES:
            return t(
                "an Eagle is at most {n} regions from the defender, across mountains too",
                n=ranges.EAGLES_ANSWER_FROM,
            )
        faction = faction_name(t, self.faction)
        return t("{faction} are in or beside the defender's region", faction=faction)


@dataclass(frozen=True)
class Marches(BattleCondition):
    """A faction of the Shadow is with its Army."""

    faction: str
    besieged_too: bool = False

    def met(self, state: State, battle: Battle) -> bool:
        if not at_hand(state, battle, self.faction):
            return False
        return self.besieged_too or not control.shut_in(state, SHADOW, battle.place(SHADOW))

    def text(self, t: Words) -> str:
        faction = faction_name(t, self.faction)
        if self.besieged_too:
            return t("{faction} are with your Army", faction=faction)
        return t("{faction} are with your Army, outside any besieged Stronghold", faction=faction)


@dataclass(frozen=True)
class Paid(Tactic):
    """A tactic whose price is one figure of the faction."""

    faction: str

    def pay(self, game: Game, battle: Battle, optional: bool) -> Flow[bool]:
        regions = sources(game.state, battle, self.faction)
        return (yield from figures.spend(game, self.faction, regions, optional))

    def price(self, t: Words) -> str:
        if self.faction == ENTS:
            return t("an Ent in the Entwood")
        return t("one of the {faction}", faction=faction_name(t, self.faction))


class Onset(Paid):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if (yield from self.pay(game, battle, optional=False)):
            kind = base_events.EXTRA_ATTACK
            _, hits = combat.roll(game, kind, side, attacks.DICE, attacks.HITS_ON)
            battle.fighters[side].early_hits += hits
            hits = yield from attacks.shielded(game, self.faction, battle.place(SHADOW), hits)
            yield from combat.suffer(game, battle, SHADOW, hits)

    def text(self, t: Words) -> str:
        return t(
            "give up {price} to strike first with {n} dice, hitting on {needs}+",
            price=self.price(t),
            n=attacks.DICE,
            needs=attacks.HITS_ON,
        )


class PartTheArmies(Paid):
    timing = Timing.END_OF_ROUND

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if (yield from self.pay(game, battle, optional=True)):
            battle.ended = True
            game.emit(events.END_BATTLE, side)

    def text(self, t: Words) -> str:
        return t("after this round, you may give up {price} to end the battle", price=self.price(t))


class FlyIn(Tactic):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        state, region = game.state, battle.region
        while origins := [r for r in eagles_in_range(state, battle) if r != region]:
            keys = ["all", *(f"from:{origin}" for origin in origins), "done"]
            key = yield from ASK_FLY_IN.ask(side, keys, region=region)
            if key == "done":
                return
            for origin in origins if key == "all" else [target(key)]:
                number = figures.count(state, EAGLES, origin) if key == "all" else 1
                figures.shift(game, EAGLES, origin, region, number)

    def text(self, t: Words) -> str:
        return t("as many of those Eagles as you like fly to the defender's region")


class ScatterWraiths(Paid):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if (yield from self.pay(game, battle, optional=False)):
            lost = strength.nazgul_leadership(game.state, battle)
            game.emit(base_events.FORFEIT, SHADOW, lost)
            battle.fighters[SHADOW].forfeited += _ALL_LEADERSHIP

    def text(self, t: Words) -> str:
        return t("give up one of them there, and the Nazgûl have no Leadership this round")


def _gamble(game: Game, battle: Battle, side: str, faction: str, number: int) -> Flow[int]:
    """Each 1 costs a figure and each 6 hits."""
    dice = game.d6(f"{side}-roll", min(number, MOST_DICE))
    game.emit(events.FACTION_ROLL, side, dice)
    if dice.count(1):
        figures.eliminate(game, faction, sources(game.state, battle, faction)[0], dice.count(1))
    yield from combat.suffer(game, battle, ENEMY[side], dice.count(6))
    return dice.count(6)


class Stoop(Tactic):
    timing = Timing.AFTER_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        number = figures.count(game.state, EAGLES, battle.region)
        if not number or control.shut_in(game.state, SHADOW, battle.place(SHADOW)):
            return
        if (yield from ASK_STOOP.ask(side, ["roll", "decline"], count=number)) == "roll":
            yield from _gamble(game, battle, side, EAGLES, number)

    def text(self, t: Words) -> str:
        return t(
            "after the losses, unless the enemy is under siege, you may roll a die for each Eagle "
            "there, five at most: a 6 hits, and a 1 costs an Eagle"
        )


@dataclass(frozen=True)
class Rush(Tactic):
    timing = Timing.BEFORE_ROLL
    faction: str

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if number := at_hand(game.state, battle, self.faction):
            hits = yield from _gamble(game, battle, side, self.faction, number)
            battle.fighters[side].early_hits += hits

    def text(self, t: Words) -> str:
        return t("first roll a die for each of them: a 6 hits at once, and a 1 costs one of them")


@dataclass(frozen=True)
class JoinIfArmed(Automatic):
    faction: str
    card: str

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        if self.faction in points.factions_at(game.state, points.Arms):
            battle.fighters[side].joined += (self.faction,)

    def text(self, t: Words) -> str:
        return t("with {card} on the table, they add to Combat Strength", card=t.card(self.card))


@dataclass(frozen=True)
class TakeTheBlows(Tactic):
    timing = Timing.BEFORE_LOSSES
    faction: str

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        hits, most = battle.fighters[ENEMY[side]].hits, at_hand(game.state, battle, self.faction)
        if lost := (
            yield from figures.lose_some(game, self.faction, battle.place(side), hits, most)
        ):
            cancel_hits(game, battle, side, lost)

    def text(self, t: Words) -> str:
        return t("before your losses, you may give up any of them to cancel a hit each")


class Ensnare(Paid):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        enemy = battle.fighters[ENEMY[side]]
        ahead = battle.fighters[side].hits > enemy.hits + enemy.early_hits
        if ahead and (yield from self.pay(game, battle, optional=True)):
            add_hits(game, battle, side, 1)

    def text(self, t: Words) -> str:
        return t(
            "if you score more hits this round than the enemy does, you may give up {price} for "
            "1 more",
            price=self.price(t),
        )


@dataclass(frozen=True)
class Pounce(Tactic):
    timing = Timing.BEFORE_ROLL
    faction: str

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        [die] = game.d6(f"{side}-roll", 1)
        game.emit(base_events.ROLL_NUMBER, side, die)
        if die <= 2:
            figures.eliminate(game, self.faction, battle.place(side))
        elif die >= 5:
            enemy = strength.fighting(game.state, battle, ENEMY[side])
            small = [
                name for name in enemy.characters if game.state.character(name).combat_level == 1
            ]
            yield from slay(
                game,
                battle,
                side,
                [*strength.leaders(game.state, battle, ENEMY[side]).kinds, *small],
                optional=False,
            )

    def text(self, t: Words) -> str:
        return t(
            "first roll a die: 1 or 2 costs one of them; 5 or 6 slays a fighting Leader or a "
            "Companion of Level 1"
        )


class OneMoreRound(Paid):
    timing = Timing.END_OF_ROUND

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        battle.fighters[side].free_round = yield from self.pay(game, battle, optional=True)

    def text(self, t: Words) -> str:
        return t(
            "after this round, you may give up {price} to fight another with no Elite reduced",
            price=self.price(t),
        )


class AwaitShips(Automatic):
    timing = Timing.BEFORE_LOSSES

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        battle.fighters[side].rescue_due = True

    def text(self, t: Words) -> str:
        return t("your Nazgûl and Minions outlive this round's losses if help comes")


@dataclass(frozen=True)
class Ferry(Paid):
    timing = Timing.AFTER_LOSSES
    after_defeat = True
    units: Units

    def nearby(self, state: State, battle: Battle) -> list[str]:
        region = battle.place(SHADOW)

        def may_come(nation: str | None) -> bool:
            at_home = battle.defender == SHADOW and REGIONS[region].nation in (None, nation)
            return at_home or politics.at_war(state, nation or "")

        return [
            f"{home}:{name}"
            for home in NEIGHBOURS[region]
            if not control.shut_in(state, SHADOW, home)
            for name in state.seating.ready(state, SHADOW, home).ranked(REGULAR, ELITE)
            if may_come(FIGURES[name].nation)
        ]

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        state, region = game.state, battle.place(side)
        if self.nearby(state, battle) and (yield from self.pay(game, battle, optional=True)):
            yield from gather(game, side, region, self.units, lambda: self.nearby(state, battle))
        battle.fighters[side].rescue_due = False
        army = strength.fighting(state, battle, side)
        if not army.units and army.without([CORSAIRS]):
            losses.destroy(game, side, region, army, slays=True)

    def text(self, t: Words) -> str:
        return t(
            "after the losses, you may give up {price} to bring in up to {n} units from "
            "neighbouring regions",
            price=self.price(t),
            n=self.units,
        )
