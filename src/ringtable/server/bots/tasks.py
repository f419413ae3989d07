"""What runs in a bot's process. A job is JSON, as a stored game is."""

import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from functools import lru_cache
from multiprocessing import parent_process

from ringtable.core import registry
from ringtable.core.bots import Bot, bot
from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES, language
from ringtable.core.records.loading import load, resume


def initialize(low_priority: bool) -> None:
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    # What a bot prints goes to the log.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A server that is killed cannot end a bot that hangs."""
    if parent := parent_process():
        parent.join()
        os._exit(0)


def run(task: Callable[[JsonObject], JsonObject], job: str) -> JsonObject:
    """A fault comes back as text: a bot's own exception might not survive pickling."""
    try:
        return task(json.loads(job))
    except BaseException:
        return {"error": traceback.format_exc()}


@lru_cache(maxsize=256)
def _bot(name: str, seed: int) -> Bot:
    """Kept, or a bot that draws on its seed would make the same first draw at every move."""
    return bot(name, seed)


def think(job: JsonObject) -> JsonObject:
    match = resume(registry.game(job["game"]), job["options"], [], [job["step"]])
    bot = _bot(job["bot"], job["seed"])
    hurried = getattr(bot, "hurried", None)
    if hurried:
        # With no past, it cannot see a loop itself.
        bot = _bot("heuristic", job["seed"]) if job["looping"] else hurried(job["time_share"])
    keys: list[str] = []
    assert match.decision is not None
    seat, step = match.decision.seat, match.step
    while len(keys) < 100:
        keys.append(bot.choose(match.clone()))
        match.choose(keys[-1])
        if not (match.can_undo(seat) and match.decision and match.decision.seat == seat):
            break
        if hurried and match.step != step:
            # It would think again.
            break
    return {"keys": keys}


def review(job: JsonObject) -> JsonObject:
    from ringtable.bots.review import Review  # noqa: PLC0415 (it loads NumPy)
    from ringtable.server.tables.names import naming  # noqa: PLC0415 (it loads the store)

    found = Review(load(job["record"]))
    return {code: found.worded(naming(language(code), job["players"])) for code in LANGUAGES}
