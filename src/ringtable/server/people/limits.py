"""How often one caller may do things. Each server counts for itself."""

import math
from typing import Final, NamedTuple

from throttled import MemoryStore, Throttled, per_day

from ringtable.core.language import N_
from ringtable.server.errors import ApiError

MAX_BODY_BYTES: Final = 64 * 1024
MAX_PACK_BYTES: Final = 1024 * 1024
MAX_RECORD_BYTES: Final = 16 * 1024 * 1024
MAX_DEPTH: Final = 32
MAX_SOCKETS: Final = 200
_MAX_CALLERS: Final = 50_000


class Rate(NamedTuple):
    message: str
    burst: int
    refill_seconds: float
    """After the first `burst`."""


REQUESTS: Final = Rate(N_("Too many requests. Try again in {n} s."), 1000, 1 / 200)
KEY_RINGS: Final = REQUESTS._replace(burst=100, refill_seconds=1)
TABLES: Final = Rate(N_("Too many new games from your address. Try again in {n} s."), 30, 120)
HEAVY: Final = Rate(N_("Too many uploads and downloads. Try again in {n} s."), 20, 5)
ADVICE: Final = Rate(N_("Too many hints and reviews. Try again in {n} s."), 20, 5)
LOG_INS: Final = Rate(N_("Too many attempts to log in. Try again in {n} s."), 10, 30)
GUESSES: Final = LOG_INS._replace(burst=30)
"""For one account, from all addresses together."""
ACCOUNTS: Final = Rate(N_("Too many new accounts from your address. Try again in {n} s."), 10, 360)
CHALLENGES: Final = Rate(N_("Too many challenges to that player. Try again in {n} s."), 5, 3600)
MAILS: Final = Rate(N_("Too many mails were asked for. Try again in {n} s."), 20, 180)
MAILS_TO_ONE: Final = MAILS._replace(burst=5, refill_seconds=1800)
RESETS: Final = MAILS._replace(burst=3, refill_seconds=1200)
"""For one account. Past it nothing is sent, and the caller is not told."""
EXPORTS: Final = HEAVY._replace(burst=3, refill_seconds=600)
PROFILES: Final = REQUESTS._replace(burst=60, refill_seconds=1)
BELONGINGS: Final = REQUESTS._replace(burst=300, refill_seconds=1 / 20)
PACKS_SAVED: Final = HEAVY._replace(burst=40)
MESSAGES: Final = Rate(N_("Too many messages. Try again in {n} s."), 10, 1)
REVISIONS: Final = Rate(N_("Too many changes to this table. Try again in {n} s."), 40, 1)
REHEARSALS: Final = Rate(N_("Too many steps of a plan. Try again in {n} s."), 100, 1 / 2)


class RateLimiter:
    """A token bucket for each rate and caller. Those unused the longest are forgotten."""

    def __init__(self) -> None:
        self._store = MemoryStore(options={"MAX_SIZE": _MAX_CALLERS})
        self._throttles: dict[Rate, Throttled] = {}

    def spend(self, rate: Rate, who: str) -> None:
        if rate not in self._throttles:
            quota = per_day(round(86400 / rate.refill_seconds), burst=rate.burst)
            self._throttles[rate] = Throttled(using="gcra", quota=quota, store=self._store)
        result = self._throttles[rate].limit(f"{hash(rate)} {who}")
        if result.limited:
            raise ApiError(429, rate.message, n=math.ceil(result.state.retry_after))
