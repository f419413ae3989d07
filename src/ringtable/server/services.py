"""The parts of a running server, as routes and background work find them."""

import sqlalchemy as sa

from ringtable.server.bots.pool import BotPool
from ringtable.server.bots.reviews import Reviews
from ringtable.server.ops.settings import Settings
from ringtable.server.people.limits import RateLimiter
from ringtable.server.people.presence import Presence
from ringtable.server.people.push import Pusher
from ringtable.server.store.access import Database
from ringtable.server.store.accounts import AccountStore
from ringtable.server.store.addresses import AddressStore
from ringtable.server.store.games import GameStore
from ringtable.server.store.jobs import JobStore
from ringtable.server.store.notices import NoticeStore
from ringtable.server.store.ownership import OwnershipStore
from ringtable.server.store.players import PlayerStore
from ringtable.server.store.seating import SeatStore
from ringtable.server.store.subscriptions import SubscriptionStore
from ringtable.server.store.tournaments import TournamentStore
from ringtable.server.tables.cache import Tables
from ringtable.server.tournaments.director import Director


class Services:
    def __init__(self, engine: sa.Engine, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(engine, settings.server_id)
        self.games = GameStore(self.database)
        self.seating = SeatStore(self.database)
        self.ownership = OwnershipStore(self.database)
        self.accounts = AccountStore(self.database)
        self.addresses = AddressStore(self.database)
        self.players = PlayerStore(self.database)
        self.pusher = Pusher(settings, SubscriptionStore(self.database))
        self.jobs = JobStore(self.database)
        self.tables = Tables(self.games, self.jobs)
        self.presence = Presence(self.seating, self.tables)
        self.limits = RateLimiter()
        self.search_pool = BotPool(settings.bot_workers, low_priority=True)
        self.reviews = Reviews()
        self.notices = NoticeStore(self.database)
        self.director = Director(TournamentStore(self.database), self.tables)
