"""A team's fixtures as a calendar file."""

import datetime

from django.utils.translation import gettext as _

from tournaments.leagues.models import Squad
from tournaments.leagues.queries.standings import LeagueStandings


def team_calendar(standings: LeagueStandings, squad: Squad, made: datetime.datetime) -> bytes:
    """Each match fills its day. It keeps its id when it is moved, or drawn again."""
    from icalendar import Calendar, Event

    league, calendar = standings.league, Calendar()
    calendar.add("prodid", "-//Scorekeeper//League fixtures//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", f"{squad.name} · {league.name}")
    for result in standings.matches:
        if not any(each.squad == squad and not each.side.absent for each in result.sides):
            continue
        match, event = result.match, Event()
        lines = [", ".join(each.squad.name for each in result.sides)]
        if match.host:
            lines.append(f"{_('Host')}: {match.host.name}")
        event.add("uid", f"{league.uuid}-{squad.lot}-{match.day.number}")
        event.add("dtstamp", made)
        event.add("dtstart", match.tournament.date)
        event.add("duration", datetime.timedelta(days=1))
        event.add("summary", f"{league.name}: {_('Day %(number)s') % {'number': match.day.number}}")
        event.add("description", "\n".join(lines))
        if match.place:
            event.add("location", match.place)
        calendar.add_component(event)
    return bytes(calendar.to_ical())
