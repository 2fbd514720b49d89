"""Skat's presets and options."""

from dataclasses import dataclass

from scorekeeper.engines.options import Flag, Number, Preset, Rules, Several
from scorekeeper.engines.phrases import gettext as _

PRESETS = {
    "isko": Preset(_("Tournament (ISkO), with the bonus"), {"bonus": True}),
    "plain": Preset(_("Plain, without the bonus")),
    "pub": Preset(_("Pub, with kontra, bock and ramsch")),
}

PUB_OPTIONS = ("bock_after", "ramsch_cap", "bierlachs")


@dataclass(frozen=True, kw_only=True)
class SkatRules(Rules):
    bonus: bool = Flag(
        _("Tournament bonus"),
        _("50 for a win, −50 for a loss, and 40, 30 or 24 to each other player for a loss."),
    ).default(False)
    bock_after: tuple[str, ...] = Several(
        _("Bock after"),
        _("Pub Skat only. Each of these starts a round in which all games count double."),
        {
            "split": _("60:60"),
            "lost-kontra": _("a lost kontra"),
            "grand-hand": _("a grand hand that is won"),
            "re": _("re"),
        },
    ).default(())
    ramsch_cap: int | None = Number(
        _("Ramsch cap"), _("Pub Skat only. The most that a ramsch can cost."), 1, 100_000, optional=True
    ).default(None)
    bierlachs: bool = Flag(
        _("Bierlachs"),
        _("Pub Skat only. Only minus points are written, until someone is the target below zero."),
    ).default(False)

    @property
    def pub(self) -> bool:
        return self.preset == "pub"
