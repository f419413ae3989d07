"""What team play adds to the content."""

from dataclasses import replace
from functools import lru_cache

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards.abilities import ElitesLead
from ringtable.games.wotr.content import ON_MAP, Ability, Content
from ringtable.games.wotr.rules.points import Extension
from ringtable.games.wotr.state import Game, State, with_name
from ringtable.games.wotr.teams.seating import Teams
from ringtable.games.wotr.teams.turn import offer_union
from ringtable.games.wotr.terms import SOUTHRONS


class MixedArmies(Extension):
    """Armies kept apart may be united before any action."""

    def free_keys(self, state: State, side: str) -> list[str]:
        teams = state.seating
        assert isinstance(teams, Teams)
        if not teams.apart:
            return []
        apart = [key for key in teams.apart if key.startswith(side) and key not in teams.refused]
        return [f"unite:{target(key)}" for key in apart]

    def act_freely(self, game: Game, side: str, key: str) -> Flow[None]:
        teams = game.state.seating
        assert isinstance(teams, Teams)
        teams.refused = with_name(teams.refused, f"{side}:{target(key)}")
        partner = teams.partner(side, teams.speaker(side))
        yield from offer_union(game, teams, side, target(key), [partner])


@lru_cache(maxsize=128)
def with_teams(content: Content) -> Content:
    allies = Ability(N_("Sauron’s allies"), ON_MAP, ElitesLead(SOUTHRONS))
    abilities = {**content.abilities, "saruman": [*content.abilities["saruman"], allies]}
    return replace(content, abilities=abilities, extensions=(*content.extensions, MixedArmies()))
