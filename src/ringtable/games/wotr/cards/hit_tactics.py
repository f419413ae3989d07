"""Parts of Combat cards that act once the dice have been rolled."""

from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.cards.effects.strikes import ASK_SLAY
from ringtable.games.wotr.cards.limits import DieResult
from ringtable.games.wotr.cards.people import A_MINION, Who
from ringtable.games.wotr.cards.roll_tactics import (
    Automatic,
    FirstStrike,
    SlipAway,
    forfeit_companions,
    own_hits,
)
from ringtable.games.wotr.content import Tactic
from ringtable.games.wotr.figures import CHARACTERS, ONE
from ringtable.games.wotr.rules import combat, doors, losses, strength
from ringtable.games.wotr.rules.asking import FIGHTING, Hits
from ringtable.games.wotr.rules.combat import Timing
from ringtable.games.wotr.state import Battle, Game
from ringtable.games.wotr.terms import ENEMY, FREE, NAZGUL, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_SURE_HIT = FIGHTING.question(
    "sure-hit", Nothing, N_("Who gives up his Leadership for a sure hit?")
)
ASK_SACRIFICE = FIGHTING.question(
    "sacrifice", Hits, N_("Hits against you: {hits}. Does anyone give his life?")
)
ASK_GIVE_GROUND = FIGHTING.question(
    "give-ground", Nothing, N_("Cancel a hit? Your Army must then break off.")
)


def add_hits(game: Game, battle: Battle, side: str, hits: int) -> None:
    battle.fighters[side].hits += hits
    game.emit(events.CARD_HITS, side, hits, battle.fighters[side].card)


def cancel_hits(game: Game, battle: Battle, side: str, hits: int) -> None:
    """The side's card cancels hits of its enemy."""
    battle.fighters[ENEMY[side]].hits -= hits
    game.emit(events.CARD_HITS, ENEMY[side], -hits, battle.fighters[side].card)


def _lose(game: Game, battle: Battle, side: str, name: str) -> None:
    """It may be a unit that counts as a Leader, and so the Army's last."""
    army = strength.fighting(game.state, battle, side)
    if army.units == ONE[name].units == 1:
        losses.destroy(game, side, battle.place(side), army, slays=True)
    else:
        doors.eliminate(game, side, battle.place(side), ONE[name])


def slay(game: Game, battle: Battle, side: str, names: list[str], optional: bool) -> Flow[bool]:
    """Let the side pick one of the enemy's figures. Return whether one fell."""
    if not names:
        return False
    enemy = ENEMY[side]
    keys = [f"slay:{name}" for name in names] + ["decline"] * optional
    name = target((yield from ASK_SLAY.ask(side, keys, region=battle.place(enemy))))
    if name:
        _lose(game, battle, enemy, name)
    return bool(name)


@dataclass(frozen=True)
class SureHit(Tactic, only_for=FREE, names_own=True):
    """With `by_leadership`, each point given up turns one miss."""

    timing = Timing.BEFORE_REROLL
    who: Who
    by_leadership: bool = False

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        fighter = battle.fighters[side]
        able = [c for c in strength.leading_companions(game.state, battle) if c in self.who.figures]
        if not able or not fighter.misses:
            return
        companion = yield from ASK_SURE_HIT.choose(side, "forfeit", able)
        forfeit_companions(game, battle, [companion])
        hits = min(fighter.misses, CHARACTERS[companion].leadership if self.by_leadership else 1)
        fighter.misses -= hits
        add_hits(game, battle, side, hits)

    def text(self, t: Words) -> str:
        if self.by_leadership:
            return t("before the re-roll he gives up his Leadership: each point makes a miss a hit")
        return t(
            "before the re-roll {who} gives up his Leadership to make one miss a hit",
            who=self.who.text(t),
        )


@dataclass(frozen=True)
class FollowThrough(Automatic):
    timing = Timing.BEFORE_LOSSES
    hits: int

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        if battle.fighters[side].hits:
            add_hits(game, battle, side, self.hits)

    def text(self, t: Words) -> str:
        return t.plural(
            "if you hit at all, score {n} more hit",
            "if you hit at all, score {n} more hits",
            self.hits,
        )


class Trample(Automatic):
    timing = Timing.BEFORE_LOSSES

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        enemy = battle.fighters[ENEMY[side]]
        if battle.fighters[side].hits > enemy.hits + enemy.early_hits:
            add_hits(game, battle, side, 1)

    def text(self, t: Words) -> str:
        return t("if you score more hits this round than the enemy does, score 1 more")


class Shield(Automatic):
    timing = Timing.BEFORE_LOSSES

    def apply(self, game: Game, battle: Battle, side: str) -> None:
        if battle.fighters[ENEMY[side]].hits >= 2:
            cancel_hits(game, battle, side, 1)

    def text(self, t: Words) -> str:
        return t("if the enemy's rolls score 2 or more hits, cancel one")


class Sacrifice(Tactic, only_for=FREE):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        hits = battle.fighters[ENEMY[side]].hits
        army = strength.fighting(game.state, battle, side)
        leaders = strength.leaders(game.state, battle, side).kinds
        keys = [f"lose:{name}" for name in (*leaders, *army.characters) if hits]
        name = target((yield from ASK_SACRIFICE.ask(side, [*keys, "decline"], hits=hits)))
        if name:
            _lose(game, battle, side, name)
            worth = game.state.character(name).combat_level if name in CHARACTERS else 1
            cancel_hits(game, battle, side, min(worth, hits))

    def text(self, t: Words) -> str:
        return t(
            "before your losses, a Leader may fall to cancel 1 hit, or a Companion to cancel "
            "as many as his Level"
        )


class SlayMinion(Tactic, only_for=FREE):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        minions = A_MINION.among(strength.fighting(game.state, battle, ENEMY[side]))
        if battle.fighters[side].reroll_hits and (
            yield from slay(game, battle, side, minions, optional=True)
        ):
            add_hits(game, battle, side, -1)

    def text(self, t: Words) -> str:
        return t("you may spend a hit of your Leader re-roll to slay a fighting Minion")


class SlayWraith(Tactic, only_for=FREE):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        hits = battle.fighters[side].reroll_hits
        enemy = strength.fighting(game.state, battle, ENEMY[side])
        names = [NAZGUL] if hits and enemy.nazgul else []
        names += A_MINION.among(enemy) if hits > 1 else []
        yield from slay(game, battle, side, names, optional=not enemy.nazgul)

    def text(self, t: Words) -> str:
        return t(
            "a hit in your Leader re-roll also slays a fighting Nazgûl. With 2 or more, it may be "
            "a Minion instead"
        )


class SlayCaptain(Tactic, only_for=SHADOW):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if hits := battle.fighters[side].reroll_hits:
            enemy = strength.fighting(game.state, battle, ENEMY[side])
            names = [*strength.leaders(game.state, battle, ENEMY[side]).kinds]
            names += [c for c in enemy.characters if game.state.character(c).combat_level <= hits]
            yield from slay(game, battle, side, names, optional=True)

    def text(self, t: Words) -> str:
        return t(
            "if your Leader re-roll hits, you may also slay a fighting Leader, or a Companion "
            "whose Level is no more than those hits"
        )


class Overwhelm(Tactic):
    timing = Timing.AFTER_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        own, enemy = [strength.fighting(game.state, battle, s).units for s in (side, ENEMY[side])]
        if own >= 2 * enemy:
            game.emit(events.CARD_HITS, side, 1, battle.fighters[side].card)
            yield from combat.suffer(game, battle, ENEMY[side], 1)

    def text(self, t: Words) -> str:
        return t("after the losses, score 1 hit if you have at least twice the enemy's units")


@dataclass(frozen=True)
class PressHome(Tactic):
    timing = Timing.AFTER_LOSSES
    most: int
    needs: DieResult

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        hits = yield from own_hits(game, battle, side, self.most)
        yield from combat.extra_attack(game, battle, side, hits, self.needs)

    def text(self, t: Words) -> str:
        return t(
            "after the losses, you may take up to {n} more hits and roll a die for each, "
            "hitting the enemy on {needs}+",
            n=self.most,
            needs=self.needs,
        )


class LastStrike(FirstStrike):
    timing = Timing.AFTER_LOSSES

    def text(self, t: Words) -> str:
        return t("after the losses, strike again with {dice}", dice=self.attack(t))


class GiveGround(Tactic):
    timing = Timing.BEFORE_LOSSES

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        keys = ["give-ground"] * bool(battle.fighters[ENEMY[side]].hits) + ["decline"]
        if (yield from ASK_GIVE_GROUND.ask(side, keys)) != "decline":
            battle.fighters[side].breaks_off = True
            cancel_hits(game, battle, side, 1)

    def text(self, t: Words) -> str:
        return t("before your losses, you may cancel 1 hit")


class BreakOff(SlipAway):
    timing = Timing.END_OF_ROUND

    def run(self, game: Game, battle: Battle, side: str) -> Flow[None]:
        if battle.fighters[side].breaks_off:
            battle.ended = side == battle.attacker
            yield from super().run(game, battle, side)

    def text(self, t: Words) -> str:
        return t("if you do, your Army must then stop its attack, or retreat if it can")
