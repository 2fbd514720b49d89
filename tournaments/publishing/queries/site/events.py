"""A tournament's files."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, partial

import orjson
from django.db.models import Prefetch
from django.template.loader import get_template
from django.urls import reverse

from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.web.live import Context
from scorekeeper.web.offsite import rendering
from tournaments.events.models import Table, Tournament
from tournaments.events.queries import pages
from tournaments.events.queries.schedule import Schedule, days_in
from tournaments.events.queries.snapshots import Snapshot
from tournaments.events.queries.standings_json import standings_json
from tournaments.events.templatetags.ranking import ranking_url
from tournaments.hall.queries.whereabouts import whereabouts_of
from tournaments.handouts.queries.embedding import embed_context
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.site.pdf import standings_pdf
from tournaments.publishing.queries.site.press import Press
from tournaments.publishing.queries.site.stamps import PublicEvent

# Each file costs round trips, and each visitor who is known fetches one of them again and again.
_CARDS_A_FILE = 200


def event_parts(press: Press, event: PublicEvent, *, with_pdf: bool) -> list[Part]:
    folder = f"t/{event.slug}"
    own, series, days, lists = press.arrived_in(
        folder, f"{folder}/series", f"{folder}/players", f"{folder}/lists"
    )
    season = event.season and press.has(f"/s/{event.season}/")
    records = [f"players/{player}.html" in press.there for player in event.players]
    index = f"{folder}/index.html" in press.there
    kinds: list[tuple[str, Urgency, object, Callable[[EventFiles], Iterator[File]]]] = [
        ("standings", Urgency.NOW, (own, series, days, season), EventFiles.standings),
        ("seating", Urgency.NOW, (index, series, days, lists), EventFiles.seating),
        ("rankings", Urgency.SOON, (own, series, days, season), EventFiles.other_rankings),
        ("lists", Urgency.SOON, series, EventFiles.lists),
        ("players", Urgency.SOON, (index, lists, records), EventFiles.days),
    ]
    if with_pdf:
        kinds.append(("pdf", Urgency.LATER, None, EventFiles.pdf))
    return [
        press.part(f"{folder}:{name}", urgency, (event.stamp, links), partial(_files, press, event, make))
        for name, urgency, links, make in kinds
    ]


def _files(
    press: Press, event: PublicEvent, make: Callable[["EventFiles"], Iterator[File]]
) -> Iterator[File]:
    # It may have been withdrawn since its parts were listed.
    found = Tournament.objects.defer("plan").filter(pk=event.pk, slug=event.slug, public=True).first()
    if found:
        yield from make(EventFiles(press, found, event.in_play))


def _is_public(visit: Visit) -> bool:
    try:
        return bool(visit.event_table and visit.event_table.public)
    except Table.DoesNotExist:
        # Its seating was taken back while earlier lists were being sent.
        return False


class EventFiles:
    def __init__(self, press: Press, tournament: Tournament, in_play: bool) -> None:
        self.tournament = tournament
        self.in_play = in_play
        self.url = tournament.get_absolute_url()
        self.folder = self.url.lstrip("/")
        self.snapshot = Snapshot(tournament)
        self.schedule = Schedule(tournament, public=True)
        self._press = press

    @cached_property
    def press(self) -> Press:
        tables = Table.objects.filter(series__tournament=self.tournament)
        lists = {
            reverse("sheet", args=[key]): f"{self.folder}lists/{series}-{number}.html"
            for key, series, number in tables.values_list("sheet__key", "series__number", "number")
        }
        others = {
            f"{self.url}pdf/": f"{self.folder}standings.pdf",
            # The first tab is the standings themselves.
            self.url + ranking_url("players"): f"{self.folder}index.html",
        }
        return self._press.moving(lists | others)

    def _page(self, url: str, template: str, part: str, context: Context) -> File:
        shared = {
            "live_part": part,
            "in_play": self.in_play,
            "names_url": self.press.offsite(url).way_to(f"{self.folder}names.json"),
            "cards_a_file": _CARDS_A_FILE,
        }
        return self.press.page(url, template, shared | context)

    def _ranking(self, key: str) -> File:
        context = pages.ranking_context(self.snapshot.standings, key) | {"pdf_url": f"{self.url}pdf/"}
        return self._page(self.url + ranking_url(key), "events/standings.html", pages.STANDINGS_PART, context)

    def standings(self) -> Iterator[File]:
        standings = self.snapshot.standings
        yield self._ranking("players")
        yield File(f"{self.folder}standings.json", orjson.dumps(standings_json(standings)))
        yield self._page(
            f"{self.url}embed/", "handouts/embed.html", "handouts/embed_table.html", embed_context(standings)
        )

    def other_rankings(self) -> Iterator[File]:
        return (self._ranking(key) for key in self.snapshot.standings.titles if key != "players")

    def seating(self) -> Iterator[File]:
        yield from self._finder()
        # The series that is being played goes first.
        views = self.schedule.views(self.schedule.all_series)
        for view in sorted(views, key=lambda view: (not view.tables, -view.series.number)):
            url = reverse("series", args=[self.tournament.slug, view.series.number])
            context = pages.series_context(self.schedule, view) | {"series": view.series}
            yield self._page(url, "events/series.html", pages.SERIES_PART, context)

    def _finder(self) -> Iterator[File]:
        """What the search for one's own name looks through, and the card that it shows for each."""
        players = whereabouts_of(self.snapshot).values()
        template, cards = get_template("hall/whereabouts.html"), defaultdict[int, dict[str, str]](dict)
        with rendering(self.press.offsite(self.url)):
            for each in players:
                card = template.render({"tournament": self.tournament, "player": each})
                cards[(each.number - 1) // _CARDS_A_FILE + 1][str(each.number)] = " ".join(card.split())
        for number, some in cards.items():
            yield File(f"{self.folder}cards-{number}.json", orjson.dumps(some))
        names = [[each.number, each.name, each.reading] for each in players]
        yield File(f"{self.folder}names.json", orjson.dumps({"players": names}))

    def lists(self) -> Iterator[File]:
        sheets = Sheet.objects.filter(event=self.tournament.pk).select_related("event", "club")
        seats = Prefetch("seats", Seat.objects.select_related("player"), to_attr="seats_read")
        for sheet in sheets.order_by("-pk").prefetch_related(seats):
            sheet.seat_list = vars(sheet)["seats_read"]
            visit = Visit(sheet, None)
            if _is_public(visit):
                listing = Listing(sheet, "french")
                context = {
                    "visit": visit,
                    "sheet": sheet,
                    "event_table": visit.event_table,
                    "listing": listing,
                    "list_template": DEAL_FORMS[sheet.game].list_template,
                    "words": listing.words,
                }
                yield self._page(
                    sheet.get_absolute_url(), "publishing/list.html", "sheets/list.html", context
                )

    def days(self) -> Iterator[File]:
        """During play they leave the place to the standings, or one deal would change dozens of them."""
        standings, days = self.snapshot.standings, days_in(self.schedule.seated)
        for entrant in standings.start_list.entrants:
            url = reverse("entrant", args=[self.tournament.slug, entrant.start_number])
            context = pages.player_context(standings, entrant, days[entrant.pk])
            context["without_places"] = self.in_play
            yield self._page(url, "events/player.html", pages.PLAYER_PART, context)

    def pdf(self) -> Iterator[File]:
        yield File(f"{self.folder}standings.pdf", standings_pdf(self.tournament))
