"""What `/metrics` shows. No label names a table or a person."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

REQUESTS: Final = Histogram(
    "ringtable_request_seconds",
    "HTTP requests",
    ["method", "route", "status"],
    buckets=(0.005, 0.02, 0.05, 0.15, 0.5, 2, 10),
)
CHANGES: Final = Counter("ringtable_changes", "Changes to games stored by this server")
SOCKETS: Final = Gauge("ringtable_sockets", "Open WebSockets")
CACHED: Final = Gauge("ringtable_cached_tables", "Tables in memory")
BOT_FAILURES: Final = Counter("ringtable_bot_failures", "Choices made at random for a failed bot")
MAILS: Final = Counter("ringtable_mails", "Mails", ["outcome"])
