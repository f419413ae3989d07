from typing import ClassVar

from ringtable.core.language import N_
from ringtable.games.wotr.text.part import TextPart
from ringtable.kit.wording import Choice


class LanternText(TextPart):
    choices: ClassVar = {"lanterns": Choice(N_("Lanterns"), N_("A light in the hills."))}
    keys: ClassVar = {"light": N_("Light the lantern")}
    lines: ClassVar = {"lantern-lit": N_("A lantern burns in {region}.")}
