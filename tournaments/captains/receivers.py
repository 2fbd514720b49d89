"""What the features before this one are told of matches."""

from collections.abc import Sequence

from django.dispatch import receiver

from scorekeeper.clubs.models import Club, Player
from tournaments.captains.models import Assent, Photo, Version
from tournaments.captains.services import sending_home
from tournaments.events.models import Membership, Series
from tournaments.events.signals import seats_ordering, tables_sizing
from tournaments.people.signals import person_erasing
from tournaments.publishing.queries.stamps import OWN_STAMPS
from tournaments.publishing.services.kinds.schemes import register_kind
from tournaments.seating import Field, Seating
from tournaments.seating.matches import sizes_for_teams, with_turns_at_the_list
from tournaments.transfer.services.exports import parts

_CLUB = "match__day__league__club"
parts.CLUB_LISTS["assents"] = parts.Part(Assent, ("side", "result"), f"side__{_CLUB}")
parts.CLUB_LISTS["photos"] = parts.Part(Photo, ("match", "series", "table", "origin", "content"), _CLUB)

for _scheme in sending_home.SCHEMES:
    register_kind(_scheme, "tournaments.captains.services.home_server.HomeOfAMatch")
    OWN_STAMPS[_scheme] = sending_home.stamp_of


@receiver(tables_sizing)
def keep_room_for_teams(*, series: Series, field: Field, **_signal: object) -> Sequence[int] | None:
    if field.teams and hasattr(series.tournament, "match"):
        return sizes_for_teams(field, series.table_range)
    return None


@receiver(seats_ordering)
def take_turns_at_the_list(
    *, series: Series, field: Field, tables: Seating, **_signal: object
) -> Seating | None:
    memberships = Membership.objects.filter(team__side__match__tournament=series.tournament_id)
    team_of = dict(memberships.values_list("entrant__start_number", "team"))
    return with_turns_at_the_list(tables, field.past, team_of) if team_of else None


@receiver(person_erasing)
def forget_the_erased(*, club: Club, player: Player | None, stand_in: str, **_signal: object) -> None:
    """A photo shows the names of its table."""
    if player is None:
        return
    seats = player.seats.filter(sitting__tournament__match__isnull=False)
    for event, series, table in seats.values_list("sheet__event", "sitting__number", "sheet__table__number"):
        Photo.objects.filter(match__tournament=event, series=series, table=table).delete()
    for version in Version.objects.filter(play__isnull=False, **{_CLUB: club}):
        assert version.play
        for each in version.play["players"]:
            if each["uuid"] in (str(player.uuid), *player.other_uuids):
                each.update(name=stand_in, pass_number="")
        names = {each["start_number"]: each["name"] for each in version.play["players"]}
        for sheet in version.play["sheets"]:
            sheet["record"]["players"] = [names[number] for number in sheet["start_numbers"]]
        Version.objects.filter(pk=version.pk).update(play=version.play)
