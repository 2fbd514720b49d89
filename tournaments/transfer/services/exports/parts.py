"""The export format. It is a promise: a field is in it only if it is named here."""

from dataclasses import dataclass

from django.db import models

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, HouseRules, Player
from scorekeeper.letterheads.models import Letterhead
from scorekeeper.people.queries.details import DETAILS
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Entry, LateDeal, Sheet
from tournaments.events.models import Adjustment, Bye, Entrant, Membership, Series, Team, Tournament
from tournaments.hall.models import Clock, PhoneSettings
from tournaments.leagues.models import Deduction, League, Match, MatchDay, Side, Squad, SquadMember
from tournaments.money.models import CashEntry, Concession, Payment, PrizeInKind, PrizeTable, Terms, Treasury
from tournaments.seasons.models import ListAhead, Season, SeasonTable, StandIn, Status
from tournaments.signups.models import SignUp, SignUpTerms

FORMAT = 2


@dataclass(frozen=True)
class Part:
    """An entrant is written as their start number, and a series as its number.

    `owner` is the path from a row to its tournament. No two rows agree in all of `unique`.
    """

    model: type[models.Model]
    fields: tuple[str, ...]
    owner: str = "tournament"
    unique: tuple[str, ...] = ()


def _part(model: type[models.Model], fields: str, owner: str = "tournament", unique: str = "") -> Part:
    return Part(model, tuple(fields.split()), owner, tuple(unique.split()))


TOURNAMENT = _part(
    Tournament,
    """uuid slug name date public finished game rules place_points plan team_size plain_sums demo
    withheld_texts tie_breaks share_places struck_series final_carries""",
)
PLAYER = Part(Player, tuple(DETAILS))
ENTRANT = _part(Entrant, "start_number attendance lot tied_table ranked_as", unique="start_number")
SERIES = _part(Series, "number game rules seating seed best sitting_out held_back dropped", unique="number")
SHEET = _part(Sheet, "created confirmed acceptance")
CASUAL_SHEET = _part(Sheet, "date note counted_in")
ENTRY = _part(Entry, "kind deal_number change author created")
RECORDING = _part(Recording, "number dealer given typed moves undone replaces", "sheet__event")
LATE_DEAL = _part(LateDeal, "number deal", "event")
TEAM = _part(Team, "kind name lot", unique="kind name")
MEMBERSHIP = _part(Membership, "entrant first_series last_series", "team__tournament")
STEP = _part(Step, "created author words", "event")
SEASON = _part(Season, "slug name public", "evenings__tournament")
SEASON_TABLE = _part(SeasonTable, "name options", "season__evenings__tournament", "name")

# Lists of plain rows, by their keys in the file.
LISTS = {
    "byes": _part(Bye, "series entrant", "series__tournament", "series entrant"),
    "adjustments": _part(
        Adjustment, "entrant series points zeroes reason team_series pair_series mixed_series"
    ),
    "concessions": _part(
        Concession, "entrant plays_free no_prize excused guest", "entrant__tournament", "entrant"
    ),
    "statuses": _part(Status, "entrant guest", "entrant__tournament", "entrant"),
    "stand_ins": _part(
        StandIn, "entrant number points won lost won_list", "entrant__tournament", "entrant number"
    ),
    "payments": _part(Payment, "entrant purpose series amount tick"),
    "cash_entries": _part(CashEntry, "kind text amount pot"),
    "prizes_in_kind": _part(PrizeInKind, "category text"),
    "sign_ups": _part(SignUp, "name home_club pass_number created promised entrant cancelled"),
    "clocks": _part(Clock, "series minutes seconds_run running_since", "series__tournament", "series"),
}
# What a tournament has once, or not at all.
SINGLES = {
    "terms": _part(
        Terms,
        """currency entry_fee entry_fee_to no_shows_refunded stake stake_to lost_games lost_games_to
        passed_deal absence guest_entry_fee guest_stake guest_lost_games event_prizes series_prizes
        series_percent rounding category_prizes one_prize_each goods_after_money""",
    ),
    "sign_up_terms": _part(SignUpTerms, "open limit closes"),
    "phones": _part(PhoneSettings, "phone_entry desk_accepts"),
}

# What only a club's own file holds.
CLUB = _part(Club, "name categories place_points short_names")
TREASURY = _part(Treasury, "currency")
# Here `owner` is the path to the club. A list follows those whose rows it needs. See `moving/club_lists.py`.
CLUB_LISTS = {
    "house_rules": _part(HouseRules, "name game rules", "club", "name"),
    "prize_tables": _part(PrizeTable, "name currency rows", "club", "name"),
    "letterheads": _part(Letterhead, "wording certificate_wording signature logo", "club"),
    "lists_ahead": _part(
        ListAhead, "season player date number points won lost won_list", "season__club", "player date number"
    ),
    "leagues": _part(
        League,
        """uuid slug name public deleted game rules series level_teams_share substitutes_in_mid_list seed
        above promoted relegated last_season""",
        "club",
        "uuid",
    ),
    "squads": _part(Squad, "league name home_club venue lot withdrawn", "league__club", "name"),
    "squad_members": _part(SquadMember, "squad player position", "squad__league__club"),
    "deductions": _part(Deduction, "squad day match_points points reason", "squad__league__club"),
    "match_days": _part(MatchDay, "league number date venue", "league__club", "number"),
    "matches": _part(Match, "day number tournament host venue confirmed", "day__league__club", "number"),
    "sides": _part(Side, "match squad team absent lined_up verdict note", "match__day__league__club"),
}
LISTED_TOURNAMENT = _part(Tournament, "slug uuid deleted", unique="slug")
LISTED_SEASON = _part(Season, "slug deleted", unique="slug")
