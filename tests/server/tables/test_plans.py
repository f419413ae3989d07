"""Plans and orders for one battle: secret, stored, and refused with a cause."""

import pytest

from ringtable.server.ops.settings import Settings
from ringtable.server.services import Services
from ringtable.server.store.backup import back_up, restore
from ringtable.server.store.database import open_database
from ringtable.server.tables.table import Draft
from tests.support.plans import CARD, FAR_MOVE, MARCH, MUSTER, QUIET
from tests.support.server import Server, frame_where, next_frame

HUMANS = {"free": "human", "shadow": "human"}


def quiet(server, seats=HUMANS, position=None, **terms):
    return server.table("wotr", seats, position=QUIET | (position or {}), **terms)


def plan(table, *actions, allows=(), seat="free"):
    listed = [{"keys": keys, "allows": allows} for keys in actions]
    return table.call("PUT", "plan", [seat], version=table.get()["version"], actions=listed)


def plan_of(table):
    return table.get(["free"])["plans"]["free"]


def test_no_other_reader_can_tell_that_a_plan_was_made_until_it_acts(server):
    table = quiet(server)

    def others():
        read = [table.get(seats, since=0, chat=0) for seats in (["shadow"], [])]
        routes = ("history", "history/0", "unseen")
        read += [table.call("GET", route, ["shadow"]).json() for route in routes]
        listed = server.visitor.get("/api/tables", headers=table.headers(["shadow"]))
        return [*read, listed.json(), table.record().json()]

    with table.live(["shadow"], "?chat=0") as shadow, table.live(["free"], "?chat=0") as free:
        frame_where(shadow, lambda frame: len(frame["present"]) == 2)
        before = others()
        made = plan(table, MUSTER, MARCH).json()["plans"]["free"]
        assert [action["keys"] for action in made["actions"]] == [MUSTER, MARCH]
        assert frame_where(free, lambda frame: frame["plans"]["free"] == made)
        assert others() == before
        answer = table.choose(*FAR_MOVE, seats=["shadow"], after=0)
        assert next_frame(shadow)["version"] == 1
    assert (answer["waiting_for"], answer["events"][-1]["kind"]) == ("shadow", "recruit")
    assert answer["plans"] == {"shadow": {"actions": [], "lapsed": None, "battle_orders": []}}
    [left] = table.get(["free"], lang="cs")["plans"]["free"]["actions"]
    assert left["keys"] == MARCH
    assert left["labels"] != made["actions"][1]["labels"]


def test_the_owner_is_told_why_it_lapsed_until_their_next_choice(server):
    table = quiet(server)
    plan(table, MUSTER)
    assert table.choose(*CARD, seats=["shadow"])["waiting_for"] == "free"
    lapsed = plan_of(table)["lapsed"]
    assert lapsed["text"] == "It did not allow: A card or an ability."
    assert table.get(since=0)["events"][lapsed["event"]]["kind"] == "play"
    # The opponent cannot try another action against the same plan.
    table.choose("undo", "skip", seats=["shadow"])
    assert (table.get()["waiting_for"], plan_of(table)["lapsed"]["event"]) == ("free", None)
    table.choose("die:muster")
    assert plan_of(table) == {"actions": [], "lapsed": None, "battle_orders": []}


@pytest.mark.parametrize("how", ["undo", "take-back"])
def test_it_lapses_when_the_move_before_it_is_taken_back(server, how):
    table = quiet(server, position={"to_act": "free"})
    version = table.choose(*MUSTER)["version"]
    plan(table, MARCH)
    if how == "undo":
        table.choose("undo", MUSTER[-1], seats=["free"])
        assert not plan_of(table)["actions"]
    else:
        table.call("POST", "takeback", ["free"], version=version, answer="ask")
        table.call("POST", "takeback", ["shadow"], version=version, answer="agree")
        assert plan_of(table)["lapsed"]["why"] == "undone"
        table.choose(*MUSTER)
    assert table.choose(*FAR_MOVE)["waiting_for"] == "free"


def test_it_lapses_when_the_opponent_undoes_what_its_owner_saw_but_not_a_die(server):
    dice = {"free": ["muster"], "shadow": ["army", "army", "army"]}
    table = quiet(server, position={"dice": dice})
    table.choose("die:army")
    plan(table, MUSTER)
    table.choose("undo", seats=["shadow"])
    assert plan_of(table)["lapsed"] is None
    table = quiet(server, position={"rings": {"free": 2, "shadow": 1}})
    table.choose("elven-ring", "die:event")
    table.choose(table.get()["decision"]["options"][0]["key"])
    plan(table, MUSTER)
    table.choose("undo", seats=["shadow"])
    assert plan_of(table)["lapsed"]["why"] == "undone"


def test_a_move_that_a_plan_answers_starts_the_movers_clock_afresh(server):
    table = quiet(server, clock={"kind": "live", "minutes": 10, "increment": 600})
    plan(table, MUSTER)
    clock = table.choose(*FAR_MOVE)["clock"]
    assert (clock["running"], clock["left"]["shadow"] > 900) == ("shadow", True)


def test_what_cannot_be_planned_is_refused_with_its_cause(server):
    table = quiet(server)
    plan(table, MARCH)
    for refused, status, cause in [
        (plan(table, MUSTER[:1]), 422, "must be whole"),
        (plan(table, MUSTER + MARCH), 422, "must be whole"),
        (plan(table, ["die:event"]), 422, "not one of the options"),
        (plan(table, MUSTER, allows=["all"]), 422, "attack, card, near"),
        (plan(table, ["pass"] * 150, ["pass"] * 150), 422, "at most 200"),
        (plan(table, FAR_MOVE, seat="shadow"), 422, "It is your move"),
        (table.call("POST", "rehearsal", ["free"], version=7, keys=[]), 409, "moved on"),
        (table.call("POST", "rehearsal", [], version=0, keys=[]), 403, "not your seat"),
        (table.call("DELETE", "plan?seat=free", ["shadow"]), 403, "not your seat"),
        (table.call("PUT", "battle-orders", battle=0, orders=[]), 409, "battle is over"),
    ]:
        assert (refused.status_code, cause in refused.text) == (status, True), refused.text
    assert [action["keys"] for action in plan_of(table)["actions"]] == [MARCH]
    assert table.call("DELETE", "plan", ["free"]).status_code == 200
    assert table.choose(*FAR_MOVE)["waiting_for"] == "free"


def test_orders_for_a_battle_come_before_the_standing_ones_and_end_with_it(server):
    armies = {"fangorn": "isengard 3r", "westemnet": "rohan 2r"}
    chance = {"free-roll": [1] * 20, "shadow-roll": [1] * 20}
    table = quiet(server, position={"armies": armies, "chance": chance, "hands": {}})
    attack = ("die:army", "army:fangorn", "attack:westemnet")
    battle = table.choose(*attack)["battle"]
    table.choose("continue")
    table.call("PUT", "settings", ["shadow"], orders=["fight-to-the-end"])
    table.call("PUT", "battle-orders", ["shadow"], battle=battle, orders=["fight-one-round"])
    assert table.get(["shadow"])["plans"]["shadow"]["battle_orders"] == ["fight-one-round"]
    assert table.choose("stand")["decision"]["kind"] == "action"
    table.choose("die:muster", "skip")
    assert table.choose(*attack)["decision"]["kind"] == "retreat"


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plans")
    with Server(folder) as server:
        table = quiet(server)
        plan(table, MUSTER, MARCH)
    back_up(f"sqlite:///{folder / 'data' / 'games.db'}", folder / "backup.db")
    return table, folder / "backup.db"


def test_a_plan_outlives_its_server_and_a_backup_and_no_server_follows_a_stale_one(
    backed_up, database_url
):
    table, file = backed_up
    restore(database_url, file)
    engine = open_database(database_url)
    one, two = Services(engine, Settings()), Services(engine, Settings())

    def move(cached):
        draft = Draft(cached)
        draft.play(["die:army", "skip"], ["shadow"])
        return one.tables.commit(draft)

    cached = move(one.tables.get(table.id))
    assert cached.progress.waiting_for == "shadow"
    assert two.games.keep_secret(two.tables.get(table.id).setup, 1, plans=None)
    assert not one.games.keep_secret(cached.setup, 1, plans=cached.setup.plans)
    assert move(cached).progress.waiting_for == "free"
    engine.dispose()
