"""Counts that add up between machines, however often their backups go to and fro.

Beside a total we keep how much each data folder has ever added to it. A restore then brings
only what we have not heard of, so nothing counts twice, and a total that was cleared stays so.
"""

import os
from dataclasses import dataclass
from typing import NamedTuple

from game.core.loader import Count
from game.store.documents import Document
from game.store.store import Store

Shares = dict[str, Count]
"""By the folder's id. What was counted before there were shares is under ""."""


@dataclass(frozen=True)
class Folder(Document):
    FILE, LOCAL = "folder.json", True
    id: str = ""


def folder_id(store: Store) -> str:
    new = Folder(os.urandom(4).hex())
    return store.change(Folder, lambda old: old if old.id else new).id


class Pooled(NamedTuple):
    total: int
    shares: Shares

    def plus(self, more: int, folder: str) -> "Pooled":
        own = max(self.shares.get(folder, 0) + more, 0)
        return Pooled(max(self.total + more, 0), self._heard | {folder: own})

    def set_to(self, total: int) -> "Pooled":
        return Pooled(total, self._heard)

    def merged(self, theirs: "Pooled") -> "Pooled":
        ours = self._heard
        shares = ours | {key: max(each, ours.get(key, 0)) for key, each in theirs._heard.items()}
        if not (news := sum(shares.values()) - sum(ours.values())):
            return self
        # A tally also takes over what a loaded record says, which is nobody's share until now.
        total = min(self.total + min(news, theirs.total), sum(shares.values()))
        return Pooled(max(total, self.total, theirs.total), shares)

    @property
    def _heard(self) -> Shares:
        return self.shares or {"": self.total}
