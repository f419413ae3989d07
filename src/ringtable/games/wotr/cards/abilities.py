"""Rules that characters carry."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.cards.places import Where
from ringtable.games.wotr.content import Card, Condition, Effect, Lasting, Tile
from ringtable.games.wotr.figures import CHARACTERS, Force
from ringtable.games.wotr.rules import (
    actions,
    company,
    control,
    doors,
    hand,
    hunt,
    points,
    strength,
)
from ringtable.games.wotr.rules.asking import ACTING, FIGHTING, OfCharacter, OfSource
from ringtable.games.wotr.state import Battle, Game, Hunt, State
from ringtable.games.wotr.terms import ELITE, SERVES_AS, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.effects import carry_out
from ringtable.kit.names import added
from ringtable.kit.speaker import capital

ASK_ENTER_WHERE = ACTING.question("enter-where", OfCharacter, N_("Where does {character} appear?"))
ASK_AWE = FIGHTING.question(
    "awe", OfSource, N_("Does {source} give up his Leadership to cancel that of the Nazgûl?")
)


@dataclass(frozen=True)
class Enters(points.ExtraAction):
    """He takes the place of the character he `replaces`, if that one is on the map."""

    die: str
    needs: Condition
    at: Where | None = None
    replaces: str | None = None
    then: Sequence[Effect] = ()

    def regions(self, state: State) -> Sequence[str]:
        if self.replaces and control.on_map(state, self.replaces):
            return [state.places[self.replaces]]
        return self.at.regions(state) if self.at else ()

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        paid = side == CHARACTERS[source].side and self.die in SERVES_AS[face]
        return (
            [f"enter:{source}"] if paid and self.needs.holds(state) and self.regions(state) else []
        )

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        regions = self.regions(game.state)
        region = yield from ASK_ENTER_WHERE.choose(side, "muster", regions, character=source)
        doors.bring_in(game, source, region, self.replaces)
        yield from carry_out(game, self.then, side)

    def text(self, t: Words) -> str:
        parts = [
            t(
                "he enters play for a {die} die if {condition}",
                die=t.face(self.die),
                condition=self.needs.text(t),
            )
        ]
        if self.replaces:
            parts.append(t("he takes the place of {who}", who=t.character(self.replaces)))
        if self.at and self.replaces:
            who = t.character(self.replaces)
            parts.append(
                t("if {who} has fallen, he appears {where}", who=who, where=self.at.text(t))
            )
        elif self.at:
            parts.append(t("he appears {where}", where=self.at.text(t)))
        return ". ".join([*map(capital, parts + [effect.text(t) for effect in self.then])])


@dataclass(frozen=True)
class Action(points.ExtraAction):
    """With no `die`, any will do."""

    does: Effect
    needs: Condition | None = None
    die: str | None = None

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        paid = side == CHARACTERS[source].side and self.die in (None, *SERVES_AS[face])
        allowed = paid and (self.needs is None or self.needs.holds(state))
        return [f"ability:{source}"] if allowed and self.does.matters(state, side) else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        game.emit(events.ABILITY, side, source)
        yield from self.does.run(game, side)

    def text(self, t: Words) -> str:
        if self.die:
            text = t("for a {die} die, {effect}", die=t.face(self.die), effect=self.does.text(t))
        else:
            text = t("for any die, {effect}", effect=self.does.text(t))
        if self.needs:
            return t("{action}. Only if {condition}", action=text, condition=self.needs.text(t))
        return text


@dataclass(frozen=True)
class Converts(points.ExtraAction):
    face: str
    to: str

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        able = side == CHARACTERS[source].side and face == self.face and source not in state.spent
        return [f"ability:{source}"] if able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        game.state.spent = added(game.state.spent, source)
        game.emit(events.ABILITY, side, source)
        use = yield from actions.choose_use(game, side, self.to)
        yield from actions.perform(game, side, self.to, use)

    def text(self, t: Words) -> str:
        return t(
            "once a turn, use a {face} die as an {to} die",
            face=t.face(self.face),
            to=t.face(self.to),
        )


class Captain(points.Strength):
    def text(self, t: Words) -> str:
        return t("he adds 1 to Combat Strength when he fights")


class Counsel(points.AfterEventDie):
    def follow(self, game: Game, source: str, card: Card) -> Flow[None]:
        if card.side == CHARACTERS[source].side:
            yield from hand.offer_draw(game, card.side, card.deck, source)

    def text(self, t: Words) -> str:
        return t("when you have played a card with an Event die, you may draw from its deck")


class Decoy(points.GuideProtects):
    def usable(self, state: State, hunt: Hunt) -> bool:
        return hunt.damage > 0

    def protect(self, game: Game, source: str, hunt: Hunt) -> Flow[None]:
        hunt.damage -= 1
        yield from company.send_away(game, source)

    def text(self, t: Words) -> str:
        return t("he may separate to take 1 off Hunt damage")


class Betray(points.GuideProtects):
    def usable(self, state: State, current: Hunt, /) -> bool:
        return state.fellowship.hidden and not hunt.will_reveal(state, current)

    def protect(self, game: Game, source: str, hunt: Hunt) -> Flow[None]:
        hunt.damage = max(hunt.damage - 1, 0)
        hunt.betrayed = True
        yield from ()

    def text(self, t: Words) -> str:
        return t("if a tile would leave the Fellowship hidden, you may reveal it for 1 less damage")


class Sneak(points.IgnoresReveal):
    def ignores(self, tile: Tile) -> bool:
        return tile.standard and not tile.eye

    def text(self, t: Words) -> str:
        return t("standard tiles with a number do not reveal the Fellowship")


class Captive(points.Escapes):
    def text(self, t: Words) -> str:
        return t("if he would fall in the Fellowship, he separates instead, except in Mordor")


@dataclass(frozen=True)
class Rides(points.Swift):
    steps: int

    def level(self, source: str, group: Force) -> int:
        others = [CHARACTERS[other] for other in group.characters if other != source]
        light = len(others) <= 1 and all(other.hobbit for other in others)
        return self.steps if source in group and light else 0

    def text(self, t: Words) -> str:
        return t("alone or with one Hobbit, he travels up to {n} regions", n=self.steps)


class Awe(points.BeforeBattle):
    def prepare(self, game: Game, source: str, battle: Battle) -> Flow[None]:
        side = CHARACTERS[source].side
        if strength.fighting(game.state, battle, SHADOW).wraiths:
            key = yield from ASK_AWE.ask(side, [f"ability:{source}", "decline"], source=source)
            if key != "decline":
                battle.awed_by = source
                game.emit(events.ABILITY, side, source)

    def text(self, t: Words) -> str:
        return t(
            "as a battle begins he may give up his Leadership, and then no Nazgûl has any "
            "until it ends"
        )


@dataclass(frozen=True)
class ElitesLead(points.ExtraLeaders):
    nation: str

    def count(self, force: Force) -> int:
        return force[f"{self.nation}-{ELITE}"]

    def text(self, t: Words) -> str:
        return t("every {nation} Elite is a Leader too", nation=t.of_nation(self.nation))


class Sorcerer(points.AfterRound):
    def follow(self, game: Game, source: str, battle: Battle) -> Flow[None]:
        side = CHARACTERS[source].side
        card = battle.fighters[side].card
        if battle.round == 1 and card and game.state.content.cards[card].back is None:
            yield from hand.offer_draw(game, side, game.state.content.cards[card].deck, source)

    def text(self, t: Words) -> str:
        return t(
            "if you play a Combat card in round 1 of his battle, you may draw from its deck "
            "after that round"
        )


class LastGuide(Lasting):
    """Only a text: `company.fit_to_guide` holds the rule."""

    def text(self, t: Words) -> str:
        return t("he becomes the Guide as soon as no Companion is left in the Fellowship")
