"""The wheel, installed away from the checkout with only the dependencies that it declares."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server
from tools.environment import ROOT, find_uv, program

pytestmark = pytest.mark.slow


GAMES = """
import json, ringtable
from ringtable.games.wotr.rules import battle
records = []
for game, bot, options in [
    *[(game, "random", {}) for game in ("wotr", "cardgame", "five-armies", "tcg")],
    ("wotr", "heuristic", {}),
    ("wotr", "search", {}),
    ("wotr", "random", {"players": 4, "warriors": True}),
]:
    match = ringtable.new_match(game, 1, **options)
    player = ringtable.bot(bot, 1, **{"nodes": 3} if bot == "search" else {})
    while match.decision:
        match.choose(player.choose(match))
    records.append([match.record(), match.events(), match.view()])
print(json.dumps([battle.__file__.endswith(".py"), records]))
"""


def test_a_game_is_played_from_the_installed_wheel(tmp_path, monkeypatch):
    monkeypatch.delenv("RINGTABLE_PURE")

    def run(*command):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert result.returncode == 0, result.stderr.decode()
        return result.stdout

    uv, venv = find_uv(), tmp_path / "venv"
    run(uv, "build", "--wheel", "--out-dir", "dist", ROOT)
    run(uv, "export", "--project", ROOT, "--frozen", "--no-dev", "--no-emit-project", "-o", "pins")
    run(uv, "venv", "--python", sys.executable, venv)
    (wheel,) = tmp_path.glob("dist/*.whl")
    run(uv, "pip", "install", "--python", venv, "--constraint", "pins", wheel)
    ringtable = program("ringtable", venv)

    pure, compiled_games = json.loads(run(program("python", venv), "-c", GAMES))
    assert not pure, "the wheel has no compiled engine; is there a C compiler with Python.h?"
    with monkeypatch.context() as patch:
        patch.setenv("RINGTABLE_PURE", "1")
        assert json.loads(run(program("python", venv), "-c", GAMES)) == [True, compiled_games]

    static = ROOT / "src" / "ringtable" / "web" / "static"
    with Server(tmp_path, command=(ringtable, "serve")) as server:
        assert "/static/shell/main.js" in server.http.get("/").text
        for file in filter(Path.is_file, static.rglob("*")):
            address = f"/static/{file.relative_to(static).as_posix()}"
            assert server.http.get(address).status_code == 200, address
        assert server.http.get("/api/messages?lang=cs").json()["messages"]["Undo"] == "Zpět"
        table = server.table("wotr", {"free": "human", "shadow": "heuristic"})
        while (answer := table.after_bots())["turn"] < 2:
            table.choose(answer["decision"]["options"][0]["key"])
        assert table.get(lang="cs")["decision"]["prompt"] != answer["decision"]["prompt"]
        (tmp_path / "game.json").write_bytes(table.record().content)
    assert "Traceback" not in server.log, server.log
    assert json.loads(run(ringtable, "replay", "game.json", "--json"))["turn"] == 2
    arena = run(ringtable, "arena", "wotr", "--bots", "random,random", "--games", "1", "--json")
    assert sum(json.loads(arena)["wins"]) == 1
