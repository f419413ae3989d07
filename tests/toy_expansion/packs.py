from typing import ClassVar

from ringtable.core.packs.rules import Section
from ringtable.core.packs.scalars import Number
from ringtable.games.wotr.packs.part import PackPart


class LanternPack(PackPart):
    sections: ClassVar = {
        "lanterns": Section("lantern", {"oil": Number(1, 9)}, {"old": {"oil": 1}})
    }
