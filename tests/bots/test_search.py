"""`search`, and the review that rests on it."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import ringtable
from ringtable.bots import review
from ringtable.bots.asked import is_looping
from ringtable.bots.evaluation import evaluator_of, opened, win_chance
from ringtable.bots.policy import PolicyBot
from ringtable.bots.script import ScriptBot
from ringtable.bots.search import SearchBot, tree
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.play import CHOICE
from ringtable.core.records import history
from ringtable.server.bots import tasks
from ringtable.server.bots.worker import Worker
from tests.support.ideas import IDEAS, finds
from tests.support.matches import as_seen, play_at_random
from tests.support.tcg import table

GAMES = ("wotr", "cardgame", "five-armies", "tcg")
FIRST_FIVE_ARMIES = Path(__file__).parent.parent / "fixtures/evaluations/five-armies-1.json"


@pytest.mark.parametrize("game", GAMES)
def test_dealing_the_secrets_afresh_does_not_change_its_choice(game):
    match, heuristic = ringtable.new_match(game, 3), ringtable.bot("heuristic", 1)
    departures = 0
    for number in range(400):
        if match.over or (number > 100 and departures > 1):
            break
        key = usual = heuristic.choose(match)
        if number % 3 == 0:
            before, twin = as_seen(match), match.resample(match.decision.seat, number)
            key = ringtable.bot("search", 1, nodes=10).choose(match)
            assert ringtable.bot("search", 1, nodes=10).choose(twin) == key
            assert as_seen(match) == before
        departures += key != usual
        match.choose(key)
    assert departures, "it only ever followed the heuristic"


@pytest.mark.parametrize("level", ["ranger", "wizard"])
def test_no_level_throws_away_the_only_chance(level):
    idea = IDEAS["an Elven Ring and a move are the only chance"]
    assert finds(ringtable.bot(level, 1), idea)


def test_the_ranger_plays_some_turns_as_the_hobbit_but_sees_a_blunder_in_all():
    ideas = ["an Elven Ring and a move are the only chance", "the tenth point stands empty"]
    followed = set()
    for seed in range(8):
        match, hobbit = ringtable.new_match("wotr", seed), ringtable.bot("heuristic", seed)
        while (key := hobbit.choose(match)) == (other := SearchBot(seed, nodes=12).choose(match)):
            match.choose(key)
        followed.add({key: "hobbit", other: "search"}[ringtable.bot("ranger", seed).choose(match)])
        assert all(finds(ringtable.bot("ranger", seed), IDEAS[name]) for name in ideas)
    assert followed == {"hobbit", "search"}


class Ignorant:
    """It likes the last key best, and knows nothing of who is winning."""

    def prior(self, match):
        return [0.5 * place for place in range(len(match.decision.keys))]

    def chance(self, match, seat):
        return 0.5


def test_the_tree_finds_a_win_that_the_evaluator_does_not_see():
    idea = IDEAS["the last step is taken at once"]
    assert not finds(SearchBot(1, nodes=1, evaluator=Ignorant()), idea)
    assert finds(SearchBot(1, nodes=600, evaluator=Ignorant()), idea)


class Dawdler(Ignorant):
    def prior(self, match):
        return [20.0 * key.startswith(("transfer:", "use:")) for key in match.decision.keys]


@pytest.mark.parametrize(
    ("cards", "phase", "most_steps"),
    [
        ("sam+hobbit-sword", "fellowship", 8),
        ("legolas* gimli shoulder-to-shoulder uruk-savage", "maneuver", 110),
    ],
)
@pytest.mark.parametrize("at_a_table", [False, True])
def test_it_does_not_repeat_a_free_action_for_ever(
    cards, phase, most_steps, at_a_table, monkeypatch
):
    match, bot = table(cards, phase).match, SearchBot(1, nodes=1, evaluator=Dawdler())
    known = {"dawdler": bot, "heuristic": ringtable.bot("heuristic", 1)}
    monkeypatch.setattr(tasks, "_bot", lambda name, _: known[name])
    worker = Worker(SimpleNamespace(run=lambda task, job, _: task(job)), 1)
    while match.true_state.phase == phase:
        assert match.step < most_steps
        for key in worker.ask(match, "dawdler", 1) if at_a_table else [bot.choose(match)]:
            match.choose(key)
    assert match.step > most_steps / 2


def test_passing_through_the_phases_is_no_loop():
    passed = 0
    for seed in range(4):
        match, bot = ringtable.new_match("tcg", seed), ringtable.bot("heuristic", seed)
        while match.decision:
            last = [step.entries for step in match.past if step.entries][-3:]
            passed += last == [((CHOICE, match.decision.seat, "pass"),)] * 3
            assert not is_looping(match)
            match.choose(bot.choose(match))
    assert passed


def test_it_discards_to_draw_more_where_the_heuristic_keeps_its_hand():
    match = table(phase="regroup", hand="uruk-savage").until("reconcile").match
    assert ringtable.bot("heuristic", 1).choose(match) == "done"
    assert SearchBot(1, nodes=12).choose(match) != "done"


def test_one_simulation_is_the_policy_alone():
    match, policy = ringtable.new_match("wotr", 4), PolicyBot()
    for _ in range(60):
        key = policy.choose(match)
        assert SearchBot(1, nodes=1).choose(match) == key
        match.choose(key)


def test_the_chance_of_a_position_follows_the_corruption():
    chances = []
    for corruption in (0, 6, 11):
        fellowship = {"region": "morannon", "mordor": 2, "corruption": corruption, "companions": []}
        position = {"turn": 8, "phase": "fellowship", "fellowship": fellowship}
        chances.append(win_chance(ringtable.new_match("wotr", 1, position), "free"))
    assert chances[0] > 0.7 > 0.3 > chances[2]
    assert chances == sorted(chances, reverse=True)


def test_a_script_keeps_to_its_strategy():
    match, bot = ringtable.new_match("wotr", 1), ScriptBot(1, "military-rush")
    keys = []
    while match.turn < 4:
        keys.append(bot.choose(match))
        match.choose(keys[-1])
    assert ("fellowship:separate" in keys, "fellowship:move" in keys) == (True, False)
    with pytest.raises(BadOption, match="has: ring-sprint"):
        ScriptBot(1, "turtle").choose(match)


@pytest.mark.usefixtures("toy")
def test_it_plays_a_game_that_gives_it_no_evaluation():
    match, bot = ringtable.new_match("toy", 1), ringtable.bot("search", 1, nodes=8)
    while match.decision:
        match.choose(bot.choose(match))
    assert match.result.winners


@pytest.mark.parametrize("settings", [{"think": 0}, {"nodes": 1.5}, {"weights": "nowhere.json"}])
def test_a_bad_setting_is_named(settings):
    with pytest.raises(BadOption, match=r"think|nodes|nowhere"):
        SearchBot(**settings)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_follows_the_chances_to_the_result(game, monkeypatch):
    monkeypatch.setattr(review, "MOST_EXAMINED", 3)
    match = play_at_random(ringtable.new_match(game, 2), 2)
    told = review.review(match, language("cs"))
    for side in told["sides"]:
        seats = match.game.sides(match.options)[side["id"]]
        assert len(side["chances"]) == history.moments(match)
        assert side["chances"][-1] == (seats[0] in match.result.winners)
    assert 0 < len(told["turning_points"]) <= review.MOST_SHOWN
    assert bool(told["luck"]) == (game in ("wotr", "five-armies"))
    assert all(0 <= row["share"] <= 1 for row in told["luck"])


def _judged(*keys):
    """A root whose keys have a logit, and the chances that each visit found."""
    root = tree.Node(1, tree.ERROR)
    root.open([name for name, _, _ in keys], [logit for _, logit, _ in keys], 1)
    for name, logit, chances in keys:
        root.edges.append(edge := tree.Edge(name, logit))
        edge.certain = len(set(chances)) == 1
        for number, chance in enumerate(chances):
            edge.children[number] = child = tree.Node(1, tree.ERROR, chance)
            child.visits = 1
            edge.count(child, 1)
    root.update()
    return root.best()[0].key


def test_bad_luck_in_a_few_throws_does_not_unseat_the_favourite():
    other = ("muster", -3, [0.5])
    assert _judged(("move", 0, [0.3, 0.6]), other) == "move"
    assert _judged(("move", 0, [0.3, 0.6] * 100), other) == "muster"


def test_a_game_that_is_nearly_won_is_still_played_well():
    assert _judged(("dither", 0, [0.996]), ("finish", -6, [0.998])) == "finish"


def test_the_dice_of_a_battle_that_is_played_out_count_as_luck():
    match, heuristic = ringtable.new_match("five-armies", 3), ringtable.bot("heuristic", 1)
    while match.decision.kind != "maneuver" or len(match.decision.keys) == 1:
        match.choose(heuristic.choose(match))
    search = tree.Search(match, evaluator_of(match.game, opened(FIRST_FIVE_ARMIES)), 1)
    for _ in range(8):
        search.simulate()
    favourite = search.root.edges[0]
    assert (favourite.certain, len(favourite.children) > 3) == (False, True)


@pytest.mark.usefixtures("toy")
def test_a_few_playouts_seldom_unseat_the_heuristics_key():
    match = ringtable.new_match("toy", 1)
    assert [SearchBot(seed, nodes=6).choose(match) for seed in range(40)].count("roll") >= 30


@pytest.mark.usefixtures("toy")
def test_playouts_find_the_win_that_the_heuristic_leaves_to_the_die():
    position = {"paces": {"hare": 17, "tortoise": 19}, "hands": {"hare": ["clover"]}}
    match = ringtable.new_match("toy", 1, position)
    assert ringtable.bot("heuristic", 1).choose(match) == "roll"
    assert SearchBot(1, nodes=200).choose(match) == "play"
