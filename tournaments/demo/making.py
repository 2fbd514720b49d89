"""The demo goes through the same services as a real day."""

from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.changes import Change
from scorekeeper.sheets.ledger import append
from scorekeeper.sheets.models import EntryKind, Sheet
from scorekeeper.web.wording import say
from tournaments.demo.deals import DealInventor
from tournaments.demo.names import CLUBS, WOMEN, invented_names
from tournaments.models import Entrant, SeatingWay, Tournament
from tournaments.queries.drafts import Wishes
from tournaments.services.entrants import Newcomer, entrants_enter
from tournaments.services.seating import draft_make, seating_post
from tournaments.services.tournaments import tournament_create, tournament_finish


@transaction.atomic
def demo_make(
    *, club: Club, game: str = "skat", players: int = 22, series: int = 3, seed: int = 1, slug: str = ""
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
    )
    _enter_players(tournament, players, random)
    inventor = DealInventor(random)
    for number in range(1, series + 1):
        wishes = Wishes(way=SeatingWay.PLAN, seed=seed)
        draft = draft_make(tournament=tournament, wishes=wishes)
        seating_post(tournament=tournament, actor=None, draft=draft)
        for sheet in Sheet.objects.filter(event=tournament, table__series__number=number).order_by(
            "table__number"
        ):
            append(sheet, EntryKind.DEAL, Change(added=inventor.whole_list(sheet)), actor=None)
    tournament_finish(tournament=tournament, actor=None)
    return tournament


def _enter_players(tournament: Tournament, count: int, random: Random) -> None:
    newcomers = [Newcomer(name, random.choice(CLUBS)) for name in invented_names(count, random)]
    # A member who happens to have one of these names must not be given invented results.
    _step, entrants = entrants_enter(
        tournament=tournament, actor=None, newcomers=newcomers, match_known=False
    )
    for entrant in entrants:
        entrant.lot = random.getrandbits(48)
    Entrant.objects.bulk_update(entrants, ["lot"])
    women = [entrant.player_id for entrant in entrants if entrant.name.split()[0] in WOMEN]
    Player.objects.filter(pk__in=women).update(categories=["women"])
