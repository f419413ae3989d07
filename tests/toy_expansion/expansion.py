"""Once a turn the Free Peoples may light a lantern. Only they know how long its wick is."""

from dataclasses import replace

from ringtable.core.events import event_kind
from ringtable.core.language import N_
from ringtable.core.validation.shapes import fields, maybe, one_of, whole
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.teams.routing import ROUTES
from ringtable.games.wotr.rules import doors
from ringtable.games.wotr.rules.asking import ACTING, OfOrigin
from ringtable.games.wotr.terms import FREE, SIDE_OF_SEAT, WAITING

HILLS = ("bree", "weather-hills", "north-downs")
LIT = event_kind("lantern-lit", "region")
ASK_LANTERN = ACTING.question("lantern", OfOrigin, N_("Where does the lantern of {origin} go?"))
ROUTES[ASK_LANTERN] = lambda state, decision: state.seating.seats(FREE)[0]


class Lanterns(Expansion):
    def __init__(self, options):
        self.region, self.turn, self.wick = None, 0, 1

    def amend_content(self, content):
        return replace(content, characters=(*content.characters, "lamplighter"))

    def shape(self, content, seats):
        return fields({"region": maybe(one_of(HILLS)), "turn": whole(0, 9999), "wick": whole(1, 6)})

    def free_keys(self, state, side):
        return ["light"] if side == FREE and self.turn < state.turn else []

    def act_freely(self, game, side, key):
        origin = self.region or HILLS[0]
        self.region = yield from ASK_LANTERN.choose(side, "to", HILLS, origin=origin)
        self.turn, [self.wick] = game.state.turn, game.d6("wick", 1)
        game.emit(LIT, self.region)
        if game.state.places["lamplighter"] == WAITING:
            doors.bring_in(game, "lamplighter", self.region, None)

    def amend_view(self, state, seat, shown):
        wick = self.wick if SIDE_OF_SEAT.get(seat) == FREE else None
        shown["lanterns"] = {"region": self.region, "wick": wick}

    def redeal(self, seat, chance):
        if SIDE_OF_SEAT.get(seat) != FREE:
            [self.wick] = chance.pick("", range(1, 7), 1)
