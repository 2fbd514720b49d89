"""The figures that standings can rank by."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import neg

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _


@dataclass(frozen=True)
class Metric:
    """`key` names the attribute that it reads of whatever is ranked, and stands for it in the API.

    One that `counts_games` is not known for a total that was typed without its games won and lost.
    """

    key: str
    label: Text
    lower_is_better: bool = False
    counts_games: bool = False

    def merits(self, figures: Iterable[int]) -> list[int]:
        """Turned so that the higher is the better."""
        return list(map(neg, figures) if self.lower_is_better else figures)


POINTS = Metric("points", _("points"))
SHEETS_WON = Metric("sheets_won", _("lists won"))
GAMES_WON = Metric("won", _("games won"), counts_games=True)
GAMES_LOST = Metric("lost", _("games lost"), lower_is_better=True, counts_games=True)
BEST_SERIES = Metric("best_series", _("best series"))
LAST_SERIES = Metric("last_series", _("last series"))
# With those that were struck, or left behind at a final.
ALL_POINTS = Metric("all_points", _("points of all series"))
# How many cuts a player has made: 1 in the final, or 2 if a semi-final came before it.
STAGE = Metric("stage", _("reached the final"))
MATCH_POINTS = Metric("match_points", _("match points"))
STILL_IN = Metric("still_in", _("still in the league"))
# Ends every ranking: the lower lot goes ahead. Lots are no results, so `rank` takes them apart.
LOT = Metric("lot", _("lot"))

# Those that a tournament can choose from, by key.
TIE_BREAKS = {
    each.key: each for each in (GAMES_WON, GAMES_LOST, SHEETS_WON, BEST_SERIES, LAST_SERIES, ALL_POINTS)
}
USUAL_TIE_BREAKS = (GAMES_WON, GAMES_LOST)
