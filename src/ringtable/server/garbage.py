"""Collecting garbage in pauses too short for a player to notice."""

import gc
import threading
import time
from typing import Final

SWEEP_SECONDS: Final = 0.2


def keep_pauses_short() -> None:
    """For the whole process, once its start-up is over."""
    gc.freeze()
    # With many tables in memory a full collection stalls every request, so it is rare.
    gc.set_threshold(2000, 1, 20_000)
    threading.Thread(target=_sweep, name="garbage", daemon=True).start()


def _sweep() -> None:
    # Python counts allocations less frees. Each move frees as much as it makes, so the
    # threshold is not reached while seconds' worth of young objects pile up.
    while True:
        time.sleep(SWEEP_SECONDS)
        gc.collect(1)
