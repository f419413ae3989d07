"""The choices that end a faction, or waste its figures, without seeming to."""

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.expansions.warriors import attacks, figures, terms, voyages
from ringtable.games.wotr.expansions.warriors.terms import DEAD_MEN, ENTS, FANGORN
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.figures import COMPANIONS, ONE
from ringtable.games.wotr.rules import fellowship, movement
from ringtable.games.wotr.rules.asking import figures_in, region_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import is_any


def warning(t: Words, state: State, decision: Decision, key: str) -> str:
    if faction := _ended_by(state, decision, key):
        name = faction_name(t, faction)
        return t("This puts the {faction} out of the game for good.", faction=name)
    going, region = figures_in(decision), target(key)
    if figures.ASK_FACTION_MOVE.asks(decision) and decision.about["faction"] in terms.FOLLOWERS:
        going = ONE[decision.about["faction"]] * decision.about["count"]
    elif not is_any(decision, movement.ASK_MARCH, voyages.ASK_VOYAGE):
        return ""
    for faction, most in terms.MOST_IN_A_REGION.items() if key.startswith("to:") else ():
        if going[faction] > figures.room(state, faction, region) and region != region_in(decision):
            limit = t.figure(faction, most)
            return t("A region holds {figures} at most. The rest go home.", figures=limit)
    return ""


def _ended_by(state: State, decision: Decision, key: str) -> str | None:
    verb, _, region = key.partition(":")
    if verb == "spend" and figures.ASK_SPEND.asks(decision):
        faction = decision.about["faction"]
        regions = figures.positions(state, faction)
        last = region == FANGORN and regions[region] == 1 if faction == ENTS else False
        alone = sum(regions.values()) == 1 and faction not in terms.MOST_IN_A_REGION
        return faction if last or alone else None
    if verb == "attack" and attacks.ASK_ENT_MARCH.asks(decision):
        return ENTS if (decision.about["count"], decision.about["origin"]) == (1, FANGORN) else None
    if verb == "attack" and is_any(decision, attacks.ASK_DEAD_MARCH, attacks.ASK_DEAD_ATTACK):
        return DEAD_MEN if decision.about["count"] == 1 else None
    if verb not in ("to", "declare") or region == FANGORN or not figures.in_play(state, ENTS):
        return None
    keepers = {who for who in COMPANIONS if state.places.get(who) == FANGORN}
    if is_any(decision, fellowship.ASK_FELLOWSHIP, fellowship.ASK_REVEAL):
        return None if keepers else ENTS
    leaving = figures_in(decision).characters
    return ENTS if state.fellowship.place != FANGORN and keepers <= {*leaving} else None
