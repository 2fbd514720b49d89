"""The demo goes through the same services as a real day."""

from collections import defaultdict
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import JSONField, Value
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Entry, EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import SEAT_TOTALS, SHEET_RESULT, take_result
from scorekeeper.web.wording import say
from tournaments.demo.services.deals import DealInventor
from tournaments.demo.services.names import CLUBS, WOMEN, invented_names
from tournaments.events.models import Entrant, SeatingWay, Tournament
from tournaments.events.queries.drafts import Wishes
from tournaments.events.services.entrants import Newcomer, entrants_enter
from tournaments.events.services.seating import draft_make, seating_post
from tournaments.events.services.tournaments import tournament_create, tournament_finish

# An insert that falls back to an update is far quicker than `bulk_update`.
_UPSERT: dict[str, Any] = {"update_conflicts": True, "unique_fields": ["id"], "batch_size": 200}


@transaction.atomic
def demo_make(
    *, club: Club, game: str = DEFAULT_GAME, players: int = 22, series: int = 3, seed: int = 1, slug: str = ""
) -> Tournament:
    random, engine = Random(seed), GAMES[game]
    tournament = tournament_create(
        club=club,
        actor=None,
        name=_("Demo: %(game)s with invented players") % {"game": say(engine.name)},
        slug=slug or ("" if Tournament.objects.filter(slug="demo").exists() else "demo"),
        date=timezone.localdate(),
        game=game,
        rules=engine.tournament_rules({"preset": next(iter(engine.presets))}),
        series=series,
        public=True,
        demo=True,
    )
    _enter_players(tournament, players, random)
    for _series in range(series):
        wishes = Wishes(way=SeatingWay.PLAN, seed=seed)
        draft = draft_make(tournament=tournament, wishes=wishes)
        seating_post(tournament=tournament, actor=None, draft=draft, despite_open_tables=True)
    _fill_lists(tournament, DealInventor(random))
    tournament_finish(tournament=tournament, actor=None)
    return tournament


def _fill_lists(tournament: Tournament, inventor: DealInventor) -> None:
    """As `ledger.append` would, but in a few statements for all lists."""
    seats = defaultdict(list)
    for seat in Seat.objects.filter(sheet__event=tournament).select_related("player"):
        seats[seat.sheet_id].append(seat)
    sheets = list(tournament.sheets.order_by("pk"))
    entries = []
    for sheet in sheets:
        sheet.seat_list = seats[sheet.pk]
        change = Change(added=inventor.whole_list(sheet))
        sheet.contents, sheet.version = change.applied_to({}), 1
        take_result(sheet, sheet.seat_list, score_record(sheet.record))
        sheet.contents, added = _as_json(sheet.contents), _as_json({"added": change.added})
        entries.append(Entry(sheet=sheet, sequence=1, kind=EntryKind.DEAL, change=added))
    Entry.objects.bulk_create(entries, batch_size=100)
    Sheet.objects.bulk_create(sheets, update_fields=["contents", "version", *SHEET_RESULT], **_UPSERT)
    all_seats = [seat for sheet in sheets for seat in sheet.seat_list]
    Seat.objects.bulk_create(all_seats, update_fields=SEAT_TOTALS, **_UPSERT)


def _as_json(value: object) -> Value:
    """Plain values would go to PostgreSQL as one array, whose every quotation mark is escaped in Python."""
    return Value(value, JSONField())


def _enter_players(tournament: Tournament, count: int, random: Random) -> None:
    newcomers = [Newcomer(name, random.choice(CLUBS)) for name in invented_names(count, random)]
    # A member who happens to have one of these names must not be given invented results.
    _step, entrants = entrants_enter(
        tournament=tournament, actor=None, newcomers=newcomers, match_known=False
    )
    for entrant in entrants:
        entrant.lot = random.getrandbits(48)
    Entrant.objects.bulk_create(entrants, update_fields=["lot"], **_UPSERT)
    women = [entrant.player_id for entrant in entrants if entrant.name.split()[0] in WOMEN]
    Player.objects.filter(pk__in=women).update(categories=["women"])
