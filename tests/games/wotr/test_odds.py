"""The calculated odds, against the engine's own battles and Hunts."""

from collections import Counter

import pytest

from ringtable.core.language import language
from ringtable.games.wotr import odds
from ringtable.games.wotr.odds import current
from tests.support.matches import about, play
from tests.support.wotr import at_war, bare

TRIALS = 1200


def fought_out(match, at):
    """Nobody gives way, and each side keeps its dice and then its Elites."""
    while (state := match.now.play.state).battle and (decision := match.decision):
        keys, armies = decision.keys, {"shadow": state.battle.origin, "free": at}
        wanted = ["continue", "stand", "reduce:", "lose:"]
        if (
            decision.kind == "casualties"
            and state.at(decision.seat, armies[decision.seat]).units > 5
        ):
            wanted.insert(0, "lose:sauron-regular")
        match.choose(next((k for w in wanted for k in keys if k.startswith(w)), keys[0]))
    shadow = sum(state.at("shadow", region).units for region in {at, "north-ithilien"})
    return shadow > 0, state.at("free", at).units > 0


@pytest.mark.parametrize(
    ("at", "free", "shadow", "written"),
    [
        ("dagorlad", "gondor 2r 1e 1l", "sauron 4r 1n", ("4r1l", "2r1e1l", "open")),
        ("osgiliath", "gondor 3r 1e 2l", "sauron 5r 1e", ("5r1e", "3r1e2l", "fortification")),
        ("minas-tirith", "gondor 2r 1e 1l", "sauron 5r 2e 2n", ("5r2e2l", "2r1e1l", "stronghold")),
    ],
)
def test_battles_end_as_often_as_calculated(at, free, shadow, written):
    siege = written[2] == "stronghold"
    origin = at if siege else "north-ithilien"
    armies = {at: f"{free}, {shadow}"} if siege else {at: free, origin: shadow}
    match = at_war(armies, shadow_dice=["army"]).march(origin).match
    calculated = odds.battle(*written)
    shown = match.game.wording(language("en"), match.options).odds(
        match.known_state("shadow"), match.decision
    )
    assert shown["rows"][0]["chance"] == pytest.approx(calculated["attacker_wins"], abs=1e-4)
    assert "Combat cards are left out" in shown["note"]
    ends = Counter(
        fought_out(play(match.resample("shadow", seed), f"attack:{at}"), at)
        for seed in range(TRIALS)
    )
    for name, end in [
        ("attacker_wins", (True, False)),
        ("defender_wins", (False, True)),
        ("both_destroyed", (False, False)),
        ("undecided", (True, True)),
    ]:
        assert ends[end] == about(calculated[name], TRIALS), name


def test_one_regular_against_one_by_hand():
    found = odds.battle("1r", "1r")
    ends = [found[name] for name in ("attacker_wins", "defender_wins", "both_destroyed")]
    assert ends == pytest.approx([0.4, 0.4, 0.2])


@pytest.mark.parametrize(("dice", "moves"), [(3, 0), (2, 2)])
def test_hunts_succeed_and_reveal_as_often_as_calculated(dice, moves):
    box = {"shadow": dice, "free": moves}
    match = bare(hunt_box=box, free_dice=["character"]).use("character").match
    calculated = current.next_hunt(match.known_state("free"), dice, moves)
    assert calculated.succeeds == pytest.approx(1 - (1 - (1 + moves) / 6) ** dice)
    assert odds.hunt(dice, moves)["mean_damage"] == pytest.approx(calculated.mean_damage)
    corruption = revealed = 0
    for seed in range(TRIALS):
        twin = play(match.resample("free", seed), "fellowship:move")
        while twin.step == match.step:
            keys = twin.decision.keys
            twin.choose(next((key for key in keys if "ring" in key or "corr" in key), keys[0]))
        fellowship = twin.view("free")["fellowship"]
        corruption += fellowship["corruption"]
        revealed += not fellowship["hidden"]
    assert revealed == about(calculated.reveals, TRIALS)
    assert corruption / TRIALS == pytest.approx(calculated.mean_damage, abs=0.1)
