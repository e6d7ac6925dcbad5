"""The storage ports, on a shelf. They hold the games of whoever is playing on the device, and no others."""

from whist.device.shelf import Shelf
from whist.device.store.dailies import ShelfDailies
from whist.device.store.progress import ShelfProgress
from whist.device.store.reviews import ShelfReviews
from whist.device.store.statistics import ShelfStatistics
from whist.device.store.tables import ShelfTables
from whist.service.storage import Storage


def storage_on(shelf: Shelf, tables: ShelfTables) -> Storage:
    return Storage(
        tables,
        ShelfDailies(shelf, tables),
        ShelfStatistics(shelf, tables),
        ShelfReviews(shelf),
        ShelfProgress(shelf, tables.player),
    )
