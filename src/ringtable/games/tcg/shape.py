"""The type and range of every value in a stored state."""

from ringtable.core.data import Json
from ringtable.core.validation import shapes
from ringtable.core.validation.shapes import (
    COUNT,
    Shape,
    ShapeError,
    each,
    fields,
    flag,
    list_of,
    maybe,
    one_of,
    row,
    some_of,
    whole,
)
from ringtable.games.tcg import moment, stat, terms
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.text.log import VICTORIES
from ringtable.games.tcg.words import SPANS

_MOST_IN_PLAY = 400
"""Every rule in force is tried on every card in play, so these two bound the work of a choice."""
_MOST_IMPOSED = 50
_MOST_IN_A_PILE = 1000
_STATS = [value for name, value in vars(stat).items() if name.isupper()]


def of_state(setting: Setting) -> Shape:
    cards = setting.cards
    seat, code, span = one_of(setting.seats), one_of(cards), one_of(SPANS)
    id, id_or_none, amount = whole(1, 2**20), whole(0, 2**20), whole(-999, 999)
    ids, site = list_of(id, _MOST_IN_PLAY), whole(1, setting.format.last_site)
    drawn = one_of([name for name, card in cards.items() if card.side])
    sites = one_of([name for name, card in cards.items() if card.kind == terms.SITE])
    placed = row(drawn, list_of(seat, len(terms.SEATS)))
    player = {
        **dict.fromkeys(("hand", "deck", "starting"), list_of(drawn, _MOST_IN_A_PILE)),
        **dict.fromkeys(("top", "bottom"), list_of(placed, _MOST_IN_A_PILE)),
        **dict.fromkeys(("discard", "dead"), list_of(code, _MOST_IN_A_PILE)),
        "sites": list_of(sites, 2 * terms.LAST_SITE),
        "site": site,
        "ring_bearer": id_or_none,
        "burdens": COUNT,
        "cards": whole(0, 9999),
        "bid": maybe(COUNT),
        "skips": flag,
    }
    # The earliest states lack an imposed rule's `cards`, and a player's `skips`.
    its_cards = list_of(list_of(row(code, seat), _MOST_IN_PLAY), 1)
    in_force = row(code, COUNT, id_or_none, seat, ids, amount, span, rest=its_cards)

    def imposed(value: Json) -> None:
        in_force(value)
        card, rule = cards[value[0]], value[1]
        if not len(card.abilities) <= rule < len(card.rules):
            raise ShapeError(f"{card.code} imposes no rule {rule}")

    def pairs(key: Shape, value: Shape) -> Shape:
        return list_of(row(key, value), _MOST_IN_PLAY)

    past = row(one_of(moment.REMEMBERED), id_or_none, code, seat, COUNT, site)
    lasting = row(
        id_or_none, one_of(_STATS, TABLES["words"], TABLES["wording"]), amount, span, code
    )
    return fields(
        {
            "order": some_of(setting.seats, least=2),
            **dict.fromkeys(("mover", "actor"), seat),
            "turn": shapes.TURN,
            "phase": one_of([terms.BIDDING, terms.STARTING, terms.DAWN], terms.PHASES),
            **dict.fromkeys(("serial", "passes", "twilight", "moves", "taken"), COUNT),
            **dict.fromkeys(("closing", "wearing", "cancelled"), flag),
            "next_id": id,
            "skirmish": id_or_none,
            "fierce": maybe(ids),
            "lasting": list_of(lasting, _MOST_IN_PLAY),
            "imposed": list_of(imposed, _MOST_IMPOSED),
            "history": list_of(past, 1000),
            "result": shapes.result(setting.seats, VICTORIES),
            **dict.fromkeys(("wounds", "tokens"), pairs(id, COUNT)),
            "bearers": pairs(id, id),
            "stacks": pairs(id, list_of(row(seat, code), _MOST_IN_PLAY)),
            "path": pairs(site, id),
            "control": pairs(id, seat),
            "assignments": pairs(id, ids),
            "uses": pairs(row(id_or_none, amount, span), COUNT),
            "limits": pairs(row(id_or_none, COUNT), amount),
            "players": each(setting.seats, fields(player, optional=["skips"])),
            "things": list_of(row(id, code, seat), _MOST_IN_PLAY),
        }
    )
