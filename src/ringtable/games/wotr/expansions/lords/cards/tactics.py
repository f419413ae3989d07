"""The expansion's Combat effects."""

from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.cards.roll_tactics import Automatic, forfeit_nazgul
from ringtable.games.wotr.content import Tactic
from ringtable.games.wotr.figures import WRAITHS
from ringtable.games.wotr.rules import strength
from ringtable.games.wotr.rules.asking import FIGHTING
from ringtable.games.wotr.rules.combat import Timing
from ringtable.games.wotr.state import Battle, Game
from ringtable.games.wotr.terms import ENEMY, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_MINION_LEADS = FIGHTING.question(
    "minion-forfeits", Nothing, N_("Which Minion gives up his Leadership?")
)


@dataclass(frozen=True)
class DriveOn(Automatic, only_for=SHADOW):
    roll: int

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        state, fighter = game.state, battle.fighters[side]
        if strength.fighting(state, battle, side).wraiths and not (
            strength.nazgul_leadership(state, battle) and not fighter.forfeited
        ):
            return
        game.emit(events.FORFEIT, side, strength.leadership(state, battle, side))
        fighter.unled = True
        fighter.roll_bonus += self.roll

    def text(self, t: Words) -> str:
        return t(
            "give up all your Leadership for +{n} to each die of your Combat roll", n=self.roll
        )


class Exposed(Automatic):
    timing = Timing.BEFORE_LOSSES

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        enemy = battle.fighters[ENEMY[side]]
        if sixes := (enemy.roll + enemy.reroll).count(6):
            enemy.hits += sixes
            game.emit(events.CARD_HITS, ENEMY[side], sixes, battle.fighters[side].card)

    def text(self, t: Words) -> str:
        return t("each 6 in the enemy's Combat roll and Leader re-roll scores one more hit on you")


class Overshadow(Tactic, only_for=SHADOW):
    timing = Timing.BEFORE_ROLL

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        state = game.state
        able = [
            name
            for name in strength.fighting(state, battle, side).characters
            if name not in WRAITHS
            or strength.nazgul_leadership(state, battle) >= state.character(name).leadership
        ]
        if not (name := (yield from ASK_MINION_LEADS.choose(side, "forfeit", able))):
            return
        points = state.character(name).leadership
        if name in WRAITHS:
            forfeit_nazgul(game, battle, side, points)
        else:
            battle.fighters[side].leaderless += (name,)
            game.emit(events.FORFEIT, side, points)
        battle.fighters[ENEMY[side]].fewer_dice += points

    def text(self, t: Words) -> str:
        return t(
            "a fighting Minion gives up all his Leadership. Each point takes a die from the "
            "enemy's Combat roll, down to one"
        )
