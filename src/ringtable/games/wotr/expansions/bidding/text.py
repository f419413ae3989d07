"""The auction's options and log lines."""

from typing import ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.describe import bidder_key, bidder_name
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.bidding import expansion
from ringtable.games.wotr.expansions.tokens.manifest import UNLIMITED
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ENEMY, SIDES
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Choice


class AuctionText(TextPart):
    choices: ClassVar = {
        "bidding": Choice(
            N_("Bidding for sides"),
            N_("As in a tournament: an auction decides who plays which side."),
            {
                "none": (N_("No bidding"), N_("You choose your side.")),
                "tokens": (
                    N_("With Action tokens"),
                    N_("Whoever offers the opponent more small actions gets the side."),
                ),
                "dwarven-rings": (
                    N_("With Dwarven Rings"),
                    N_("Whoever offers the opponent more re-rolls gets the side."),
                ),
            },
        )
    }
    keys: ClassVar = {
        expansion.NO_BID: N_("Bid no more, and take the other side"),
        f"bid:{UNLIMITED}": N_("Unlimited"),
    }
    verbs: ClassVar = {"side": ("{name}", Words.seat), "bid": ("{name}", lambda t, n: n)}

    def line(self, t: Words, kind: str, data: JsonObject) -> str:
        if kind == expansion.FIRST_BIDDER.name:
            return t("The lot decides that {name} bids first.", name=_bidder(t, data["bidder"]))
        if kind not in (expansion.BID.name, expansion.SIDES_DECIDED.name):
            return ""
        n, side, price = data["bidder"], data["prize"], _price(t, data["stake"], data["amount"])
        if kind == expansion.BID.name:
            message = N_("{name} offers {price} to play the {side}.")
            return t(message, name=_bidder(t, n), price=price, side=t.seat(side))
        message = N_("{name} plays the {side}. {rival} plays the {other}, and gets {price}.")
        name, rival = _bidder(t, n), _bidder(t, 3 - n)
        return t(
            message,
            name=name,
            side=t.seat(side),
            rival=rival,
            other=t.seat(ENEMY[side]),
            price=price,
        )

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str:
        if key != f"bid:{UNLIMITED}":
            return ""
        return t("This ends the auction, and your opponent may spend a token in every turn.")


def _bidder(t: Words, number: int) -> str:
    name = t.language.names.get(bidder_key(SIDES[number - 1]))
    return name or bidder_name(t.language, number - 1)


def _price(t: Words, stake: str, amount: expansion.Amount) -> str:
    if isinstance(amount, str):
        return t("unlimited Action tokens")
    if stake == "tokens":
        return t.plural("{n} Action token", "{n} Action tokens", amount)
    return t.plural("{n} Dwarven Ring", "{n} Dwarven Rings", amount)
