"""Parts of Combat cards that act before the dice are rolled."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.cards.limits import DieResult
from ringtable.games.wotr.content import Tactic
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import battle as battles
from ringtable.games.wotr.rules import combat, strength
from ringtable.games.wotr.rules.asking import FIGHTING
from ringtable.games.wotr.rules.combat import Timing
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import ENEMY, FREE, SHADOW, SIDES, SIEGE
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_OWN_HITS = FIGHTING.question("own-hits", Nothing, N_("How many hits do you take on purpose?"))
ASK_FORFEIT = FIGHTING.question(
    "forfeit", Nothing, N_("How much Nazgûl Leadership do you give up?")
)
ASK_SILENCE = FIGHTING.question("silence", Nothing, N_("Which Companion is powerless this round?"))
ASK_SLIP_AWAY = FIGHTING.question("slip-away", Nothing, N_("Where does your Army slip away to?"))


class Automatic(Tactic):
    """A tactic that asks nothing."""

    timing = Timing.BEFORE_ROLL

    @abstractmethod
    def apply(self, game: Game, battle: Battle, side: str) -> None: ...

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        self.apply(game, battle, side)
        yield from ()


def forfeit_nazgul(game: Game, battle: Battle, side: str, points: int) -> None:
    battle.fighters[side].forfeited += points
    game.emit(events.FORFEIT, side, points)


def forfeit_companions(game: Game, battle: Battle, companions: Sequence[str]) -> None:
    battle.fighters[FREE].leaderless += tuple(companions)
    game.emit(events.FORFEIT, FREE, sum([CHARACTERS[name].leadership for name in companions]))


def _cancel(game: Game, battle: Battle, side: str) -> None:
    battle.fighters[side].cancelled = True
    game.emit(events.CANCEL_CARD, side, battle.fighters[side].card)


def own_hits(game: Game, battle: Battle, side: str, most: int) -> Flow[int]:
    """Let the side take hits on purpose."""
    most = min(most, strength.fighting(game.state, battle, side).hits_to_destroy)
    hits = int((yield from ASK_OWN_HITS.choose(side, "hits", [*map(str, range(most + 1))])))
    yield from combat.suffer(game, battle, side, hits)
    return hits


@dataclass(frozen=True)
class Bonus(Automatic):
    roll: int = 0
    reroll: int = 0
    both_sides: bool = False
    forfeit: int = 0
    """Its cost in Nazgûl Leadership."""

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        if self.forfeit:
            if strength.nazgul_leadership(game.state, battle) < self.forfeit:
                return
            forfeit_nazgul(game, battle, side, self.forfeit)
        for helped in SIDES if self.both_sides else (side,):
            battle.fighters[helped].roll_bonus += self.roll
            battle.fighters[helped].reroll_bonus += self.reroll

    def text(self, t: Words) -> str:
        if self.both_sides:
            return t(
                "+{n} to each die of both sides' Combat rolls and Leader re-rolls", n=self.roll
            )
        if self.roll and self.reroll:
            text = t("+{n} to each die of your Combat roll and Leader re-roll", n=self.roll)
        elif self.roll:
            text = t("+{n} to each die of your Combat roll", n=self.roll)
        else:
            text = t("+{n} to each die of your Leader re-roll", n=self.reroll)
        if self.forfeit:
            return t("give up {n} Nazgûl Leadership for {bonus}", n=self.forfeit, bonus=text)
        return text

    def faults(self, side: str) -> Iterator[str]:
        if len({self.roll, self.reroll} - {0}) != 1:
            yield "needs roll, reroll, or the same number for both"
        elif self.both_sides and (self.roll != self.reroll or self.forfeit):
            yield "both_sides needs the same roll and reroll, and no forfeit"
        if self.forfeit and side == FREE:
            yield f"forfeit is only for cards of the side {SHADOW}"


@dataclass(frozen=True)
class Penalty(Automatic):
    roll: int

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        battle.fighters[ENEMY[side]].roll_bonus -= self.roll

    def text(self, t: Words) -> str:
        return t("−{n} to each die of the enemy's Combat roll; a 6 still hits", n=self.roll)


@dataclass(frozen=True)
class LimitDice(Automatic):
    most: int

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        battle.fighters[ENEMY[side]].most_dice = self.most

    def text(self, t: Words) -> str:
        return t("the enemy's Combat roll has at most {n} dice", n=self.most)


class StandFirm(Automatic, only_for=FREE):
    def apply(self, game: Game, battle: Battle, side: str) -> None:
        companions = strength.fighting(game.state, battle, side).characters
        battle.fighters[ENEMY[side]].fewer_dice += len(companions)

    def text(self, t: Words) -> str:
        return t("each fighting Companion takes a die from the enemy's Combat roll, down to one")


class Terrify(Tactic, only_for=SHADOW):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if most := strength.nazgul_leadership(game.state, battle):
            amounts = [str(points) for points in range(1, most + 1)]
            points = int((yield from ASK_FORFEIT.choose(side, "forfeit", amounts)))
            forfeit_nazgul(game, battle, side, points)
            battle.fighters[ENEMY[side]].fewer_dice += points

    def text(self, t: Words) -> str:
        return t(
            "give up 1 or more Nazgûl Leadership. Each point takes a die from the enemy's "
            "Combat roll, down to one"
        )


class Confuse(Automatic):
    def apply(self, game: Game, battle: Battle, side: str) -> None:
        battle.fighters[ENEMY[side]].ones_backfire = True

    def text(self, t: Words) -> str:
        return t("each 1 in the enemy's Combat roll hits their own Army and cannot be re-rolled")


class Overawe(Automatic, only_for=SHADOW):
    def apply(self, game: Game, battle: Battle, side: str) -> None:
        state = game.state
        if strength.nazgul_leadership(state, battle) >= strength.leadership(state, battle, FREE):
            battle.fighters[FREE].no_reroll = True

    def text(self, t: Words) -> str:
        return t("the enemy has no Leader re-roll unless their Leadership exceeds your Nazgûl's")


class Defy(Automatic, only_for=FREE):
    def apply(self, game: Game, battle: Battle, side: str) -> None:
        companions = strength.leading_companions(game.state, battle)
        if companions and battle.fighters[ENEMY[side]].card:
            forfeit_companions(game, battle, companions)
            _cancel(game, battle, ENEMY[side])

    def text(self, t: Words) -> str:
        return t("all your fighting Companions give up their Leadership to cancel the enemy's card")


@dataclass(frozen=True)
class CancelOr(Automatic):
    otherwise: Automatic

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        if battle.fighters[ENEMY[side]].card:
            _cancel(game, battle, ENEMY[side])
        else:
            self.otherwise.apply(game, battle, side)

    def text(self, t: Words) -> str:
        return t(
            "cancel the enemy's card. If there is none: {effect}", effect=self.otherwise.text(t)
        )

    def faults(self, side: str) -> Iterator[str]:
        if self.otherwise.timing != Timing.BEFORE_ROLL:
            yield "otherwise must act before the roll"


class Silence(Tactic, only_for=SHADOW):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if companions := strength.fighting(game.state, battle, FREE).characters:
            companion = yield from ASK_SILENCE.choose(side, "silence", companions)
            battle.fighters[FREE].leaderless += (companion,)
            battle.fighters[FREE].silenced += (companion,)
            game.emit(events.SILENCE, companion)

    def text(self, t: Words) -> str:
        return t("a Companion of your choice has no Leadership and no abilities this round")


@dataclass(frozen=True)
class Frenzy(Tactic):
    timing = Timing.BEFORE_ROLL
    most: int

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        hits = yield from own_hits(game, battle, side, self.most)
        battle.fighters[side].roll_bonus += hits

    def text(self, t: Words) -> str:
        return t(
            "you may first take up to {n} hits; each gives +1 to every die of your Combat roll",
            n=self.most,
        )


class SlipAway(Tactic):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if side != battle.defender or battle.kind == SIEGE:
            return
        keys = battles.retreat_keys(game.state, side, battle.region)
        if battles.can_withdraw(game.state, battle):
            keys.append("withdraw")
        if not keys:
            return
        key = yield from ASK_SLIP_AWAY.ask(side, keys)
        if key == "withdraw":
            battles.withdraw(game, battle)
        else:
            yield from battles.retreat(game, side, battle.region, target(key))
            battle.retreated = True

    def text(self, t: Words) -> str:
        return t("retreat, or withdraw into your Stronghold, before any die is rolled")


@dataclass(frozen=True)
class FirstStrike(Tactic):
    """An extra attack. With no number in `needs`, it hits as the Combat roll would."""

    timing = Timing.BEFORE_ROLL
    dice: int | Literal["elites", "leadership"]
    needs: DieResult | None = None

    def count(self, state: State, battle: Battle, side: str) -> int:
        if self.dice == "elites":
            return strength.fighting(state, battle, side).elites
        return strength.leadership(state, battle, side) if self.dice == "leadership" else self.dice

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        needs = self.needs or strength.hit_number(battle, side)
        yield from combat.extra_attack(
            game, battle, side, self.count(game.state, battle, side), needs
        )

    def attack(self, t: Words) -> str:
        if self.dice == "elites":
            dice = t("a die for each of your Elites, five at most")
        elif self.dice == "leadership":
            dice = t("a die for each point of your Leadership, five at most")
        else:
            dice = t("{n} dice", n=self.dice)
        return t("{dice}, hitting on {n}+", dice=dice, n=self.needs) if self.needs else dice

    def text(self, t: Words) -> str:
        return t(
            "strike first with {dice}. The enemy takes those hits at once", dice=self.attack(t)
        )
