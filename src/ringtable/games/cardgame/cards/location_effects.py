"""Effects that activate paths and battlegrounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.cardgame.content import Effect
from ringtable.games.cardgame.rules import locations, playing, table
from ringtable.games.cardgame.rules.asking import CARDS, OfCard
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import DEFENSE, ITEM, PATH, RESERVE
from ringtable.games.cardgame.words import Words

ASK_PATH: Final = CARDS.question(
    "path", OfCard, N_("{card}: which path comes next? The present one is fought first.")
)
ASK_BATTLEGROUND: Final = CARDS.question("battleground", OfCard, N_("{card}: which battleground?"))


@dataclass(frozen=True)
class ChangePath(Effect):
    """To another of the same number, or with `onward` of the next."""

    onward: bool = False
    optional: bool = False
    defense: int = 0

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        paths = locations.open_paths(game.state, self.onward)
        path = yield from ASK_PATH.choose(player, "activate", paths, self.optional, card=source)
        if path:
            yield from locations.activate_path(game, player, path)
            if self.defense:
                table.add_token(game, PATH, DEFENSE, self.defense)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(locations.open_paths(state, self.onward))

    def text(self, t: Words) -> str:
        which = t("of the next number") if self.onward else t("of the same number")
        if self.optional:
            text = t("you may go on to a new path {which}", which=which)
        else:
            text = t("go on to a new path {which}", which=which)
        if self.defense:
            return t(
                "{effect}, which gets {icons}", effect=text, icons=t.icons(DEFENSE, self.defense)
            )
        return text


@dataclass(frozen=True)
class Activate(Effect):
    """One battleground: the one named, one that shows a faction, or any."""

    battleground: str | None = None
    faction: str | None = None
    new: bool = True
    again: bool = True

    def candidates(self, state: State) -> list[str]:
        names = [*state.unused * self.new, *locations.scored_battlegrounds(state) * self.again]
        return [
            name
            for name in sorted(names)
            if self.battleground in (None, name)
            and (self.faction is None or state.content.locations[name].admits(self.faction))
        ]

    def activate(self, game: Game, player: str, source: str) -> Flow[str]:
        names = self.candidates(game.state)
        name = yield from ASK_BATTLEGROUND.choose(player, "activate", names, card=source)
        if name:
            yield from locations.activate_battleground(game, player, name)
        return name

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        yield from self.activate(game, player, source)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(self.candidates(state))

    def text(self, t: Words) -> str:
        what = t.battleground(self.battleground, self.faction)
        if self.new and self.again:
            return t("activate {battleground}, even from a scoring area", battleground=what)
        if self.new:
            return t("activate {battleground}, unless it has been already", battleground=what)
        return t("reactivate {battleground} from a scoring area", battleground=what)

    def faults(self, kind: str) -> Iterator[str]:
        if not (self.new or self.again):
            yield "needs new or again"
        if self.battleground and self.faction:
            yield "takes battleground or faction, not both"


@dataclass(frozen=True)
class CallToWar(Effect):
    """Activate a battleground and send someone from reserve: a card, or else the wielder."""

    where: Activate
    card: str | None = None
    however_new: bool = True

    def who(self, state: State, source: str) -> str | None:
        card = self.card or table.bearer(state, source)
        ready = self.however_new or card not in state.fresh
        return card if ready and state.in_play.get(card) == RESERVE else None

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state = game.state
        if not self.matters(state, player, source):
            return
        name = yield from self.where.activate(game, player, source)
        # The battleground's own text may have cost the card.
        card = self.who(state, source)
        if card and name in playing.locations_for(state, state.cards[card]):
            optional = self.card is not None
            if (yield from playing.ASK_MOVE.choose(player, "to", [name], optional, card=card)):
                yield from playing.move(game, card, name)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(self.who(state, source)) and self.where.matters(state, player, source)

    def text(self, t: Words) -> str:
        effect = self.where.text(t)
        if self.card:
            return t(
                "with {card} in reserve, {effect}. He may go there at once, even if new this round",
                card=t.name(self.card),
                effect=effect,
            )
        if self.however_new:
            return t("{effect}, and send the wielder there, even if new this round", effect=effect)
        return t(
            "{effect}, and send the wielder there; he must not be new this round", effect=effect
        )

    def faults(self, kind: str) -> Iterator[str]:
        if not self.card and kind != ITEM:
            yield "needs card, since only an item has a wielder"
        if self.card and not self.however_new:
            yield "however_new is only for a wielder"
