"""The auction. Each player bids from the seat that they began in, and a bid is a step."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, TypeAlias, TypedDict

from ringtable.core.data import Json, JsonObject
from ringtable.core.decision import Flow, target
from ringtable.core.events import event_kind
from ringtable.core.language import N_
from ringtable.core.validation.shapes import Shape, fields, flag, list_of, maybe, one_of
from ringtable.games.wotr import view
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.bidding.manifest import HANDICAPS
from ringtable.games.wotr.expansions.dwarven_rings.expansion import DwarvenRings
from ringtable.games.wotr.expansions.dwarven_rings.manifest import MOST_RINGS
from ringtable.games.wotr.expansions.tokens.expansion import Tokens
from ringtable.games.wotr.expansions.tokens.manifest import MOST_TOKENS, UNLIMITED
from ringtable.games.wotr.rules.asking import ACTING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import DRAWING, ENEMY, SIDES
from ringtable.kit.names import Names
from ringtable.kit.questions import Nothing

Amount: TypeAlias = int | str
LADDERS: Final[dict[str, Names]] = {
    "tokens": (*map(str, range(MOST_TOKENS + 1)), UNLIMITED),
    "dwarven-rings": tuple(map(str, range(MOST_RINGS + 1))),
}
NO_BID: Final = "no-bid"


class OfSide(TypedDict):
    side: str


# A bidder is 1 or 2, by the seat that they began in.
FIRST_BIDDER: Final = event_kind("first-bidder", "bidder")
BID: Final = event_kind("bid", "bidder prize stake amount")
SIDES_DECIDED: Final = event_kind("sides-decided", "bidder prize stake amount")
ASK_SIDE = ACTING.question("bid-side", Nothing, N_("You bid first. Which side do you bid for?"))
ASK_BID: Final = {
    "tokens": ACTING.question(
        "bid-tokens", OfSide, N_("How many Action tokens do you offer to play the {side}?")
    ),
    "dwarven-rings": ACTING.question(
        "bid-rings", OfSide, N_("How many Dwarven Rings do you offer to play the {side}?")
    ),
}


class Auction(Expansion):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.stake: str = options["bidding"]
        self.first: str | None = None
        """The seat that the first bidder began in."""
        self.prize: str | None = None
        """The side that is bid for."""
        self.bids: Names = ()
        self.decided = False

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        side, ladder = maybe(one_of(SIDES)), LADDERS[self.stake]
        bids = list_of(one_of(ladder), len(ladder))
        stake = one_of([self.stake])
        return fields({"stake": stake, "first": side, "prize": side, "bids": bids, "decided": flag})

    def faults(self, state: State, between_steps: bool) -> Iterator[str]:
        if (self.bids or self.decided) and not (self.first and self.prize and self.bids):
            yield "the auction lacks its first bid"
        elif between_steps and not self.decided and (state.phase != DRAWING or _has_secret(state)):
            yield "bidding comes before the turn's first phase, and before any side has a secret"

    def bidder(self, number: int) -> str:
        """Who makes the bid with this number, from 0."""
        assert self.first is not None
        return ENEMY[self.first] if number % 2 else self.first

    def players(self) -> Mapping[str, str] | None:
        if not self.decided:
            return None
        return {} if self.bidder(len(self.bids) - 1) == self.prize else ENEMY

    def rematch_options(self, options: JsonObject) -> JsonObject:
        """A second auction could leave the sides as they were, so the first one's price stands."""
        if not self.decided or self.prize is None:
            return options
        rest = {name: value for name, value in options.items() if name != "bidding"}
        price = _amount(self.bids[-1])
        return rest | ({HANDICAPS[self.stake]: {ENEMY[self.prize]: price}} if price else {})

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        seat_now = self.players() or {side: side for side in SIDES}
        shown["bidding"] = {
            "stake": self.stake,
            "prize": self.prize,
            "bids": [
                {"seat": seat_now[self.bidder(number)], "amount": _amount(bid)}
                for number, bid in enumerate(self.bids)
            ],
            "decided": self.decided,
        }

    def set_up(self, game: Game) -> Flow[None] | None:
        return None if self.decided else self._bid(game)

    def _bid(self, game: Game) -> Flow[None]:
        if self.first is None:
            self.first = game.pick("first-bidder", SIDES)
            game.emit(FIRST_BIDDER, _number(self.first))
        bidder, ladder = self.bidder(len(self.bids)), LADDERS[self.stake]
        prize = self.prize or (yield from ASK_SIDE.choose(bidder, "side", SIDES[::-1]))
        self.prize = prize
        higher = ladder[ladder.index(self.bids[-1]) + 1 :] if self.bids else ladder
        keys = [f"bid:{amount}" for amount in higher] + [NO_BID] * bool(self.bids)
        if bid := target((yield from ASK_BID[self.stake].ask(bidder, keys, side=prize))):
            self.bids += (bid,)
            game.emit(BID, _number(bidder), prize, self.stake, _amount(bid))
        if bid in ("", ladder[-1]):
            self._decide(game, prize)

    def _decide(self, game: Game, prize: str) -> None:
        self.decided = True
        # The seats may have changed hands, so no one can undo what a seat chose.
        game.secret_shown()
        price, winner = _amount(self.bids[-1]), self.bidder(len(self.bids) - 1)
        game.emit(SIDES_DECIDED, _number(winner), prize, self.stake, price)
        handicap = game.state.expansions[HANDICAPS[self.stake]]
        assert isinstance(handicap, Tokens | DwarvenRings)
        handicap.grant(ENEMY[prize], price)


def _number(seat: str) -> int:
    return SIDES.index(seat) + 1


def _amount(bid: str) -> Amount:
    return bid if bid == UNLIMITED else int(bid)


def _has_secret(state: State) -> bool:
    """A position may deal cards, or give an expansion something to hide."""
    public, *own = [_filled(view.view(state, seat)) for seat in (None, *SIDES)]
    return any(seen != public for seen in own)


def _filled(seen: Json) -> Json:
    """An empty hand tells no more than one that is not shown."""
    if isinstance(seen, dict):
        return {name: _filled(value) for name, value in seen.items() if value}
    return seen
