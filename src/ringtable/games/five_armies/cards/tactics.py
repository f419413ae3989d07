"""Words for maneuvers and the combat effects of Event cards."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Final, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.five_armies import board
from ringtable.games.five_armies.cards.limits import Amount, DieResult
from ringtable.games.five_armies.content import DAMAGE, END_OF_ROUND, Tactic
from ringtable.games.five_armies.rules import armies, damage, doors, maneuvers
from ringtable.games.five_armies.rules.asking import FIGHTING, Damage, DamageAt
from ringtable.games.five_armies.state import Combat, Force, Game
from ringtable.games.five_armies.terms import LEADER, SHADOW
from ringtable.games.five_armies.words import Words
from ringtable.kit.names import Names, removed


class Used(TypedDict):
    used: Names


ASK_REPEAT: Final = FIGHTING.question("repeat", Used, N_("Which maneuver do you add?"))
ASK_TERROR: Final = FIGHTING.question(
    "terror", DamageAt, N_("{place}: suffer {damage} more damage, or give up leaders?")
)
ASK_BITE: Final = FIGHTING.question(
    "bite", Damage, N_("Give up a Great Bat to deal {damage} more damage?")
)
ASK_CHARGE: Final = FIGHTING.question(
    "charge", Damage, N_("Charge, for {damage} damage to both Armies?")
)


def _combat(game: Game) -> Combat:
    assert game.state.combat is not None
    return game.state.combat


class Modifier(Tactic):
    """A tactic that asks nothing."""

    @abstractmethod
    def apply(self, own: Force, enemy: Force) -> None: ...

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        self.apply(own, enemy)
        yield from ()


@dataclass(frozen=True)
class Bonus(Modifier):
    bonus: int
    and_rerolls: bool = False

    def apply(self, own: Force, enemy: Force) -> None:
        own.bonus += self.bonus
        own.reroll_bonus += self.bonus * self.and_rerolls

    def text(self, t: Words) -> str:
        if self.and_rerolls:
            return t("your dice count {n} higher, in the roll and the re-roll", n=self.bonus)
        return t("your dice count {n} higher in the roll, not in the re-roll", n=self.bonus)


@dataclass(frozen=True)
class EnemyTarget(Modifier):
    target: DieResult

    def apply(self, own: Force, enemy: Force) -> None:
        enemy.least_target = self.target

    def text(self, t: Words) -> str:
        return t("the enemy needs {target} to hit", target=self.target)


@dataclass(frozen=True)
class OwnDamage(Modifier):
    damage: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.self_inflicted += self.damage

    def text(self, t: Words) -> str:
        return t("your Army suffers {damage} damage", damage=self.damage)


@dataclass(frozen=True)
class UnitStrength(Modifier):
    strength: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.unit_strength = self.strength

    def text(self, t: Words) -> str:
        return t("each of your units counts as Combat Strength {n}", n=self.strength)


@dataclass(frozen=True)
class EndCombat(Modifier):
    def apply(self, own: Force, enemy: Force) -> None:
        own.ends_combat = True

    def text(self, t: Words) -> str:
        return t("this round is the combat's last")


@dataclass(frozen=True)
class NoEnemyReroll(Modifier):
    def apply(self, own: Force, enemy: Force) -> None:
        enemy.may_reroll = False

    def text(self, t: Words) -> str:
        return t("the enemy rolls no die again")


@dataclass(frozen=True)
class Leadership(Modifier):
    leadership: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.leadership += self.leadership

    def text(self, t: Words) -> str:
        return t("your Leadership is {n} higher", n=self.leadership)


@dataclass(frozen=True)
class FewerEnemyDice(Modifier):
    dice: int

    def apply(self, own: Force, enemy: Force) -> None:
        enemy.fewer_dice += self.dice

    def text(self, t: Words) -> str:
        return t("the enemy rolls {n} fewer dice, but at least one", n=self.dice)


@dataclass(frozen=True)
class Captain(Modifier):
    damage: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.captain = self.damage

    def text(self, t: Words) -> str:
        return t(
            "when taking losses, you may give up a character or a Leadership token to shed "
            "{damage} damage",
            damage=self.damage,
        )


@dataclass(frozen=True)
class Repeat(Tactic):
    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        cards = maneuvers.held(game.state, _combat(game), own.side)
        if card := (yield from ASK_REPEAT.choose(own.side, "maneuver", cards, used=own.used)):
            spent = card in own.used
            own.used = removed(own.used, card) if spent else own.used
            maneuvers.play_maneuver(game, own, card, spend=spent)

    def text(self, t: Words) -> str:
        return t(
            "also play a maneuver: a used one again, or one from your hand without using it up"
        )


@dataclass(frozen=True)
class Cancel(Modifier):
    timing = DAMAGE
    damage: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.cancelled += self.damage

    def text(self, t: Words) -> str:
        return t("your Army suffers {damage} less damage", damage=self.damage)


@dataclass(frozen=True)
class Deal(Modifier):
    timing = DAMAGE
    damage: int

    def apply(self, own: Force, enemy: Force) -> None:
        enemy.struck += self.damage

    def text(self, t: Words) -> str:
        return t("the enemy suffers {damage} more damage", damage=self.damage)


@dataclass(frozen=True)
class Redoubt(Modifier, own_pieces=("unit",)):
    timing = DAMAGE
    unit: str
    damage: int

    def apply(self, own: Force, enemy: Force) -> None:
        own.redoubt = (self.unit, self.damage)

    def text(self, t: Words) -> str:
        unit = t.figures([self.unit])
        return t("you may lose {unit} to shed {damage} damage", unit=unit, damage=self.damage)


@dataclass(frozen=True)
class SlayLeader(Tactic):
    timing = DAMAGE

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        if enemy.place in game.state.armies:
            doors.change_leaders(game, enemy.place, -1)
        yield from ()

    def text(self, t: Words) -> str:
        return t("the enemy loses a Leadership token")


@dataclass(frozen=True)
class Terror(Tactic):
    timing = DAMAGE
    damage: int

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        army, place = game.state.armies.get(enemy.place), enemy.place
        company = armies.characters(game.state, enemy.side, place) if army else ()
        leaders = army.leaders if army else 0
        keys = ["suffer", *[f"give:{name}" for name in (LEADER,) * bool(leaders) + company]]
        name = target(
            (yield from ASK_TERROR.ask(enemy.side, keys, place=place, damage=self.damage))
        )
        if name == LEADER:
            doors.change_leaders(game, place, -leaders)
        elif name:
            doors.eliminate(game, name)
        else:
            enemy.struck += self.damage

    def text(self, t: Words) -> str:
        return t(
            "the enemy chooses: {damage} more damage, the loss of all that Army's Leadership "
            "tokens, or of one of its characters",
            damage=self.damage,
        )


@dataclass(frozen=True)
class BatBite(Tactic, only_for=SHADOW):
    timing = DAMAGE
    damage: int

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        territory = board.TERRITORY[_combat(game).defender.place]
        possible = enemy.struck and game.state.bats[territory]
        if possible and (yield from ASK_BITE.agrees(own.side, damage=self.damage)):
            doors.change_bats(game, territory, -1)
            enemy.struck += self.damage

    def text(self, t: Words) -> str:
        return t(
            "if you hit, you may give up a Great Bat in the defender's territory to deal "
            "{damage} more damage",
            damage=self.damage,
        )


@dataclass(frozen=True)
class GainLeader(Tactic):
    timing = END_OF_ROUND

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        if own.place in game.state.armies:
            doors.change_leaders(game, own.place, 1)
        yield from ()

    def text(self, t: Words) -> str:
        return t("as the round ends, your Army gains a Leadership token")


@dataclass(frozen=True)
class Charge(Tactic):
    timing = END_OF_ROUND
    damage: int

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        state = game.state
        possible = own.place in state.armies and armies.holds(state, enemy.side, enemy.place)
        if possible and (yield from ASK_CHARGE.agrees(own.side, damage=self.damage)):
            sheltered = enemy is _combat(game).defender
            yield from damage.strike(game, enemy.side, enemy.place, self.damage, sheltered)
            doors.change_damage(game, own.place, self.damage)
            yield from damage.take_losses(game, own.place, damage.Relief())

    def text(self, t: Words) -> str:
        return t(
            "as the round ends, you may deal {damage} damage to both Armies", damage=self.damage
        )


@dataclass(frozen=True)
class Harry(Tactic):
    timing = END_OF_ROUND
    most: Amount

    def run(self, game: Game, own: Force, enemy: Force) -> Flow[None]:
        return damage.take_losses(game, enemy.place, most=self.most)

    def text(self, t: Words) -> str:
        return t(
            "as the round ends, the enemy takes losses until its damage is {most} or less",
            most=self.most,
        )
