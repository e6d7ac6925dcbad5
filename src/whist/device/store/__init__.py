"""The storage ports, on a key-value store. They show only the games of whoever is playing on the device."""

from whist.club.members.member import Member
from whist.device.key_value_store import KeyValueStore
from whist.device.store.daily import DeviceDailies
from whist.device.store.learning import DeviceProgress
from whist.device.store.reviews import DeviceReviews
from whist.device.store.statistics import DeviceStatistics
from whist.device.store.tables import DeviceTables
from whist.service.storage import Storage


class DeviceStorage:
    def __init__(self, records: KeyValueStore, player_id: str | None, member: Member) -> None:
        self._records = records
        self.tables = DeviceTables(records, player_id, member)
        self.dailies = DeviceDailies(records, self.tables)
        self.progress = DeviceProgress(records, player_id)
        statistics = DeviceStatistics(records, self.tables)
        self.ports = Storage(
            self.tables, self.dailies, statistics, DeviceReviews(records), self.progress, self
        )

    def update(self, player_id: int, *, portrait: str | None) -> None:
        self.tables.member = self.tables.member._replace(portrait=portrait)
        self._records.put("portrait", portrait)
